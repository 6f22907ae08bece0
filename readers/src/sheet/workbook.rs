//! xlsx files.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use duelbook_domain::names;

use super::grid::{Grid, Usage};
use crate::numbers::{Number, without_noise};
use crate::text::{quoted, shortened};
use crate::{ReadError, limits};

/// The sheets to read, and the names of the hidden ones that are passed over.
pub(super) fn open(file: &[u8], only: Option<&str>) -> Result<(Vec<Grid>, Vec<String>), ReadError> {
    check_unpacked_size(file)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(unreadable)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    limits::check(sheets.len(), limits::SHEETS, "sheets")?;
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if let Some(only) = only {
        let all: Vec<String> = sheets.iter().map(|sheet| quoted(&sheet.name)).collect();
        sheets.retain(|sheet| names::key(&sheet.name) == names::key(only));
        if sheets.is_empty() {
            let (only, all) = (quoted(only), all.join(", "));
            return Err(ReadError::new(format!("`sheet` is {only}, but the sheets are {all}.")));
        }
    }

    let (mut grids, mut hidden, mut usage) = (Vec::new(), Vec::new(), Usage::default());
    for sheet in &sheets {
        if only.is_none() && sheet.visible != SheetVisible::Visible {
            hidden.push(shortened(&sheet.name));
            continue;
        }
        let mut grid = Grid::default();
        grid.name = (sheets.len() > 1).then(|| shortened(&sheet.name));
        // Cell by cell: a range would allocate the whole rectangle up to the farthest cell.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let text = text_of(cell.get_value());
            grid.push(row.saturating_add(1), column as usize, &text, &mut usage)?;
        }
        grids.push(grid);
    }
    Ok((grids, hidden))
}

/// Holds the sizes that the archive declares to the limits, and its parts to those sizes.
fn check_unpacked_size(file: &[u8]) -> Result<(), ReadError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(unreadable)?;
    limits::check(archive.len(), limits::WORKBOOK_PARTS, "parts")?;
    let mut total = 0_usize;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = usize::try_from(part.size()).unwrap_or(usize::MAX);
        total = total.saturating_add(size);
        limits::check(total, limits::UNPACKED_BYTES, "bytes when unpacked")?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        if name.ends_with("sharedstrings.xml") {
            limits::check(size, limits::SHARED_STRINGS_BYTES, "bytes of text when unpacked")?;
        } else if ["styles.xml", "workbook.xml", ".rels"].iter().any(|end| name.ends_with(end)) {
            limits::check(size, limits::WORKBOOK_INDEX_BYTES, "bytes of styles when unpacked")?;
        }
        let unpacked = io::copy(&mut part.take(size as u64 + 1), &mut io::sink());
        if unpacked.map_err(unreadable)? > size as u64 {
            return Err(unreadable("a part is larger when unpacked than it declares"));
        }
    }
    Ok(())
}

/// A cell in a spelling that can be read in only one way.
fn text_of<'c>(value: &'c DataRef) -> Cow<'c, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.as_str().into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => {
            let text = without_noise(*number).to_string();
            // A fourth decimal keeps 1.234 from looking like a thousand.
            let is_doubtful = matches!(Number::parse(&text), Some(Number::Either { .. }));
            if is_doubtful { text + "0" } else { text }.into()
        }
        DataRef::Bool(flag) => flag.to_string().into(),
        DataRef::DateTime(moment) => {
            // calamine panics on a count of days that no date has.
            let is_date = moment.is_datetime() && (0.0..3e6).contains(&moment.as_f64());
            let moment = is_date.then(|| moment.as_datetime()).flatten();
            moment.map_or("#TIME".into(), |moment| moment.to_string().into())
        }
        DataRef::Error(error) => error.to_string().into(),
    }
}

fn unreadable(cause: impl Display) -> ReadError {
    let cause: String = cause.to_string().chars().take(200).collect();
    ReadError::new(format!(
        "The file is a zip archive, but cannot be read as an xlsx workbook: {cause}. \
         Save it as xlsx or CSV."
    ))
}
