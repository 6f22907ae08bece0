//! How the whole file writes its dates and numbers.

use chrono::Datelike;
use chrono_tz::Tz;
use duelbook_messages::{Message, msg};

use super::table::Table;
use crate::collector::Collector;
use crate::dates::Written;
use crate::numbers::{Number, less_currency};
use crate::text::shortened;
use crate::{DateOrder, DecimalMark, Options, ReadError, Role};

#[derive(Debug, Clone, Copy)]
pub(super) struct Notation {
    pub order: DateOrder,
    pub decimal: DecimalMark,
    /// The zone that times with an offset are moved into.
    pub zone: Option<Tz>,
}

/// The first cell in these roles that proves each of two readings, and then, under none, the first
/// that needs the choice. `judge` tells which of these a cell is, if any.
fn evidence<'t, T: PartialEq>(
    tables: &[Table<'t>],
    roles: &[Role],
    mut judge: impl FnMut(&'t str) -> Option<Option<T>>,
) -> Vec<(Option<T>, Message)> {
    let mut found = Vec::new();
    for (table, row) in tables.iter().flat_map(|it| it.rows().map(move |row| (it, row))) {
        for text in table.cells_in(row, roles) {
            if let Some(new) = judge(text).filter(|new| found.iter().all(|(old, _)| old != new)) {
                let (text, place) = (shortened(text), table.place(row));
                found.push((new, msg!("read-text-in-place", text, place)));
            }
        }
    }
    found.sort_by_key(|(proven, _)| proven.is_none());
    found
}

impl Notation {
    /// `usual` is the decimal mark that the format implies, where nothing else decides.
    pub(super) fn settle(
        tables: &[Table],
        options: &Options,
        usual: Option<DecimalMark>,
        found: &mut Collector,
    ) -> Result<Self, ReadError> {
        tables.iter().try_for_each(|table| check_years(table, options))?;
        let (order, has_instants) = date_order(tables, options)?;
        tables.iter().for_each(|table| warn_of_new_year(table, order, options, found));
        Ok(Self {
            order,
            decimal: decimal_mark(tables, options.decimal, usual)?,
            zone: options.time_zone.filter(|_| has_instants),
        })
    }
}

/// Asks for the year of a sheet whose dates mostly have none.
fn check_years(table: &Table, options: &Options) -> Result<(), ReadError> {
    let dates = table.rows().map(|row| table.cell(row, Role::Date)).filter(|it| !it.is_empty());
    let dates = dates.take(200);
    let yearless = dates.clone().filter(|text| Written::lacks_year(text)).count();
    if options.year.is_none() && 2 * yearless > dates.count() {
        return Err(ReadError::asking_for("year", msg!("read-dates-lack-year")));
    }
    Ok(())
}

/// Dates without a year all get the same one, which is wrong for a season that runs over winter.
fn warn_of_new_year(table: &Table, order: DateOrder, options: &Options, found: &mut Collector) {
    let Some(year) = options.year else { return };
    let dates = table.rows().filter_map(|row| {
        let text = Some(table.cell(row, Role::Date)).filter(|text| Written::lacks_year(text))?;
        Some((row, Written::parse_in(text, Some(year))?.when(order, None)?.date.month()))
    });
    let mut pairs = dates.clone().zip(dates.skip(1));
    if let Some((_, (row, _))) = pairs.find(|((_, above), (_, month))| above.abs_diff(*month) > 8) {
        found.warn(table.place(row), msg!("read-year-turns", year = year.to_string()));
    }
}

/// Also tells whether some date is an instant, and not just a day that was saved with an offset.
fn date_order(tables: &[Table], options: &Options) -> Result<(DateOrder, bool), ReadError> {
    let (mut previous, mut has_instants) = ("", false);
    let evidence = evidence(tables, &[Role::Date], |text| {
        let is_new = std::mem::replace(&mut previous, text) != text;
        let date = Written::parse_in(is_new.then_some(text)?, options.year)?;
        has_instants |= date.is_instant();
        date.proves().map(Some).or(date.is_ambiguous().then_some(None))
    });
    let cause = match (&evidence[..], options.date_order) {
        (&[(Some(order), _)] | &[(Some(order), _), (None, _)], _) | (_, Some(order)) => {
            return Ok((order, has_instants));
        }
        ([(_, one), (_, other), ..], _) => msg!("read-date-orders-differ", one, other),
        ([(_, cell)], _) => msg!("read-date-order-unsure", cell),
        ([], _) => return Ok((DateOrder::Dmy, has_instants)),
    };
    Err(ReadError::asking_for("date_order", cause))
}

fn decimal_mark(
    tables: &[Table],
    option: Option<DecimalMark>,
    usual: Option<DecimalMark>,
) -> Result<DecimalMark, ReadError> {
    use Role::{LoserScore, OpponentScore, PlayerInHeader, Score, WinnerScore};
    let roles = [Score, WinnerScore, LoserScore, OpponentScore, PlayerInHeader];
    let evidence = evidence(tables, &roles, |text| {
        match Number::parse(&less_currency(text.contains(['.', ',']).then_some(text)?))? {
            Number::Certain(_, mark) => mark.map(Some),
            Number::Either { mark, .. } => (Some(mark) != usual).then_some(None),
        }
    });
    match (option, &evidence[..]) {
        (Some(mark), _) | (_, &[(Some(mark), _)] | &[(Some(mark), _), (None, _)]) => Ok(mark),
        (_, [.., (None, cell)]) => {
            Err(ReadError::asking_for("decimal", msg!("read-decimal-unsure", cell)))
        }
        _ => Ok(usual.unwrap_or(DecimalMark::Point)),
    }
}
