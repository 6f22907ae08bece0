//! What each round brought each entrant.

use std::cmp::Ordering;

use super::{Exact, RoundResult};
use crate::Score;
use crate::standings::Points;
use crate::tournament::{
    Entrant, Format, Place, Progress, RoundState, Rules, TableState, TableStatus, Tournament,
};

/// One entrant's round.
#[derive(Clone)]
pub struct Line {
    pub result: RoundResult,
    pub table: Option<usize>,
    pub opponents: Vec<Opponent>,
    pub rank: Option<usize>,
    pub points: Exact,
    /// The score in the game itself.
    pub score: Exact,
}

#[derive(Clone, Copy)]
pub struct Opponent {
    pub entrant: Entrant,
    /// What the entrant would have scored at a table with this opponent alone.
    pub points: Exact,
}

impl Line {
    fn unplayed(result: RoundResult, points: Exact) -> Self {
        Self { result, table: None, opponents: Vec::new(), rank: None, points, score: Exact::ZERO }
    }
}

pub fn totals(sheets: &[Vec<Line>]) -> Vec<Exact> {
    sheets.iter().map(|lines| lines.iter().map(|line| line.points).sum()).collect()
}

impl Tournament {
    /// Adds each entrant's penalties and bonuses to their points.
    pub(super) fn adjusted(&self, mut points: Vec<Exact>) -> Vec<Exact> {
        self.adjustments.iter().for_each(|&(entrant, more)| points[entrant] += exact(more));
        points
    }

    /// By entrant, a line for each published round.
    pub(super) fn score_sheets(&self, progress: &Progress) -> Vec<Vec<Line>> {
        let scale = Scale::of(&self.rules);
        let mut sheets = vec![Vec::new(); self.entrants.len()];
        for round in progress.rounds.iter().filter(|round| round.published) {
            sheets
                .iter_mut()
                .zip(self.lines(round, &scale))
                .for_each(|(sheet, line)| sheet.push(line));
        }
        sheets
    }

    fn lines(&self, round: &RoundState, scale: &Scale) -> Vec<Line> {
        let format = self.rules.format;
        let idle = if format.is_knockout() { RoundResult::Rest } else { RoundResult::Absent };
        let mut lines = vec![Line::unplayed(idle, Exact::ZERO); self.entrants.len()];
        for &entrant in &round.byes {
            lines[entrant] = match format {
                Format::RoundRobin => Line::unplayed(RoundResult::Rest, Exact::ZERO),
                _ => Line::unplayed(RoundResult::Bye, scale.win),
            };
        }
        for &entrant in &round.excused {
            lines[entrant] = Line::unplayed(RoundResult::Excused, scale.draw);
        }
        for (index, table) in round.tables.iter().enumerate() {
            for &entrant in &table.players {
                let line = match table.places.iter().find(|place| place.entrant == entrant) {
                    Some(place) => scale.played(table, place),
                    None => scale.not_played(table, entrant),
                };
                lines[entrant] = Line { table: Some(index), ..line };
            }
        }
        lines
    }
}

/// A tournament's points, as exact numbers.
pub struct Scale<'a> {
    rules: &'a Rules,
    win: Exact,
    pub draw: Exact,
    loss: Exact,
    /// The points from first place to last that are stretched to a table with no list of its own.
    model: Vec<Exact>,
}

impl<'a> Scale<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let usual = [rules.points.win, rules.points.draw, rules.points.loss];
        let longest = rules.points_by_rank.values().next_back().map_or(&usual[..], Vec::as_slice);
        let model: Vec<Exact> = longest.iter().copied().map(exact).collect();
        let [win, draw, loss] = [0, 1, 2].map(|place| stretch(&model, place, 3));
        Self { rules, win, draw, loss, model }
    }

    fn played(&self, table: &TableState, own: &Place) -> Line {
        let others = table.places.iter().filter(|other| other.side != own.side);
        let against = |other: &Place| match own.rank.cmp(&other.rank) {
            Ordering::Less => self.win,
            Ordering::Equal => self.draw,
            Ordering::Greater => self.loss,
        };
        let opponents =
            others.clone().map(|it| Opponent { entrant: it.entrant, points: against(it) });
        let (result, points) = if others.clone().all(|other| other.rank == own.rank) {
            (RoundResult::Drawn, self.draw)
        } else if own.rank == 1 {
            (RoundResult::Won, self.win)
        } else {
            (RoundResult::Lost, self.loss)
        };
        let is_by_rank = self.rules.format == Format::Tables && others.count() > 0;
        Line {
            result,
            table: None,
            opponents: opponents.collect(),
            rank: Some(own.rank),
            points: if is_by_rank { self.by_rank(&table.places, own) } else { points },
            score: millionths(own.score),
        }
    }

    /// Sides that tie share the mean of their places.
    fn by_rank(&self, places: &[Place], own: &Place) -> Exact {
        let mut sides: Vec<(usize, usize)> = places.iter().map(|it| (it.rank, it.side)).collect();
        sides.sort_unstable();
        sides.dedup();
        let tied: Vec<usize> = (0..sides.len()).filter(|&at| sides[at].0 == own.rank).collect();
        let points = |&place: &usize| match self.rules.points_by_rank.get(&sides.len()) {
            Some(list) => exact(list[place]),
            None => stretch(&self.model, place, sides.len()),
        };
        tied.iter().map(points).sum::<Exact>() / tied.len() as i128
    }

    fn not_played(&self, table: &TableState, entrant: Entrant) -> Line {
        let (result, points) = if table.no_shows.contains(&entrant) {
            (RoundResult::Forfeit, Exact::ZERO)
        } else if table.status == TableStatus::Walkover {
            (RoundResult::Walkover, self.win)
        } else {
            (RoundResult::Pending, Exact::ZERO)
        };
        let others = table.players.iter().filter(|&&other| other != entrant);
        let opponents = others.map(|&entrant| Opponent { entrant, points }).collect();
        Line { opponents, ..Line::unplayed(result, points) }
    }
}

/// The points of one of so many places, read off the line through the model's points.
fn stretch(model: &[Exact], place: usize, places: usize) -> Exact {
    let (steps, along) = (places - 1, place * (model.len() - 1));
    match (model[along / steps], along % steps) {
        (above, 0) => above,
        (above, part) => {
            above + (model[along / steps + 1] - above) * Exact::new(part as i128, steps as i128)
        }
    }
}

fn exact(points: Points) -> Exact {
    millionths(Score::from(points).0)
}

fn millionths(number: f64) -> Exact {
    match number.fract() {
        0.0 => Exact::from(number as i128),
        _ => Exact::new((number * 1e6).round() as i128, 1_000_000),
    }
}
