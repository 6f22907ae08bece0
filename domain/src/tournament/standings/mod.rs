//! A tournament's table and crosstable.

mod points;
mod tie_breaks;

use std::cmp::Reverse;

use num_rational::Ratio;
use num_traits::ToPrimitive;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Entrant, Part, Progress, Status, TieBreak, Tournament};

/// Points without rounding, so that entrants who are level on paper are level here. The limits on
/// points, rounds and the size of a table keep every sum within 128 bits.
pub(super) type Exact = Ratio<i128>;

/// What a round brought an entrant.
///
/// - `won`, `drawn`, `lost`: by playing. At a larger table, `won` is first place and `drawn` is
///   all sides level.
/// - `walkover`: too few others came. `forfeit`: the entrant did not.
/// - `bye`, `excused`, `absent`: the entrant had no table.
/// - `rest`: the schedule had no game for them.
/// - `pending`: their table has no result yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoundResult {
    Won,
    Drawn,
    Lost,
    Walkover,
    Forfeit,
    Bye,
    Excused,
    Absent,
    Rest,
    Pending,
}

/// One entrant's line of the standings.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// Shared by entrants whom nothing parts: 1, 1, 3.
    pub rank: usize,
    pub entrant: Entrant,
    /// With the adjustment.
    pub points: f64,
    /// The sum of their penalties and bonuses.
    pub adjustment: f64,
    /// In the order of [`Rules::tie_breaks`](super::Rules::tie_breaks).
    pub tie_breaks: Vec<f64>,
    /// The tie-break that put this row below the one above, if it took one.
    pub decided_by: Option<TieBreak>,
    /// One for each published round.
    pub rounds: Vec<Cell>,
}

/// One entrant's round in the crosstable.
#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    pub result: RoundResult,
    /// The index of their table in the round.
    pub table: Option<usize>,
    pub opponents: Vec<Entrant>,
    /// Their side's rank at the table, if they played.
    pub rank: Option<usize>,
    pub points: f64,
    /// What the round adds to each of the row's tie-breaks.
    pub tie_breaks: Vec<f64>,
}

impl Tournament {
    /// Every entrant, the leader first. Those who share a rank are in seed order. A knockout is
    /// ranked by how far each got, and any other format by points.
    pub fn standings(&self, progress: &Progress) -> Vec<Row> {
        let sheets = self.score_sheets(progress);
        let earned = points::totals(&sheets);
        let points = self.adjusted(earned.clone());
        let mut order = Order::level(sheets.len());
        if self.rules.format.is_knockout() {
            order.part(None, &progress.reach);
        } else {
            order.part(None, &points);
        }
        let values = self.round_values(&sheets, &earned);
        let mut measures = Vec::new();
        for &tie_break in &self.rules.tie_breaks {
            let shares = self.shares(tie_break, &sheets, &values, &order.levels);
            let sums: Vec<Exact> = shares.iter().map(|shares| shares.iter().sum()).collect();
            let is_of_scores = matches!(tie_break, TieBreak::Score | TieBreak::ScoreDifference);
            if is_of_scores && self.lowest_score_wins {
                order.part(Some(tie_break), &sums.iter().map(Reverse).collect::<Vec<_>>());
            } else {
                order.part(Some(tie_break), &sums);
            }
            measures.push((shares, sums));
        }
        let row = |(place, &entrant): (usize, &Entrant)| {
            let cells = sheets[entrant].iter().enumerate().map(|(round, line)| Cell {
                result: line.result,
                table: line.table,
                opponents: line.opponents.iter().map(|opponent| opponent.entrant).collect(),
                rank: line.rank,
                points: shown(line.points),
                tie_breaks: measures
                    .iter()
                    .map(|(shares, _)| shown(shares[entrant][round]))
                    .collect(),
            });
            Row {
                rank: order.levels[entrant] + 1,
                entrant,
                points: shown(points[entrant]),
                adjustment: shown(points[entrant] - earned[entrant]),
                tie_breaks: measures.iter().map(|(_, sums)| shown(sums[entrant])).collect(),
                decided_by: order.decided_by[place],
                rounds: cells.collect(),
            }
        };
        order.entrants.iter().enumerate().map(row).collect()
    }

    /// Who won, once the tournament is finished. Several may share it. A knockout whose final nobody
    /// came to has no winner.
    pub fn winners(&self, progress: &Progress) -> Vec<Entrant> {
        if progress.status != Status::Finished {
            return Vec::new();
        }
        if self.rules.format.is_knockout() {
            let is_final = |part| !matches!(part, Part::ThirdPlace | Part::Losers);
            let mut finals = progress.bracket.iter().rev().filter(|it| is_final(it.part));
            let is_held =
                |slots: [super::Slot; 2]| slots.iter().any(|slot| slot.entrant().is_some());
            let last = finals.find(|it| it.part != Part::Reset || is_held(it.slots));
            return last.and_then(|fixture| fixture.winner).into_iter().collect();
        }
        let rows = self.standings(progress).into_iter();
        rows.take_while(|row| row.rank == 1).map(|row| row.entrant).collect()
    }

    /// By entrant, with penalties and bonuses.
    pub(super) fn points(&self, progress: &Progress) -> Vec<Exact> {
        self.adjusted(points::totals(&self.score_sheets(progress)))
    }
}

fn shown(exact: Exact) -> f64 {
    exact.to_f64().unwrap_or_default()
}

/// The entrants in order, as far as the criteria so far can tell them apart.
struct Order {
    entrants: Vec<Entrant>,
    /// By entrant: the place, from 0, of the first of those who are level with them.
    levels: Vec<usize>,
    /// By place.
    decided_by: Vec<Option<TieBreak>>,
}

impl Order {
    fn level(count: usize) -> Self {
        Self {
            entrants: (0..count).collect(),
            levels: vec![0; count],
            decided_by: vec![None; count],
        }
    }

    /// Orders those who are still level by their merits, highest first.
    fn part<M: Ord>(&mut self, by: Option<TieBreak>, merits: &[M]) {
        let mut start = 0;
        let before = self.levels.clone();
        for tied in self.entrants.chunk_by_mut(|one, other| before[*one] == before[*other]) {
            tied.sort_by_key(|&entrant| Reverse(&merits[entrant]));
            for equal in tied.chunk_by(|one, other| merits[*one] == merits[*other]) {
                if start != before[equal[0]] {
                    self.decided_by[start] = by;
                }
                equal.iter().for_each(|&entrant| self.levels[entrant] = start);
                start += equal.len();
            }
        }
    }
}
