//! Line plots in SVG. Places are percentages, so a plot stretches and its text does not.

use duelbook_domain::House;
use duelbook_messages::{Message, msg, named};
use maud::{Markup, html};

use super::words;

const MOST_DOTS: usize = 30;
/// As many numbers as fit under a plot on a small phone.
const MOST_NUMBERS: usize = 9;

pub struct Plot {
    pub about: Message,
    pub step_name: Message,
    /// The labels along the bottom.
    pub steps: Vec<String>,
    pub series: Vec<Series>,
    pub shown: fn(f64) -> String,
}

pub struct Series {
    pub name: String,
    pub house: Option<House>,
    /// One for each step.
    pub values: Vec<f64>,
}

impl Plot {
    /// The plot, its legend, and its numbers as a table.
    pub fn draw(&self) -> Markup {
        let ticks = ticks(self.series.iter().flat_map(|series| series.values.iter().copied()));
        let (low, high) = (ticks[0], ticks[ticks.len() - 1]);
        let last = self.steps.len().saturating_sub(1).max(1);
        let x = |step: usize| 100.0 * step as f64 / last as f64;
        let y = |value: f64| 100.0 * (high - value) / (high - low);
        let percent = |place: f64| format!("{place:.2}%");
        let points = |series: &Series| {
            let point = |(step, value): (usize, &f64)| format!("{:.2},{:.2} ", x(step), y(*value));
            series.values.iter().enumerate().map(point).collect::<String>()
        };
        html! {
            figure.plot.card.stack {
                div.frame {
                    svg role="img" aria-label=(self.about) {
                        @for &tick in &ticks {
                            @let level = percent(y(tick));
                            line.grid x1="0" x2="100%" y1=(level) y2=(level) {}
                            text x="-8" y=(level) dy="4" text-anchor="end" {
                                (words::figure(tick))
                            }
                        }
                        @for (step, anchor, needs_room) in self.labelled_steps() {
                            text.wide[needs_room] x=(percent(x(step))) y="100%" dy="22"
                                text-anchor=(anchor) { (self.steps[step]) }
                        }
                        @for (index, series) in self.series.iter().enumerate() {
                            g.series data-index=(index) data-tone=[series.house.map(House::id)] {
                                svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                                    polyline points=(points(series)) {}
                                }
                                @for (step, &value) in series.values.iter().enumerate() {
                                    @if last < MOST_DOTS || step == last {
                                        circle r="3.5"
                                            cx=(percent(x(step))) cy=(percent(y(value))) {}
                                    }
                                }
                            }
                        }
                    }
                }
                @if self.series.len() > 1 { (self.legend()) }
                details { summary { (msg!("plot-numbers")) } (self.table()) }
            }
        }
    }

    /// The steps that get a label, each with its anchor and whether only a wide screen has room for
    /// it. Numbers are evenly spaced back from the last. Of dates, a phone holds only the ends.
    fn labelled_steps(&self) -> Vec<(usize, &'static str, bool)> {
        let Some(last) = self.steps.len().checked_sub(1) else { return Vec::new() };
        if self.steps[last].len() <= 3 {
            let every = self.steps.len().div_ceil(MOST_NUMBERS);
            return (0..=last).rev().step_by(every).map(|step| (step, "middle", false)).collect();
        }
        let thirds = [last / 3, last - last / 3].into_iter().filter(|_| last >= 9);
        let ends = [(0, "start", false), (last, "end", false)];
        thirds.map(|step| (step, "middle", true)).chain(ends).collect()
    }

    fn legend(&self) -> Markup {
        html! {
            ul.legend {
                @for (index, series) in self.series.iter().enumerate() {
                    li {
                        svg.series data-index=(index) data-tone=[series.house.map(House::id)]
                            width="28" height="8" aria-hidden="true" {
                                line x1="0" x2="28" y1="4" y2="4" {}
                            }
                        (series.name)
                        @if let Some(house) = series.house { small { (named("house", house)) } }
                    }
                }
            }
        }
    }

    fn table(&self) -> Markup {
        html! {
            table aria-label=(self.about) {
                thead { tr {
                    th scope="col" { (self.step_name) }
                    @for series in &self.series { th scope="col" { (series.name) } }
                } }
                tbody {
                    @for (step, label) in self.steps.iter().enumerate() {
                        tr {
                            th scope="row" { (label) }
                            @for series in &self.series {
                                td {
                                    @if let Some(&value) = series.values.get(step) {
                                        ((self.shown)(value))
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Two or more round numbers, evenly spaced, that span 0 and the values.
fn ticks(values: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    let (low, high) = (values.clone().fold(0.0, f64::min), values.fold(1.0, f64::max));
    let rough = ((high - low) / 5.0).max(1.0);
    let power = 10f64.powf(rough.log10().floor());
    let mut gaps = [1.0, 2.0, 5.0].into_iter().map(|times| times * power);
    let gap = gaps.find(|gap| *gap >= rough).unwrap_or(10.0 * power);
    ((low / gap).floor() as i64..=(high / gap).ceil() as i64)
        .map(|tick| tick as f64 * gap)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_span_zero_and_the_values() {
        let of = |values: &[f64]| ticks(values.iter().copied());
        assert_eq!(of(&[0.0, 0.0]), [0.0, 1.0]);
        assert_eq!(of(&[1.0, 3.0]), [0.0, 1.0, 2.0, 3.0]);
        assert_eq!(of(&[-50.0, 310.0]), [-100.0, 0.0, 100.0, 200.0, 300.0, 400.0]);
    }
}
