//! What columns say of who did well in each match, so that they can be held against each other.

use super::column::Column;
use crate::Role;
use crate::sheet::apply::is_ranking;
use crate::sheet::words::*;

/// For each match, a number for each of its sides.
#[derive(Default)]
pub(super) struct Contests(pub Vec<Vec<Option<f64>>>);

/// The shares of the matches in which those who are highest by one account are also highest by
/// another, and in which they are highest or else lowest, as the game may be won either way.
#[derive(Clone, Copy)]
pub(super) struct Agreement {
    pub compared: usize,
    pub highest: f64,
    pub either: f64,
}

impl Contests {
    /// A match for each row, with a side for each of `sides`.
    pub(super) fn across<T>(
        rows: usize,
        sides: &[T],
        of: impl Fn(&T, usize) -> Option<f64>,
    ) -> Self {
        Self((0..rows).map(|row| sides.iter().map(|side| of(side, row)).collect()).collect())
    }

    pub(super) fn of(columns: &[&Column]) -> Self {
        let rows = columns.first().map_or(0, |column| column.cells.len());
        Self::across(rows, columns, |column, row| column.numbers[row])
    }

    /// Turns places into numbers of which the highest wins.
    pub(super) fn negated(mut self) -> Self {
        self.0.iter_mut().flatten().flatten().for_each(|number| *number = -*number);
        self
    }

    /// The share of the matches with two numbers or more of whose numbers this holds.
    fn share(&self, holds: impl Fn(Vec<f64>) -> bool) -> f64 {
        let all = self.0.iter().map(|sides| sides.iter().flatten().copied().collect::<Vec<_>>());
        let held: Vec<bool> = all.filter(|numbers| numbers.len() > 1).map(holds).collect();
        held.iter().filter(|it| **it).count() as f64 / held.len().max(1) as f64
    }

    pub(super) fn are_rankings(&self) -> bool {
        self.share(is_ranking) >= 0.9 && self.variety() > 0.0
    }

    /// The share of matches in which the sides' numbers differ.
    pub(super) fn variety(&self) -> f64 {
        self.share(|numbers| numbers.iter().any(|it| *it != numbers[0]))
    }

    /// None if no match has a winner by both accounts.
    pub(super) fn agreement(&self, scores: Option<&Self>) -> Option<Agreement> {
        let (mut compared, mut highest, mut lowest) = (0, 0.0, 0.0);
        for (own, scores) in self.0.iter().zip(&scores?.0) {
            if let Some(([_, best], [low, high])) = span(own).zip(span(scores)) {
                let has =
                    |score| own.iter().zip(scores).any(|it| it == (&Some(best), &Some(score)));
                compared += 1;
                (highest, lowest) = (highest + f64::from(has(high)), lowest + f64::from(has(low)));
            }
        }
        let [highest, either] = [highest, f64::max(highest, lowest)].map(|it| it / compared as f64);
        (compared > 0).then_some(Agreement { compared, highest, either })
    }
}

/// The least and the greatest, if they differ.
fn span(numbers: &[Option<f64>]) -> Option<[f64; 2]> {
    let of = |pick: fn(f64, f64) -> f64| numbers.iter().flatten().copied().reduce(pick);
    Some([of(f64::min)?, of(f64::max)?]).filter(|[least, greatest]| least < greatest)
}

/// Gives `winner` to the likeliest of the columns that each single out some of a match's sides.
/// Any of them may also say who dealt, began or lost, so one that cannot be told stays unassigned.
pub(super) fn choose_winner(marks: &[(&Column, Contests)], result: Option<&Contests>) {
    let says_so = |column: &Column| column.says(WINNER | RESULT);
    let is_open = |column: &Column| says_so(column) || !column.says(ASIDE | LOSER | ORDINAL);
    let agrees = |marked: &Contests| match marked.agreement(result) {
        Some(agreement) => agreement.highest >= 0.8,
        None => marked.0.is_empty() || marked.variety() > 0.5,
    };
    let likely = marks.iter().filter(|(it, marked)| says_so(it) || is_open(it) && agrees(marked));
    let winner =
        likely.map(|(it, _)| it).max_by_key(|it| (it.named.is_some(), says_so(it), it.count));
    for (column, marked) in marks {
        let is_chance =
            marked.agreement(result).is_some_and(|it| it.compared >= 8 && it.either < 0.7);
        column.take(match winner {
            Some(winner) if winner.index == column.index => Role::Winner,
            Some(winner) if says_so(winner) || result.is_some() => Role::Ignore,
            _ if is_chance || !is_open(column) => Role::Ignore,
            _ => Role::Unassigned,
        });
    }
}
