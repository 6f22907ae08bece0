//! What the cells of a column hold, judged by its first few hundred.

use std::collections::HashSet;

use duelbook_domain::names;

use crate::dates::Written;
use crate::sheet::apply::{is_blank, lists};
use crate::sheet::faults::is_fault;
use crate::sheet::grid::Row;
use crate::sheet::words::is_drawn_flag;
use crate::text::yes_or_no;
use crate::{DecimalMark, numbers};

pub(super) const SAMPLE: usize = 200;

#[derive(Debug, Default, Clone)]
pub(super) struct Content<'g> {
    /// Without blanks and errors.
    pub sample: Vec<&'g str>,
    /// The sample's numbers.
    pub numbers: Vec<f64>,
    /// Whether any cell of the column is a number, or an error that may stand for one.
    pub has_number: bool,
}

impl<'g> Content<'g> {
    /// For each column up to the last that is filled.
    pub(super) fn of(rows: impl Iterator<Item = Row<'g>>) -> Vec<Self> {
        let mut contents: Vec<Self> = Vec::new();
        for (column, cell) in rows.flat_map(Row::cells).filter(|(_, cell)| !is_blank(cell)) {
            contents.resize_with(contents.len().max(column + 1), Self::default);
            let content = &mut contents[column];
            let is_sampled = content.sample.len() < SAMPLE;
            if is_fault(cell) {
                content.has_number = true;
            } else if is_sampled || !content.has_number {
                let number = numbers::score(cell, DecimalMark::Point);
                content.has_number |= number.is_some();
                content.numbers.extend(number.filter(|_| is_sampled));
                content.sample.extend(is_sampled.then_some(cell));
            }
        }
        contents
    }

    pub(super) fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.sample.iter().filter(|cell| holds(cell)).count() > self.sample.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sample.is_empty()
    }

    pub(super) fn is_numbers(&self) -> bool {
        2 * self.numbers.len() > self.sample.len()
    }

    pub(super) fn is_text(&self) -> bool {
        !self.is_numbers()
            && self
                .mostly(|cell| cell.contains(char::is_alphabetic) && Written::parse(cell).is_none())
    }

    /// A number alone is not taken for a date here, though it may be one's serial number.
    pub(super) fn is_dates(&self) -> bool {
        !self.is_numbers() && self.mostly(is_date)
    }

    pub(super) fn is_flags(&self) -> bool {
        let is_flag = |cell: &&str| yes_or_no(cell).is_some() || is_drawn_flag(cell);
        !self.is_empty() && self.sample.iter().all(is_flag)
    }

    pub(super) fn is_ranks(&self) -> bool {
        self.mostly(|cell| numbers::rank(cell).is_some())
    }

    /// Such as `10:7`.
    pub(super) fn is_score_lines(&self) -> bool {
        self.mostly(|cell| lists::score_line(cell).is_some())
    }

    /// 1, 2, 3 and so on, with repeats.
    pub(super) fn is_counter(&self) -> bool {
        let steps = || self.numbers.windows(2).map(|pair| pair[1] - pair[0]);
        self.is_numbers()
            && steps().all(|step| step == 0.0 || step == 1.0)
            && steps().sum::<f64>() >= 1.0
    }

    /// The keys of all names in the sample, also of several in one cell.
    pub(super) fn names(&self) -> HashSet<String> {
        let cells = self.sample.iter().filter(|cell| cell.len() <= lists::MOST_BYTES);
        cells.flat_map(|cell| lists::names(cell, true)).map(names::key).collect()
    }

    /// Whether most of its names are among these.
    pub(super) fn is_among(&self, pool: &HashSet<String>) -> bool {
        let own = self.names();
        !own.is_empty() && 2 * own.intersection(pool).count() >= own.len()
    }
}

/// With or without its year, but no plain number such as 3.4.
pub(super) fn is_date(cell: &str) -> bool {
    let is_number = || cell.replace(',', ".").parse::<f64>().is_ok() && !cell.ends_with('.');
    Written::parse(cell).is_some() || Written::lacks_year(cell) && !is_number()
}
