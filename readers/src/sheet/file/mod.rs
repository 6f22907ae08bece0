//! From a spreadsheet's file to grids of text.

mod archive;
pub(super) mod delimited;
mod ods;
mod outline;
mod xls;
mod xlsx;

use std::borrow::Cow;
use std::fmt::Display;

use calamine::Data;
use duelbook_domain::names;
use duelbook_messages::{Message, msg};

use self::outline::Outline;
use super::grid::{Grid, Usage};
use crate::numbers::{Number, without_noise};
use crate::text::{quoted, shortened};
use crate::{Format, ReadError, Remark, limits};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub(crate) fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(ZIP) || file.starts_with(COMPOUND_FILE)
}

/// The sheets to read, as a person sees them, and what was passed over.
pub(super) struct Workbook<'o> {
    only: Option<&'o str>,
    /// Of all worksheets, also those that are passed over.
    names: Vec<String>,
    usage: Usage,
    pub grids: Vec<Grid>,
    pub warnings: Vec<Remark>,
}

impl<'o> Workbook<'o> {
    /// `only` names the one sheet to read.
    pub(super) fn open(file: &[u8], only: Option<&'o str>) -> Result<(Self, Format), ReadError> {
        let (names, usage, grids, warnings) = Default::default();
        let mut book = Self { only, names, usage, grids, warnings };
        let format = if file.starts_with(COMPOUND_FILE) {
            xls::read(file, &mut book).map(|()| Format::Xls)?
        } else {
            let mut archive = archive::open(file)?;
            match ods::is_one(&archive) {
                true => ods::read(&mut archive, &mut book).map(|()| Format::Ods)?,
                false => xlsx::read(file, &mut archive, &mut book).map(|()| Format::Xlsx)?,
            }
        };
        if let Some(only) = only.filter(|_| book.grids.is_empty()) {
            let all: Vec<String> = book.names.iter().map(|name| quoted(name)).collect();
            let (only, all) = (quoted(only), all.join(", "));
            let detail = msg!("read-no-such-sheet", given = only, sheets = all);
            return Err(ReadError::asking_for("sheet", detail));
        }
        if only.is_some() || book.names.len() == 1 {
            book.grids.iter_mut().for_each(|grid| grid.shows_name = false);
        }
        Ok((book, format))
    }

    /// Notes that the file has this worksheet, and tells whether to read it.
    fn wants(&mut self, name: &str, is_visible: bool) -> Result<bool, ReadError> {
        self.names.push(shortened(name));
        limits::check(self.names.len(), limits::SHEETS, "sheets")?;
        if let Some(only) = self.only {
            return Ok(names::key(name) == names::key(only));
        }
        if !is_visible {
            let place = msg!("read-place-sheet", name = shortened(name));
            self.warnings.push(Remark { place, reason: msg!("read-hidden-sheet") });
        }
        Ok(is_visible)
    }

    fn add(&mut self, name: &str, stored: Grid, outline: &Outline) -> Result<(), ReadError> {
        let mut grid = outline.applied_to(stored, &mut self.usage)?;
        (grid.name, grid.shows_name) = (Some(shortened(name)), true);
        self.grids.push(grid);
        Ok(())
    }
}

/// A cell in a spelling that can be read in only one way.
fn text_of(value: &Data) -> Cow<'_, str> {
    match value {
        Data::Float(number) => {
            let text = without_noise(*number).to_string();
            // A fourth decimal keeps 1.234 from looking like a thousand.
            let is_doubtful = matches!(Number::parse(&text), Some(Number::Either { .. }));
            if is_doubtful { text + "0" } else { text }.into()
        }
        Data::DateTime(moment) => {
            // calamine panics on a count of days that no date has.
            let is_date = moment.is_datetime() && (0.0..3e6).contains(&moment.as_f64());
            let moment = is_date.then(|| moment.as_datetime()).flatten();
            moment.map_or("#TIME".into(), |moment| moment.to_string().into())
        }
        Data::String(text) => text.into(),
        other => other.to_string().into(),
    }
}

fn unreadable(error: impl Display) -> ReadError {
    damaged(Message::verbatim(String::from_iter(error.to_string().chars().take(200))))
}

fn damaged(cause: Message) -> ReadError {
    ReadError::new(msg!("read-bad-workbook", cause))
}
