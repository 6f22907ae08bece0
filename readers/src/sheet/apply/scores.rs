//! Numbers under a player's name that may be places or running totals instead of scores.

use std::collections::{HashMap, HashSet};

use super::cells::Cells;
use crate::collector::Collector;
use crate::numbers::without_noise;
use crate::sheet::grid::Row;
use crate::{ReadError, Role};

/// A column, and its cell's number.
pub(super) type Value = (usize, Result<Option<f64>, String>);

/// Refuses a sheet whose numbers look like either, until `scores` says what they are.
pub(super) fn check<'t>(
    cells: &Cells<'t>,
    rows: &[Row<'t>],
    found: &mut Collector,
) -> Result<(), ReadError> {
    let (mut places, mut growth) = (Places::default(), Growth::default());
    let (mut zeros, mut is_dated) = (Zeros::default(), None);
    for row in rows {
        let date = cells.get(*row, Role::Date);
        if is_dated.is_none_or(|(text, _)| text != date) {
            is_dated = Some((date, date.is_empty() || cells.own_date(*row).is_ok()));
        }
        let numbers = cells.table.players_in(*row);
        let numbers =
            numbers.filter_map(|(column, _, cell)| Some((column, cells.score(cell).ok()??)));
        let numbers: Vec<(usize, f64)> = numbers.collect();
        if numbers.len() >= 2 && is_dated.is_some_and(|(_, is_dated)| is_dated) {
            places.note(&numbers, winner_column(cells, *row));
            zeros.note(&numbers);
            growth.note(&numbers);
        }
    }
    let (expected, contrary) = match is_newest_first(cells, rows) {
        true => (growth.falls, growth.rises),
        false => (growth.rises, growth.falls),
    };
    // Six steps of real scores all go one way by chance in fewer than one sheet of two hundred.
    let is_running = expected + growth.stays >= 6
        && expected >= 3
        && 2 * expected >= growth.rows
        && 15 * contrary <= expected;
    // Winners settle a duel, and show that numbers are scores unless they have the 1.
    let is_settled = cells.table.has(Role::Winner)
        && (places.most_seats <= 2 || 2 * places.won_by_first < places.rows);
    let are_most = |rows: usize| 100 * rows >= 85 * growth.rows;
    let are_places = are_most(places.rows) && !is_settled;
    if growth.rows >= 3 && zeros.are_all_ones() && !cells.table.has(Role::Winner) {
        let detail = "Every number is 1, as in a list of who came. If each match really was a \
                      draw, set `scores` to highest.";
        return Err(ReadError::asking_for("scores", detail));
    }
    let (what, option) = match () {
        () if is_running => ("only grow, as running totals do", "running"),
        () if are_places && places.vary() => {
            ("run from 1 up in each match, as places do", "places")
        }
        () if zeros.may_mark_absence() && are_most(zeros.rankings) && !is_settled => {
            ("run from 1 up in each match, as places do with a 0 for who sat out", "places")
        }
        () => {
            if zeros.may_mark_absence() && zeros.stand_apart() {
                let reason = "A 0 is read as a score. If it marks who sat out, empty those cells.";
                found.warn(cells.table.grid.place("all rows"), reason);
            }
            if are_places && places.most_seats > 2 {
                let reason =
                    "Its numbers are read as scores. If they are places, set `scores` to places.";
                found.warn(cells.table.grid.place("all rows"), reason);
            }
            return Ok(());
        }
    };
    Err(ReadError::asking_for(
        "scores",
        format!(
            "The players' numbers {what}. Set `scores` to {option} if that is what they are, \
         or to highest or lowest if they are scores."
        ),
    ))
}

fn winner_column<'t>(cells: &Cells<'t>, row: Row<'t>) -> Option<usize> {
    let winner = Some(cells.get(row, Role::Winner)).filter(|cell| !cell.is_empty())?;
    let found = cells.table.players_in(row).find(|(_, name, _)| name.eq_ignore_ascii_case(winner));
    found.map(|(column, ..)| column)
}

pub(super) fn is_newest_first<'t>(cells: &Cells<'t>, rows: &[Row<'t>]) -> bool {
    let mut dates = rows.iter().filter_map(|row| Some(cells.own_date(*row).ok()?.date));
    dates.next().zip(dates.next_back()).is_some_and(|(first, last)| first > last)
}

#[derive(Default)]
struct Places {
    /// Those whose numbers are a ranking.
    rows: usize,
    /// Those of them whose named winner has the 1.
    won_by_first: usize,
    most_seats: usize,
    first: HashMap<usize, f64>,
    /// The columns that have had two different places.
    varying: HashSet<usize>,
    /// How many places differ from the first of their column.
    changes: usize,
}

impl Places {
    /// Places go round. A score that hardly ever changes is no evidence of them.
    fn vary(&self) -> bool {
        self.varying.len() >= 2 && 50 * self.changes >= self.rows
    }

    fn note(&mut self, numbers: &[(usize, f64)], winner: Option<usize>) {
        if is_ranking(numbers.iter().map(|(_, number)| *number).collect()) {
            self.won_by_first += usize::from(winner.is_some_and(|it| numbers.contains(&(it, 1.0))));
            self.rows += 1;
            self.most_seats = self.most_seats.max(numbers.len());
            for (column, place) in numbers {
                if self.first.entry(*column).or_insert(*place) != place {
                    self.varying.insert(*column);
                    self.changes += 1;
                }
            }
        }
    }
}

/// Ties are written 1 1 3, 1 1 2 or 1.5 1.5 3, and a guest's place may be missing.
fn is_ranking(mut numbers: Vec<f64>) -> bool {
    numbers.sort_by(f64::total_cmp);
    let is_place = |(ahead, place): (usize, &f64)| {
        (1.0..=ahead as f64 + 2.0).contains(place) && (2.0 * place).fract() == 0.0
    };
    numbers.len() >= 2 && numbers[0] < 2.0 && numbers.iter().enumerate().all(is_place)
}

/// What shows whether a sheet has a 0 for those who sat out.
#[derive(Default)]
struct Zeros {
    /// How many numbers a row has had, and how many zeros.
    widths: HashSet<usize>,
    counts: HashSet<usize>,
    /// The rows whose other numbers are a ranking.
    rankings: usize,
    /// The least and the greatest of the other numbers.
    span: Option<(f64, f64)>,
}

impl Zeros {
    fn note(&mut self, numbers: &[(usize, f64)]) {
        let others: Vec<f64> = numbers.iter().map(|it| it.1).filter(|it| *it != 0.0).collect();
        self.widths.insert(numbers.len());
        self.counts.insert(numbers.len() - others.len());
        for &number in &others {
            let (least, most) = self.span.unwrap_or((number, number));
            self.span = Some((least.min(number), most.max(number)));
        }
        self.rankings += usize::from(is_ranking(others));
    }

    /// Where no cell is left empty, and the number of zeros varies as attendance would.
    fn may_mark_absence(&self) -> bool {
        self.widths.len() == 1 && self.counts.len() > 1 && self.counts.iter().any(|it| *it > 1)
    }

    /// Whether no score comes near 0.
    fn stand_apart(&self) -> bool {
        self.span.is_some_and(|(least, _)| least >= 5.0)
    }

    fn are_all_ones(&self) -> bool {
        self.span == Some((1.0, 1.0)) && self.counts.iter().all(|count| *count == 0)
    }
}

/// How each player's number compares with their previous one.
#[derive(Default)]
struct Growth {
    rows: usize,
    last: HashMap<usize, f64>,
    rises: usize,
    stays: usize,
    falls: usize,
}

impl Growth {
    fn note(&mut self, numbers: &[(usize, f64)]) {
        self.rows += 1;
        for (column, number) in numbers {
            match self.last.insert(*column, *number) {
                Some(last) if last < *number => self.rises += 1,
                Some(last) if last > *number => self.falls += 1,
                Some(_) => self.stays += 1,
                None => {}
            }
        }
    }
}

/// Each column's latest running total, or none if that could not be read.
#[derive(Default)]
pub(super) struct Totals(HashMap<usize, Option<f64>>);

impl Totals {
    /// What this row adds to each of its totals.
    pub(super) fn added(&mut self, row: &[Value]) -> Result<Vec<f64>, String> {
        let added = row.iter().map(|(column, total)| {
            let total = total.clone().ok().flatten();
            let before = self.0.insert(*column, total).unwrap_or(Some(0.0));
            Some(without_noise(total? - before?)).filter(|score| crate::numbers::is_score(*score))
        });
        let added: Vec<Option<f64>> = added.collect();
        let added: Vec<f64> = added
            .into_iter()
            .collect::<Option<_>>()
            .ok_or("A total before it cannot be read, so what this match added is not known.")?;
        if added.iter().all(|score| *score == 0.0) {
            Err("No total changes, so it is not taken for a match.".into())
        } else if added.iter().all(|score| *score <= 0.0) {
            Err("The totals only fall, as when they start again, so it is not taken for a match."
                .into())
        } else {
            Ok(added)
        }
    }
}
