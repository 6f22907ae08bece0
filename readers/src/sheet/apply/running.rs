//! Running totals: whether numbers look like them, and what each row adds to them.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use chrono::NaiveDate;
use duelbook_messages::{Message, msg};

use super::scores::Value;
use crate::numbers::without_noise;

/// More of a sheet's lines would take memory, and show no more.
pub(super) const MOST_LINES: usize = 1_000;

/// One match's numbers.
pub(super) struct Line {
    pub day: NaiveDate,
    /// Each with its column.
    pub numbers: Vec<(usize, f64)>,
}

/// How often a player's number is above their previous one, or 0 unless it hardly ever falls.
pub(in crate::sheet) fn rises<P: Hash + Eq>(numbers: impl Iterator<Item = (P, f64)>) -> usize {
    let mut last = HashMap::new();
    let steps = Vec::from_iter(numbers.filter_map(|(who, it)| Some(it - last.insert(who, it)?)));
    let rises = steps.iter().filter(|step| **step > 0.0).count();
    if 15 * steps.iter().filter(|step| **step < 0.0).count() <= rises { rises } else { 0 }
}

fn rises_overall(lines: &[Line]) -> usize {
    rises(lines.iter().flat_map(|line| line.numbers.iter().copied()))
}

fn rises_daily(lines: &[Line]) -> usize {
    rises(lines.iter().flat_map(|line| line.numbers.iter().map(|it| ((line.day, it.0), it.1))))
}

/// Whether numbers look as totals do. The lines go from the oldest to the newest. A short sheet's
/// scores may look so by chance, which costs one question.
pub(super) fn are_totals(lines: &[Line]) -> bool {
    let each_adds = lines.len() > 2 && lines.windows(2).all(|it| it[0].numbers != it[1].numbers);
    rises_overall(lines) >= (lines.len() / 2).max(if each_adds { 2 } else { 4 })
        || rises_daily(lines) >= 8
        || move_by_one_stake(lines)
        || lines.len() >= 12 && jumpiness(lines).is_some_and(|jumps| jumps < 0.6)
}

/// In a game for stakes, the winners of a deal all gain one amount, and the losers all lose one.
/// Totals show that in their steps, and not in themselves.
fn move_by_one_stake(lines: &[Line]) -> bool {
    let has_two_amounts = |numbers: &mut dyn Iterator<Item = f64>| {
        numbers.filter(|it| *it != 0.0).map(f64::to_bits).collect::<HashSet<_>>().len() <= 2
    };
    let plain = lines.iter().filter(|it| has_two_amounts(&mut it.numbers.iter().map(|it| it.1)));
    let steps = lines.windows(2).filter(|pair| {
        let both = pair[0].numbers.iter().zip(&pair[1].numbers);
        has_two_amounts(&mut both.map(|(before, after)| after.1 - before.1))
    });
    lines.len() >= 4
        && lines.iter().all(|line| line.numbers.iter().map(|it| it.1).sum::<f64>() == 0.0)
        && 10 * steps.count() >= 9 * (lines.len() - 1)
        && 4 * plain.count() <= 3 * lines.len()
}

/// Whether totals start from nothing each day.
pub(super) fn start_daily(lines: &[Line]) -> bool {
    let sum = |line: &Line| line.numbers.iter().map(|(_, number)| number).sum::<f64>();
    let nights = || lines.windows(2).filter(|pair| pair[0].day != pair[1].day);
    let falls = nights().filter(|pair| sum(&pair[1]) < sum(&pair[0])).count();
    rises_daily(lines) >= 4 && rises_overall(lines) == 0 && 2 * falls > nights().count()
}

/// Von Neumann's ratio of each player's lead over the table's mean. It is near 2 for scores, and
/// near 0 for totals, also where those can fall. None if the leads mostly stay as they are.
fn jumpiness(lines: &[Line]) -> Option<f64> {
    let mut leads: HashMap<usize, Vec<f64>> = HashMap::new();
    for Line { numbers, .. } in lines {
        let mean = numbers.iter().map(|(_, number)| number).sum::<f64>() / numbers.len() as f64;
        numbers.iter().for_each(|(player, it)| leads.entry(*player).or_default().push(it - mean));
    }
    let steps = || leads.values().flat_map(|own| own.windows(2).map(|pair| pair[1] - pair[0]));
    let spread = leads.values().map(|own| {
        let mean = own.iter().sum::<f64>() / own.len() as f64;
        own.iter().map(|lead| (lead - mean).powi(2)).sum::<f64>()
    });
    let moves = steps().filter(|step| step.abs() > 1e-9).count();
    (2 * moves > steps().count().max(2 * lines.len()))
        .then(|| steps().map(|step| step * step).sum::<f64>() / spread.sum::<f64>())
}

/// Each column's latest running total, or none if that could not be read.
#[derive(Default)]
pub(super) struct Totals(HashMap<usize, Option<f64>>);

impl Totals {
    /// What this row adds to each of its totals.
    pub(super) fn added(&mut self, row: &[Value]) -> Result<Vec<f64>, Message> {
        let added = row.iter().map(|(column, total)| {
            let total = total.clone().ok().flatten();
            let before = self.0.insert(*column, total).unwrap_or(Some(0.0));
            Some(without_noise(total? - before?)).filter(|score| crate::numbers::is_score(*score))
        });
        let added: Vec<Option<f64>> = added.collect();
        let added: Vec<f64> =
            added.into_iter().collect::<Option<_>>().ok_or(msg!("read-total-unreadable"))?;
        if added.iter().all(|score| *score == 0.0) {
            Err(msg!("read-totals-unchanged"))
        } else if added.iter().all(|score| *score <= 0.0) {
            Err(msg!("read-totals-fall"))
        } else {
            Ok(added)
        }
    }
}
