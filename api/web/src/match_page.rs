//! One match: its score line by line, and how that grew round by round.

use duelbook_domain::{Line, Packed, PlayError, Record};
use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{AppResult, MatchId, MatchRight};
use ops::off_thread;
use serde_json::Value;

use super::layout::Page;
use super::plot::{Plot, Series};
use super::score::{self, Progress, Shown, Standing};
use super::visit::Visit;
use super::{numbers, words};

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let id: MatchId = visit.id().await?;
    let (loaded, moves) = {
        let mut conn = visit.db.connect().await?;
        let loaded = store::matches::load(&mut conn, visit.club.id, id).await?;
        let moves = store::matches::whole_log(&mut conn, visit.club.id, &loaded.stored).await?;
        (loaded, moves)
    };
    let replay = super::match_replay::section(visit, &loaded, &moves).await?;
    let ratings = super::match_ratings::section(visit, id).await?;
    let record = loaded.stored.record.clone();
    let replayed =
        off_thread::judge(visit.caller, moves.len(), move || after_each_round(&record, &moves));
    // A log that no longer replays still has its stored result, and only goes without the plot.
    let rounds = replayed.await?.unwrap_or_default();
    let shown = Shown::new(loaded, visit.caller);

    let (address, of) = (visit.match_address(id), &shown.of);
    let main = html! {
        div.page-head data-follows=(id) {
            div {
                h1 { (shown.title()) }
                p {
                    (visit.club.name) " · " (words::day(of.played_on))
                    @if let Some(Some(location)) = &of.location { " · " (location) }
                    @if let Some(count) = of.minutes { " · " (msg!("pad-minutes", count)) }
                    @if let Some(id) = of.tournament {
                        " · " a href=(visit.address(&format!("/tournaments/{id}"))) { (msg!("match-page-in-tournament")) }
                    }
                    " " (shown.status())
                }
            }
            div.actions.for-scorer[!visit.is_among(of.players.iter().flatten())] {
                a.button.for-scorer[!shown.allows(MatchRight::Correct)] href={ (address) "/correct" } {
                    @if of.voided { (msg!("match-page-restore")) } @else { (msg!("match-page-correct")) }
                }
                @if !of.needs.is_empty() {
                    @if let Some(form) = numbers::form_address(visit, &shown) {
                        a.button.primary href=(form) { (msg!("numbers-enter")) }
                    }
                } @else if of.outcome.is_none() && !of.voided {
                    a.button.primary href={ (address) "/table" } { (msg!("match-page-keep-score")) }
                } @else if let Some((tournament, table)) = of.tournament.zip(of.table) {
                    @let table = format!("/tournaments/{tournament}/tables/{table}");
                    a.button.primary href=(visit.address(&table)) { (msg!("match-page-back-to-table")) }
                } @else if !of.voided {
                    a.button.primary href={ (visit.address("/new?again=")) (id) } { (msg!("match-page-play-again")) }
                }
            }
        }
        div.split.halves {
            section.stack aria-labelledby="score" {
                h2 #score { @if of.outcome.is_some() { (msg!("match-page-result")) } @else { (msg!("match-page-so-far")) } }
                ol.outcome { @for side in &shown.sides { (side_card(visit, &shown, side)) } }
                (super::approval::section(visit, &shown))
                (score::assumed_note(visit, &shown.assumed))
                (numbers::missing_note(visit, &shown))
                @if of.move_count > 0 { p { a href={ (address) "/log" } { (msg!("match-page-move-by-move")) } } }
                @if of.state.is_none() && of.sheet.is_none() {
                    p.hint { (msg!("match-page-only-placings")) }
                }
            }
            div.columns { (replay) (by_round(&shown, &rounds)) (ratings) (remarks(visit, &shown)) }
        }
    };
    Ok(Page::live(format!("{} · {}", shown.title(), words::day(of.played_on)), main))
}

/// The sides as they stood at the start, and at the end of each finished round.
fn after_each_round(record: &Record, moves: &[Value]) -> Result<Vec<Vec<Standing>>, PlayError> {
    if record.round_count == 0 {
        return Ok(Vec::new());
    }
    let referee = record.referee()?;
    let sides_at = |position: &Packed| {
        referee.state(&record.basis, position).map(|state| Progress::of(&state).sides())
    };
    let mut followed = referee.follow(&record.basis, None, &[])?;
    let mut rounds = vec![sides_at(&followed.position)?];
    for (index, next) in moves.chunks(1).enumerate() {
        followed = referee.follow(&record.basis, Some((&followed.position, index)), next)?;
        if !followed.rounds.is_empty() {
            rounds.push(sides_at(&followed.position)?);
        }
    }
    Ok(rounds)
}

fn side_card(visit: &Visit, shown: &Shown, side: &Standing) -> Markup {
    html! {
        li.card {
            div.side {
                @if let Some(rank) = side.rank.filter(|_| shown.sides.len() > 1) { (score::rank(rank)) }
                span.who {
                    b {
                        @for (index, &seat) in side.seats.iter().enumerate() {
                            @if index > 0 { ", " }
                            @if let Some(Some(player)) = shown.of.players.get(seat) {
                                a href=(visit.player_address(player.id)) { (player.name) }
                            } @else { (shown.name(seat)) }
                            @if let Some(Some(role)) = shown.of.roles.get(seat) { " " small { "(" (role) ")" } }
                        }
                    }
                    @if let Some(house) = side.house { (words::house(house)) }
                }
                @if let Some(score) = side.score { strong.score { (words::figure(score)) } }
            }
            @if !side.lines.is_empty() {
                ul.lines { @for each in &side.lines { (line(shown, side, each)) } }
            }
        }
    }
}

fn line(shown: &Shown, side: &Standing, line: &Line) -> Markup {
    let remarks = [
        line.count.map(|count| format!("× {}", words::figure(count as f64))),
        line.round.map(|round| msg!("score-line-round", round).to_string()),
        line.seat.filter(|_| side.seats.len() > 1).map(|seat| shown.name(seat)),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    html! {
        li {
            span {
                @if let Some(name) = &line.name { (name) } @else { (named("score-line", &line.kind)) }
                " " small { (remarks.join(" · ")) }
            }
            span {
                @if line.kind == "tie_break" { (named("score-line", &line.kind)) } @else { (words::figure(line.points as f64)) }
            }
        }
    }
}

fn by_round(shown: &Shown, rounds: &[Vec<Standing>]) -> Markup {
    let sides = rounds.first().map_or(&[][..], Vec::as_slice);
    let series = sides.iter().enumerate().filter_map(|(index, side)| {
        let values = rounds.iter().map(|round| round.get(index)?.score).collect::<Option<_>>()?;
        Some(Series { name: shown.names(&side.seats), house: side.house, values })
    });
    let step = |round| if round == 0 { msg!("plot-start").to_string() } else { format!("{round}") };
    let plot = Plot {
        about: msg!("match-page-rounds-plot"),
        step_name: msg!("match-page-round"),
        steps: (0..rounds.len()).map(step).collect(),
        series: series.collect(),
        shown: words::figure,
    };
    html! {
        @if !plot.series.is_empty() {
            section.stack aria-labelledby="rounds" {
                h2 #rounds { (msg!("match-page-round-by-round")) }
                (plot.draw())
                p.hint {
                    (msg!("match-page-rounds-hint"))
                    @if shown.of.state.is_none() || shown.of.sheet.is_some() {
                        " " (msg!("match-page-by-hand"))
                    }
                }
            }
        }
    }
}

fn remarks(visit: &Visit, shown: &Shown) -> Markup {
    let names = Vec::from_iter((0..shown.of.players.len()).map(|seat| shown.name(seat)));
    html! {
        @if let Some(Some(notes)) = &shown.of.notes {
            section.stack { h2 { (msg!("common-notes")) } p.notes.card { (notes) } }
        }
        @if !shown.of.warnings.is_empty() {
            section.stack {
                h2 { (msg!("match-page-warnings")) }
                ul.warnings {
                    @for warning in &shown.of.warnings {
                        li {
                            (warning.message.for_page(&names))
                            @if let Some(id) = warning.match_id {
                                " " a href=(visit.match_address(id)) { (msg!("match-page-see-other")) }
                            }
                        }
                    }
                }
            }
        }
    }
}
