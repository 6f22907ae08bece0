//! How the whole file writes its dates and numbers.

use super::Table;
use super::header::Role;
use crate::dates::Written;
use crate::numbers::Number;
use crate::text::quoted;
use crate::{DateOrder, DecimalMark, Options, ReadError};

#[derive(Debug, Clone, Copy)]
pub(super) struct Notation {
    pub order: DateOrder,
    pub decimal: DecimalMark,
}

/// The first cell that speaks for each of two readings, and the first that needs the choice.
struct Evidence<T> {
    proofs: Vec<(T, String)>,
    doubt: Option<String>,
}

impl<T: Copy + PartialEq> Evidence<T> {
    fn new() -> Self {
        Self { proofs: Vec::new(), doubt: None }
    }

    fn note(&mut self, proves: Option<T>, is_ambiguous: bool, cell: impl Fn() -> String) {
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
    ) -> Result<Self, ReadError> {
        Ok(Self {
            order: date_order(tables, options.date_order)?,
            decimal: decimal_mark(tables, options.decimal, usual)?,
        })
    }
}

fn date_order(tables: &[Table], option: Option<DateOrder>) -> Result<DateOrder, ReadError> {
    let mut evidence = Evidence::new();
    for table in tables {
        let mut previous = "";
        for row in table.rows() {
            let text = table.header.cell(row, Role::Date);
            let is_new = std::mem::replace(&mut previous, text) != text;
            if let Some(date) = is_new.then(|| Written::parse(text)).flatten() {
                let cell = || format!("{} in {}", quoted(text), table.place(row));
                evidence.note(date.proves(), date.is_ambiguous(), cell);
            }
        }
    }
    let cause = match (evidence.proven().or(option), &evidence.proofs[..], &evidence.doubt) {
        (Some(order), ..) => return Ok(order),
        (None, [(_, one), (_, other)], _) => {
            format!("The dates {one} and {other} put day and month in different orders.")
        }
        (None, _, Some(cell)) => format!("The date {cell} could have its day or its month first."),
        (None, _, None) => return Ok(DateOrder::Dmy),
    };
    Err(ReadError::new(format!("{cause} Set `date_order` to dmy or mdy.")))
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
                let cell = || format!("{} in {}", quoted(text), table.place(row));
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
        (None, Some(cell)) => Err(ReadError::new(format!(
            "The score {cell} could have decimals or thousands. Set `decimal` to point or comma."
        ))),
    }
}
