//! Excel 97-2003 files. calamine holds such a workbook in memory whole, so a pass over its records
//! first bounds what that will take, and finds what is hidden or was never computed. The records
//! are those of [MS-XLS].

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsOptions};
use duelbook_messages::msg;

use super::outline::Outline;
use super::{Workbook, damaged, text_of, unreadable};
use crate::sheet::faults::NOT_COMPUTED;
use crate::sheet::grid::Grid;
use crate::{ReadError, limits};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const DEFINED_NAME: u16 = 0x0018;
const PASSWORD: u16 = 0x002F;
const CONTINUE: u16 = 0x003C;
const NOT_CALCULATED: u16 = 0x005E;
const COLUMNS: u16 = 0x007D;
const SHEET: u16 = 0x0085;
const STRINGS: u16 = 0x00FC;
const STRING_CELL: u16 = 0x00FD;
const CALCULATED_BY: u16 = 0x01C1;
const ROW: u16 = 0x0208;
const ARRAY_FORMULA: u16 = 0x0221;
const SHARED_FORMULA: u16 = 0x04BC;
const BEGIN: u16 = 0x0809;

/// What programs that cannot compute a formula store for its value: 0, or empty text.
const PLACEHOLDERS: [[u8; 8]; 2] = [[0; 8], [3, 0, 0, 0, 0, 0, 0xFF, 0xFF]];

/// What calamine does not tell of a sheet: what is hidden, and the row, from 1, and the column of
/// each formula that was never computed.
type Scanned = (Outline, Vec<(u32, usize)>);

pub(super) fn read(file: &[u8], book: &mut Workbook) -> Result<(), ReadError> {
    let scanned = scan(&stream_of(file).map_err(unreadable)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::XLS_CELLS;
    // calamine indexes past the end of some damaged records.
    let opened = std::panic::catch_unwind(|| Xls::new_with_options(Cursor::new(file), options));
    let mut workbook =
        opened.map_err(|_| damaged(msg!("read-xls-damaged")))?.map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for (sheet, (mut outline, not_computed)) in sheets.iter().zip(scanned) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        if sheet.typ != SheetType::WorkSheet || !book.wants(&sheet.name, is_visible)? {
            continue;
        }
        outline.merge_all(workbook.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)?);
        let range = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let stored = range
            .used_cells()
            .map(|(row, column, value)| ((top + row as u32 + 1, left as usize + column), value));
        let fault = Data::String(NOT_COMPUTED.into());
        let mut cells: BTreeMap<_, _> = stored.collect();
        cells.extend(not_computed.into_iter().map(|place| (place, &fault)));
        let mut grid = Grid::default();
        for ((number, column), value) in cells {
            grid.push(number, column, &text_of(value), &mut book.usage)?;
        }
        book.add(&sheet.name, grid, &outline)?;
    }
    Ok(())
}

fn stream_of(file: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut compound = cfb::CompoundFile::open(Cursor::new(file))?;
    let is_old = compound.is_stream("Book") && !compound.is_stream("Workbook");
    let name = if is_old { "Book" } else { "Workbook" };
    let mut stream = Vec::new();
    compound.open_stream(name)?.take(file.len() as u64 + 1).read_to_end(&mut stream)?;
    match stream.len() <= file.len() {
        true => Ok(stream),
        false => Err(std::io::Error::other("its stream is longer than the file")),
    }
}

/// Each record's type and data.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> + Clone {
    std::iter::from_fn(move || {
        let (head, rest) = stream.split_at_checked(4)?;
        let data;
        (data, stream) = rest.split_at_checked(number(head, 2, 2))?;
        Some((number(head, 0, 2) as u16, data))
    })
}

/// The little-endian number of `size` bytes at `start`, or 0 past the end.
fn number(data: &[u8], start: usize, size: usize) -> usize {
    let bytes = data.get(start..start + size).unwrap_or_default();
    bytes.iter().rev().fold(0, |sum, byte| sum << 8 | usize::from(*byte))
}

fn scan(stream: &[u8]) -> Result<Vec<Scanned>, ReadError> {
    let globals = records(stream).take_while(|(kind, _)| *kind != END);
    let of_kind = |wanted| globals.clone().filter(move |(kind, _)| *kind == wanted);
    if of_kind(PASSWORD).next().is_some() {
        return Err(damaged(msg!("read-xls-password")));
    }
    if of_kind(STRINGS).count() > 1 {
        return Err(damaged(msg!("read-xls-two-tables")));
    }
    limits::check(of_kind(SHEET).count(), limits::SHEETS, "sheets")?;
    let mut spent = 0_usize;
    let mut spend = |bytes: usize| {
        spent = spent.saturating_add(bytes);
        limits::check(spent, limits::XLS_BYTES, "bytes_when_unpacked")
    };
    // A record of a few bytes becomes a cell or a string of some tens.
    let parsed_size = |data: &[u8]| 16 + 8 * data.len();
    globals.clone().try_for_each(|(_, data)| spend(parsed_size(data)))?;
    let lengths = string_lengths(globals.clone().skip_while(|(kind, _)| *kind != STRINGS));
    // calamine spells each formula out, and five bytes of one can stand for a name.
    let names = of_kind(SHEET).map(|(_, data)| number(data, 6, 1));
    let names = names.chain(of_kind(DEFINED_NAME).map(|(_, data)| number(data, 3, 1)));
    let spelled_out = names.max().unwrap_or(0) / 2;

    // A program that computes formulas names its engine. Their own flags say nothing: LibreOffice
    // asks for each to be computed again.
    let has_been_calculated = of_kind(CALCULATED_BY).next().is_some();

    let mut sheets = Vec::new();
    for (_, sheet) in of_kind(SHEET) {
        let (mut outline, mut not_computed) = (Outline::default(), Vec::new());
        let mut is_calculated = has_been_calculated;
        let (mut depth, mut formulas, mut longest_shared) = (0, 0, 0);
        for (kind, data) in records(stream.get(number(sheet, 0, 4)..).unwrap_or_default()) {
            spend(parsed_size(data))?;
            let field = |start| number(data, start, 2) as u32;
            match kind {
                BEGIN => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                STRING_CELL => spend(lengths.get(number(data, 6, 4)).map_or(0, |it| 3 * it))?,
                NOT_CALCULATED => is_calculated = false,
                FORMULA => {
                    let value = data.get(6..14).unwrap_or_default();
                    if !is_calculated && PLACEHOLDERS.iter().any(|it| it == value) {
                        not_computed.push((field(0) + 1, field(2) as usize));
                    }
                    formulas += 1;
                    spend(spelled_out * data.len())?;
                }
                SHARED_FORMULA | ARRAY_FORMULA => longest_shared = longest_shared.max(data.len()),
                ROW if field(12) & 0x20 != 0 => {
                    outline.hidden_rows.push(field(0) + 1..=field(0) + 1)
                }
                COLUMNS if field(8) & 1 != 0 => outline.hidden_columns.push(field(0)..=field(2)),
                _ => {}
            }
        }
        spend(formulas * longest_shared * (4 + spelled_out))?;
        sheets.push((outline, not_computed));
    }
    Ok(sheets)
}

/// The characters of each shared string. The table goes on in the records that follow its own.
fn string_lengths<'s>(mut records: impl Iterator<Item = (u16, &'s [u8])>) -> Vec<usize> {
    let mut data = records.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let mut continued = records.take_while(|(kind, _)| *kind == CONTINUE).map(|(_, data)| data);
    let mut lengths = Vec::new();
    let mut read_one = || {
        if data.is_empty() {
            data = continued.next()?;
        }
        let (mut left, flags) = (number(data, 0, 2), number(data, 2, 1));
        lengths.push(left);
        let (run_size, extra_size) = (if flags & 8 == 0 { 0 } else { 2 }, flags & 4);
        let mut trailing = 4 * number(data, 3, run_size) + number(data, 3 + run_size, extra_size);
        data = data.get(3 + run_size + extra_size..).unwrap_or_default();
        let mut width = 1 + (flags & 1);
        while data.len() / width < left {
            left -= data.len() / width;
            let (flags, rest) = continued.next()?.split_first()?;
            (width, data) = (1 + usize::from(flags & 1), rest);
        }
        data = &data[left * width..];
        while data.len() < trailing {
            trailing -= data.len();
            data = continued.next()?;
        }
        data = &data[trailing..];
        Some(())
    };
    while read_one().is_some() {}
    lengths
}
