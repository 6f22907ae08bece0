//! Numbers under a player's name that may be places or running totals instead of scores.

use std::collections::{HashMap, HashSet};

use super::cells::Cells;
use super::running::{self, Likeness, Line, MOST_LINES};
use crate::collector::Collector;
use crate::sheet::grid::Row;
use crate::{ReadError, Role};

/// A column, and its cell's number.
pub(super) type Value = (usize, Result<Option<f64>, String>);

/// Refuses a sheet whose numbers look like either, or have a 0 for those who sat out, until
/// `scores` says what they are. The rows go from the oldest to the newest.
pub(super) fn check<'t>(
    cells: &Cells<'t>,
    rows: &[Row<'t>],
    found: &mut Collector,
) -> Result<(), ReadError> {
    let (mut places, mut zeros) = (Places::default(), Zeros::default());
    let (mut first_lines, mut count) = (Vec::new(), 0);
    for (row, line) in lines(cells, rows) {
        places.note(&line.numbers, winner_column(cells, row));
        zeros.note(&line.numbers);
        count += 1;
        first_lines.extend((count <= MOST_LINES).then_some(line));
    }
    // Winners settle a duel, and show that numbers are scores unless they have the 1.
    let is_settled = cells.table.has(Role::Winner)
        && (places.most_seats <= 2 || 2 * places.won_by_first < places.rows);
    let are_most = |rows: usize| 100 * rows >= 85 * count;
    let are_places = are_most(places.rows) && !is_settled;
    if count >= 3 && zeros.are_all_ones() && !cells.table.has(Role::Winner) {
        let detail = "Every number is 1, as in a list of who came. If each match really was a \
                      draw, set `scores` to highest.";
        return Err(ReadError::asking_for("scores", detail));
    }
    let running = running::likeness(&first_lines);
    let (what, option) = match &running {
        Some(likeness) if likeness.is_strong => (likeness.what, "running"),
        _ if are_places && places.vary() => ("run from 1 up in each match, as places do", "places"),
        _ if zeros.may_mark_absence() && are_most(zeros.rankings) && !is_settled => {
            ("run from 1 up in each match, as places do with a 0 for who sat out", "places")
        }
        _ if zeros.mark_absence(count) => {
            let detail = "No cell is empty, and each 0 is far from the scores beside it, as if it \
                          marked who sat out. Empty those cells, or set `scores` to highest or \
                          lowest if they are scores.";
            return Err(ReadError::asking_for("scores", detail));
        }
        _ => {
            let mut warn = |reason: &str| found.warn(cells.table.grid.place("all rows"), reason);
            let lists_who_came = cells.table.has(Role::Winner) && zeros.span == Some((1.0, 1.0));
            if zeros.stand_apart() || lists_who_came && zeros.mixed > 0 {
                warn("A 0 is read as a score. If it marks who sat out, empty those cells.");
            }
            if are_places && places.most_seats > 2 {
                warn("Its numbers are read as scores. If they are places, set `scores` to places.");
            }
            if let Some(Likeness { what, .. }) = running {
                warn(&format!(
                    "Its numbers are read as scores, but {what}. If that is what they are, set \
                     `scores` to running."
                ));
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

/// The rows that have two numbers or more, and no other text in place of a date.
pub(super) fn lines<'t>(
    cells: &Cells<'t>,
    rows: &[Row<'t>],
) -> impl Iterator<Item = (Row<'t>, Line<'t>)> {
    let (mut written, mut date, mut day) = ("", None, 0);
    rows.iter().filter_map(move |row| {
        let text = cells.get(*row, Role::Date);
        if !text.is_empty() && text != written {
            let own = cells.own_date(*row).ok()?.date;
            day += usize::from(date.replace(own) != Some(own));
            written = text;
        }
        let numbers = cells.table.players_in(*row);
        let numbers =
            numbers.filter_map(|(column, _, cell)| Some((column, cells.score(cell).ok()??)));
        let line = Line { day, game: cells.get(*row, Role::Game), numbers: numbers.collect() };
        (line.numbers.len() >= 2).then_some((*row, line))
    })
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
    /// The rows that have a 0 beside two other numbers or more.
    mixed: usize,
    /// Those of them whose other numbers are all far from 0, as measured by the highest.
    gaping: usize,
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
        if (2..numbers.len()).contains(&others.len()) {
            let best = others.iter().copied().fold(0.0, f64::max);
            self.mixed += 1;
            self.gaping += usize::from(others.iter().all(|it| *it >= 5.0 && 3.0 * it >= best));
        }
        self.rankings += usize::from(is_ranking(others));
    }

    /// Where no cell is left empty, and the number of zeros varies as attendance would.
    fn may_mark_absence(&self) -> bool {
        self.widths.len() == 1 && self.counts.len() > 1 && self.counts.iter().any(|it| *it > 1)
    }

    /// Whether no cell is left empty, and no score comes near the zeros.
    fn stand_apart(&self) -> bool {
        (self.may_mark_absence() || self.widths.len() == 1 && self.mixed > 0)
            && (self.span.is_some_and(|(least, _)| least >= 5.0)
                || self.mixed >= 3 && self.gaping == self.mixed)
    }

    /// Where each row has one 0, that may be the score of whoever went out.
    fn mark_absence(&self, rows: usize) -> bool {
        self.may_mark_absence()
            && self.gaping >= 3.max(rows / 3)
            && 10 * self.gaping >= 9 * self.mixed
    }

    fn are_all_ones(&self) -> bool {
        self.span == Some((1.0, 1.0)) && self.counts.iter().all(|count| *count == 0)
    }
}
