//! Running totals: whether numbers look like them, and what each row adds to them.

use std::collections::{HashMap, HashSet};

use duelbook_messages::{Message, msg};

use super::scores::Value;
use crate::numbers::without_noise;

/// More of a sheet's lines would take memory, and show no more.
pub(super) const MOST_LINES: usize = 1_000;

/// One match's numbers.
pub(super) struct Line<'t> {
    /// The same for all lines of one day.
    pub day: usize,
    pub game: &'t str,
    /// Each with its column, or whatever else tells the players apart.
    pub numbers: Vec<(usize, f64)>,
}

/// Whether numbers look as totals do. The lines go from the oldest to the newest.
pub(super) fn are_totals(lines: &[Line]) -> bool {
    let (whole, daily) = (Growth::of([lines]), Growth::of(days(lines)));
    let is_long = lines.len() > 2 || whole.rises >= 4 && lines[0].game == lines[1].game;
    let is_even = whole.even_rows > 0 && whole.even_rows == whole.later_rows;
    whole.is_steady()
        || whole.falls == 0 && is_even && is_long
        || daily.rises >= 8 && daily.hardly_falls() && 3 * daily.even_rows >= 2 * daily.later_rows
        || move_by_one_stake(lines)
        || lines.len() >= 12 && jumpiness(lines).is_some_and(|jumps| jumps < 0.6)
}

/// In a game for stakes, the winners of a deal all gain one amount, and the losers all lose one.
/// Totals show that in their steps, and not in themselves.
fn move_by_one_stake(lines: &[Line]) -> bool {
    let has_two_amounts = |numbers: &mut dyn Iterator<Item = f64>| {
        numbers.filter(|it| *it != 0.0).map(f64::to_bits).collect::<HashSet<_>>().len() <= 2
    };
    let plain =
        lines.iter().filter(|line| has_two_amounts(&mut line.numbers.iter().map(|it| it.1)));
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
    let (daily, whole) = (Growth::of(days(lines)), Growth::of([lines]));
    daily.rises >= 4
        && daily.hardly_falls()
        && !whole.hardly_falls()
        && 2 * falls > nights().count()
}

fn days<'l, 't>(lines: &'l [Line<'t>]) -> impl Iterator<Item = &'l [Line<'t>]> {
    lines.chunk_by(|one, other| one.day == other.day)
}

/// How each player's number compares with their previous one.
#[derive(Default)]
pub(super) struct Growth {
    rows: usize,
    rises: usize,
    stays: usize,
    falls: usize,
    /// The rows after the first that added anything.
    later_rows: usize,
    /// Those of them that add about as much as that one, as one more match would.
    even_rows: usize,
}

impl Growth {
    /// Each stretch starts afresh.
    pub(super) fn of<'l>(stretches: impl IntoIterator<Item = &'l [Line<'l>]>) -> Self {
        let mut growth = Self::default();
        for lines in stretches {
            let (mut last, mut first) = (HashMap::new(), 0.0);
            for line in lines {
                let mut added = 0.0;
                for &(player, number) in &line.numbers {
                    let before = last.insert(player, number);
                    added += number - before.unwrap_or(0.0);
                    match before {
                        Some(before) if before < number => growth.rises += 1,
                        Some(before) if before > number => growth.falls += 1,
                        Some(_) => growth.stays += 1,
                        None => {}
                    }
                }
                growth.rows += 1;
                if first == 0.0 {
                    first = added;
                } else {
                    growth.later_rows += 1;
                    let is_even = (0.5 * first..=2.0 * first).contains(&added);
                    // Newcomers alone add as much without any total growing.
                    growth.even_rows += usize::from(is_even && growth.rises >= growth.later_rows);
                }
            }
        }
        growth
    }

    /// Six steps of real scores all go one way by chance in fewer than one sheet of two hundred.
    pub(super) fn is_steady(&self) -> bool {
        self.rises + self.stays >= 6
            && self.rises >= 3
            && 2 * self.rises >= self.rows
            && self.hardly_falls()
    }

    fn hardly_falls(&self) -> bool {
        15 * self.falls <= self.rises
    }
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
