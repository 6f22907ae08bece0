//! How the whole file writes its dates and numbers.

use chrono::Datelike;
use chrono_tz::Tz;
use duelbook_messages::{Message, msg};

use super::table::Table;
use crate::collector::Collector;
use crate::dates::Written;
use crate::numbers::Number;
use crate::text::shortened;
use crate::{DateOrder, DecimalMark, Options, ReadError, Role};

#[derive(Debug, Clone, Copy)]
pub(super) struct Notation {
    pub order: DateOrder,
    pub decimal: DecimalMark,
    /// The zone that times with an offset are moved into.
    pub zone: Option<Tz>,
}

/// The first cell that speaks for each of two readings, and the first that needs the choice.
struct Evidence<T> {
    proofs: Vec<(T, Message)>,
    doubt: Option<Message>,
}

impl<T: Copy + PartialEq> Evidence<T> {
    fn new() -> Self {
        Self { proofs: Vec::new(), doubt: None }
    }

    fn note(&mut self, proves: Option<T>, is_ambiguous: bool, cell: impl Fn() -> Message) {
        if let Some(reading) = proves.filter(|new| self.proofs.iter().all(|(old, _)| old != new)) {
            self.proofs.push((reading, cell()));
        }
        if is_ambiguous && self.doubt.is_none() {
            self.doubt = Some(cell());
        }
    }

    fn proven(&self) -> Option<T> {
        self.proofs.first().filter(|_| self.proofs.len() == 1).map(|(reading, _)| *reading)
    }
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
        let reason = msg!("read-year-turns", year = year.to_string());
        found.warn(table.place(row), reason);
    }
}

/// Also tells whether some date is an instant, and not just a day that was saved with an offset.
fn date_order(tables: &[Table], options: &Options) -> Result<(DateOrder, bool), ReadError> {
    let (mut evidence, mut has_instants) = (Evidence::new(), false);
    for table in tables {
        let mut previous = "";
        for row in table.rows() {
            let text = table.cell(row, Role::Date);
            let is_new = std::mem::replace(&mut previous, text) != text;
            if let Some(date) = is_new.then(|| Written::parse_in(text, options.year)).flatten() {
                has_instants |= date.is_instant();
                let cell =
                    || msg!("read-text-in-place", text = shortened(text), place = table.place(row));
                evidence.note(date.proves(), date.is_ambiguous(), cell);
            }
        }
    }
    let cause =
        match (evidence.proven().or(options.date_order), &evidence.proofs[..], &evidence.doubt) {
            (Some(order), ..) => return Ok((order, has_instants)),
            (None, [(_, one), (_, other)], _) => msg!("read-date-orders-differ", one, other),
            (None, _, Some(cell)) => msg!("read-date-order-unsure", cell),
            (None, _, None) => return Ok((DateOrder::Dmy, has_instants)),
        };
    Err(ReadError::asking_for("date_order", cause))
}

fn decimal_mark(
    tables: &[Table],
    option: Option<DecimalMark>,
    usual: Option<DecimalMark>,
) -> Result<DecimalMark, ReadError> {
    let mut evidence = Evidence::new();
    for table in tables {
        for row in table.rows() {
            for text in table.scores(row).filter(|text| text.contains(['.', ','])) {
                let cell =
                    || msg!("read-text-in-place", text = shortened(text), place = table.place(row));
                match Number::parse(text) {
                    Some(Number::Certain(_, mark)) => evidence.note(mark, false, cell),
                    Some(Number::Either { mark, .. }) => {
                        evidence.note(None, Some(mark) != usual, cell);
                    }
                    None => {}
                }
            }
        }
    }
    match (option.or(evidence.proven()), evidence.doubt) {
        (Some(mark), _) => Ok(mark),
        (None, None) => Ok(usual.unwrap_or(DecimalMark::Point)),
        (None, Some(cell)) => {
            Err(ReadError::asking_for("decimal", msg!("read-decimal-unsure", cell)))
        }
    }
}
