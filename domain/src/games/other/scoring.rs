//! What the values on a pad come to.

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};

use super::pad::MAX_NUMBER;
use super::{Row, Terms, Tie};
use crate::{Ending, Figure, Line, Score, Tally, Wins, names};

const TIE_BREAK: &str = "tie_break";

/// Each side's sum in each row, over the rounds so far.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Sums(Vec<Vec<Sum>>);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Sum {
    value: i64,
    points: i64,
}

impl Sums {
    pub fn new(terms: &Terms) -> Self {
        Self(vec![vec![Sum::default(); terms.rules().pad().lines().len()]; terms.teams().len()])
    }

    /// Whether there is a sum for each side and row, and none is beyond what a score may be.
    pub fn fit(&self, terms: &Terms) -> bool {
        let rows = terms.rules().pad().lines().len();
        let is_score = |number: i64| number.unsigned_abs() <= Score::LIMIT as u64;
        self.0.len() == terms.teams().len()
            && self.0.iter().all(|side| side.len() == rows)
            && self.0.iter().flatten().all(|sum| is_score(sum.value) && is_score(sum.points))
            && self.totals().into_iter().all(is_score)
    }

    /// Scores one filling-in of the pad, with a list of values for each side.
    pub fn add(&mut self, terms: &Terms, values: &[Vec<i32>]) -> Result<(), Message> {
        check(terms, values)?;
        for (index, row) in terms.rules().pad().lines().iter().enumerate() {
            let column = Vec::from_iter(values.iter().map(|side| side[index]));
            for (side, &value) in self.0.iter_mut().zip(&column) {
                side[index].value += i64::from(value);
                side[index].points += points(row, value, &column);
            }
        }
        Ok(())
    }

    pub fn totals(&self) -> Vec<i64> {
        self.0.iter().map(|side| side.iter().map(|sum| sum.points).sum()).collect()
    }

    /// Each side's sum of the values in each row.
    pub fn values(&self) -> impl Iterator<Item = Vec<i64>> {
        self.0.iter().map(|side| side.iter().map(|sum| sum.value).collect())
    }

    pub fn tallies(&self, terms: &Terms) -> Vec<Tally> {
        let rows = terms.rules().pad().lines();
        let sides = terms.teams().iter().zip(&self.0).map(|(team, sums)| Tally {
            team: team.clone(),
            lines: rows.iter().zip(sums).map(|(row, sum)| line(row, *sum)).collect(),
        });
        sides.collect()
    }

    /// Each player has their side's value in each row as a figure.
    pub fn ending(&self, terms: &Terms) -> Ending {
        let mut figures = Vec::new();
        for (team, sums) in terms.teams().iter().zip(&self.0) {
            for (row, sum) in terms.rules().pad().rows.iter().zip(sums) {
                let name = names::tidy(&row.name);
                figures.extend(team.seats.iter().map(|&seat| Figure::new(seat, &name, sum.value)));
            }
        }
        Ending { tallies: self.tallies(terms), figures, needs: Vec::new() }
    }
}

fn check(terms: &Terms, values: &[Vec<i32>]) -> Result<(), Message> {
    let (teams, rows) = (terms.teams(), terms.rules().pad().lines());
    if values.len() != teams.len() {
        return Err(msg!("pad-side-count", count = values.len(), limit = teams.len()));
    }
    for (team, values) in teams.iter().zip(values) {
        let seat = team.seats[0];
        if values.len() != rows.len() {
            return Err(msg!("pad-value-count", seat, count = values.len(), limit = rows.len()));
        }
        for (row, value) in rows.iter().zip(values) {
            if value.unsigned_abs() > MAX_NUMBER {
                return Err(msg!("pad-value-beyond", seat, limit = MAX_NUMBER));
            } else if *value < 0 && row.is_count() {
                return Err(msg!("pad-value-negative", seat, name = row.name));
            }
        }
    }
    Ok(())
}

/// What one side's `value` scores, where `column` has the values of all sides.
fn points(row: &Row, value: i32, column: &[i32]) -> i64 {
    let majority = |points: i32, leads: bool| {
        let level = column.iter().filter(|other| **other == value).count();
        if leads { share(points, level, row.tie) } else { 0 }
    };
    if row.tie_break {
        0
    } else if let Some(table) = &row.table {
        let reached = &table[..table.len().min(value as usize)];
        reached.last().copied().map_or(0, i64::from)
    } else if let Some(points) = row.most {
        majority(points, value > 0 && column.iter().all(|other| *other <= value))
    } else if let Some(points) = row.fewest {
        majority(points, column.iter().all(|other| *other >= value))
    } else {
        i64::from(value) * i64::from(row.each.unwrap_or(1))
    }
}

/// What each of so many `level` sides gets. A penalty is shared as a bonus of its size would be.
fn share(points: i32, level: usize, tie: Option<Tie>) -> i64 {
    let (size, level) = (points.unsigned_abs(), level as u32);
    let part = match tie {
        Some(Tie::Shared) => size / level,
        Some(Tie::SharedUp) => size.div_ceil(level),
        Some(Tie::Nobody) if level > 1 => 0,
        _ => size,
    };
    i64::from(part) * i64::from(points.signum())
}

fn line(row: &Row, Sum { value, points }: Sum) -> Line {
    let of_row = |kind| Line { name: Some(row.name.clone()), ..Line::new(kind, points) };
    if row.name.is_empty() {
        Line::new("points", points)
    } else if row.tie_break {
        of_row(TIE_BREAK).counting(value)
    } else if row.each.is_some() || row.is_count() {
        of_row("row").counting(value)
    } else {
        of_row("row")
    }
}

/// What a side with these lines is ranked by: its total, and then its tie-breaks.
pub(super) fn merit(wins: Wins, lines: &[Line]) -> Vec<i64> {
    let total: i64 = lines.iter().map(|line| line.points).sum();
    let first = if wins == Wins::Lowest { -total } else { total };
    let tie_breaks = lines.iter().filter(|line| line.kind == TIE_BREAK);
    [first].into_iter().chain(tie_breaks.filter_map(|line| line.count)).collect()
}
