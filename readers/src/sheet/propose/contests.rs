//! What columns say of who did well in each match, so that they can be held against each other.

use super::column::{Column, Columns};
use crate::Role;
use crate::sheet::apply::is_ranking;
use crate::sheet::words::*;

/// What one column says of the matches, or a family of columns with one for each side.
pub(super) struct Contests<'s> {
    pub columns: Columns<'s>,
    /// For each match, a number for each of its sides.
    pub numbers: Vec<Vec<Option<f64>>>,
}

/// The shares of the matches in which those who are highest by one account are also highest by
/// another, and in which they are highest or else lowest, as the game may be won either way.
struct Agreement {
    compared: usize,
    highest: f64,
    either: f64,
}

impl<'s> Contests<'s> {
    /// A match for each row, and a side for each column.
    pub(super) fn of(columns: &[&'s Column<'s>]) -> Self {
        let rows = 0..columns.first().map_or(0, |column| column.cells.len());
        let numbers = rows.map(|row| columns.iter().map(|it| it.numbers[row]).collect()).collect();
        Self { columns: columns.to_vec(), numbers }
    }

    /// A match for each row, with a 1 for each of `sides` that has a name of this column's.
    pub(super) fn naming<T>(
        column: &'s Column<'s>,
        sides: &[T],
        has: impl Fn(&T, usize, &String) -> bool,
    ) -> Self {
        let is_named = |side, row: usize| column.names[row].iter().any(|it| has(side, row, it));
        let of_row = |row| sides.iter().map(|side| Some(f64::from(is_named(side, row)))).collect();
        Self { columns: vec![column], numbers: (0..column.cells.len()).map(of_row).collect() }
    }

    /// Turns places into numbers of which the highest wins.
    pub(super) fn negated(mut self) -> Self {
        self.numbers.iter_mut().flatten().flatten().for_each(|number| *number = -*number);
        self
    }

    fn values(&self) -> impl Iterator<Item = f64> {
        self.numbers.iter().flatten().flatten().copied()
    }

    fn says(&self, any_of: Topics) -> bool {
        self.columns.iter().any(|it| it.says(any_of))
    }

    /// The share of the matches with two numbers or more of whose numbers this holds.
    pub(super) fn share(&self, holds: impl Fn(Vec<f64>) -> bool) -> f64 {
        let all = self.numbers.iter().map(|sides| Vec::from_iter(sides.iter().flatten().copied()));
        let held: Vec<bool> = all.filter(|numbers| numbers.len() > 1).map(holds).collect();
        held.iter().filter(|it| **it).count() as f64 / held.len().max(1) as f64
    }

    pub(super) fn are_rankings(&self) -> bool {
        // League points such as 5, 3, 2, 1 always leave a gap.
        let has_gap = |places: Vec<f64>| places.iter().any(|it| *it > places.len() as f64);
        self.share(is_ranking) >= 0.9 && self.share(has_gap) <= 0.5 && self.variety() > 0.0
    }

    /// The share of matches in which the sides' numbers differ.
    pub(super) fn variety(&self) -> f64 {
        self.share(|numbers| numbers.iter().any(|it| *it != numbers[0]))
    }

    /// None if no match has a winner by both accounts.
    fn agreement(&self, scores: Option<&Self>) -> Option<Agreement> {
        let (mut compared, mut highest, mut lowest) = (0, 0.0, 0.0);
        for (own, scores) in self.numbers.iter().zip(&scores?.numbers) {
            if let Some(([_, best], [low, high])) = span(own).zip(span(scores)) {
                let has = |it| own.iter().zip(scores).any(|both| both == (&Some(best), &Some(it)));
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

/// Settles the winner among `marks`, and gives the columns of `all` that are ranks and scores.
pub(super) fn choose_results<'s>(
    all: Vec<Contests<'s>>,
    marks: &[Contests<'s>],
) -> Vec<(Role, Columns<'s>)> {
    // A few duels that ended 2:1 look like places.
    let is_telling = |it: &Contests| it.columns.len() != 2 || it.numbers.len() >= 8;
    let is_rank =
        |it: &Contests| !it.says(SCORE) && (it.says(RANK) || is_telling(it) && it.are_rankings());
    let (mut ranks, scores): (Vec<_>, Vec<_>) = all.into_iter().partition(is_rank);
    let is_bare = |it: &Contests| it.says(RANK) || it.columns.len() > 1 || !it.says(!RESULT);
    ranks.retain(|it| !it.says(ASIDE) && is_bare(it));
    ranks.sort_by_key(|it| (!it.says(RANK), it.columns[0].is_counter()));
    let mut ranks = ranks.into_iter().map(Contests::negated).peekable();
    let told = marks.iter().find(|it| it.says(WINNER));
    let score = choose_score(scores, told.or(ranks.peek()));
    // Places that have nothing to do with the result are the order of play.
    let rank =
        ranks.find(|it| it.agreement(told.or(score.as_ref())).is_none_or(|it| it.either >= 0.7));
    choose_winner(marks, rank.as_ref().or(score.as_ref()));
    let chosen = [(Role::Rank, rank), (Role::Score, score)].into_iter();
    chosen.filter_map(|(role, it)| Some((role, it?.columns))).collect()
}

/// The final score is called so, is the sum of others, comes to zero as stakes do, or is what the
/// winners have. If two columns are as likely and crown different players, both stay unassigned.
pub(super) fn choose_score<'s>(
    mut all: Vec<Contests<'s>>,
    result: Option<&Contests>,
) -> Option<Contests<'s>> {
    let totals: Vec<f64> = all.iter().map(|it| it.values().sum()).collect();
    let has_total = all.iter().any(|it| it.says(TOTAL));
    // A total stands after what went into it, even where some of that has no column.
    let is_last_and_most =
        |at| at + 1 == all.len() && totals[..at].iter().all(|it| 1.5 * it < totals[at]);
    let merit = |(at, it): (usize, &Contests)| {
        let goes_with_result = result.and_then(|result| result.agreement(Some(it)));
        let are_ratings = it.share(|it| it.iter().all(|it| (800.0..3000.0).contains(it))) == 1.0;
        let are_called = matches!(it.columns[..], [a, b, ..] if a.is_like(b) || a.stem.len() > 1);
        let are_stakes = it.share(|it| it.iter().sum::<f64>().abs() < 1e-6) >= 0.9;
        // Sets and legs are played until one side has so many, whoever has more points.
        let most = it.values().fold(0.0, f64::max);
        let is_duel = it.columns.len() == 2 && it.columns[0].distinct() > 2;
        let signs = [
            (is_duel && it.share(|it| it.contains(&most)) == 1.0, 1),
            (it.says(SCORE), 3 + i32::from(it.columns[0].says_only(SCORE))),
            (it.says(TOTAL | RESULT), 2),
            (is_sum(at, &totals) && (it.says(TOTAL) || !has_total), 4),
            (are_stakes && it.variety() > 0.5 && result.is_none(), 5),
            (it.columns.iter().any(|it| it.is_aside()) || it.says(RANK), -5),
            (are_ratings && are_called, -2),
            (it.columns.len() == 1 && !are_ratings && is_last_and_most(at), 1),
        ];
        let merit: i32 = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum();
        merit + goes_with_result.map_or(0, |it| if it.either >= 0.8 { 3 } else { -1 })
    };
    let merits: Vec<i32> = all.iter().enumerate().map(merit).collect();
    let likely = (0..all.len()).rev().filter(|at| merits[*at] >= 0);
    let best = likely.max_by_key(|at| (merits[*at], all[*at].columns[0].distinct()))?;
    let mut rivals = all.iter().zip(&merits).filter(|it| *it.1 == merits[best] && result.is_none());
    let differs = |it: &Contests| it.agreement(Some(&all[best])).is_some_and(|it| it.highest < 0.9);
    if let Some((rival, _)) = rivals.find(|(it, _)| it.columns.len() == 1 && differs(it)) {
        [rival, &all[best]].iter().for_each(|it| it.columns[0].take(Role::Unassigned));
        return None;
    }
    Some(all.swap_remove(best))
}

/// Whether the totals right before this one, or right after it, add up to it.
fn is_sum(at: usize, totals: &[f64]) -> bool {
    let adds_up = |parts: &[f64]| parts.len() > 1 && parts.iter().sum::<f64>() == totals[at];
    let before = (0..at).map(|start| &totals[start..at]);
    before.chain((at + 1..totals.len()).map(|end| &totals[at + 1..=end])).any(adds_up)
}

/// Gives `winner` to the likeliest of the columns that each single out some of a match's sides.
/// Any of them may also say who dealt, began or lost, so one that cannot be told stays unassigned.
pub(super) fn choose_winner(marks: &[Contests], result: Option<&Contests>) {
    let says_so = |it: &Contests| it.says(WINNER | RESULT);
    let is_open = |it: &Contests| says_so(it) || !it.says(ASIDE | LOSER | ORDINAL);
    let singles_out = |it: &Contests| it.numbers.is_empty() || it.variety() > 0.5;
    let agrees =
        |it: &Contests| it.agreement(result).map_or(singles_out(it), |it| it.highest >= 0.8);
    let likely = marks.iter().filter(|it| says_so(it) || is_open(it) && agrees(it));
    let winner = likely.max_by_key(|it| (says_so(it), it.columns[0].count));
    for it in marks {
        let is_chance = it.agreement(result).is_some_and(|it| it.compared >= 8 && it.either < 0.7);
        it.columns[0].take(match winner {
            Some(winner) if std::ptr::eq(winner, it) => Role::Winner,
            Some(winner) if says_so(winner) || result.is_some() => Role::Ignore,
            _ if is_chance || !is_open(it) => Role::Ignore,
            _ => Role::Unassigned,
        });
    }
}
