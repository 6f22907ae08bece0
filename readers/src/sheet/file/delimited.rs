//! CSV and its kin.

use std::borrow::Cow;
use std::io::Read;

use duelbook_messages::msg;

use crate::sheet::grid::{Grid, Usage};
use crate::sheet::header;
use crate::{ReadError, exported, limits};

/// Splits the text at whichever separator gives the tidiest table.
pub(in crate::sheet) fn split(text: &str) -> Result<(Grid, u8), ReadError> {
    let text: Cow<str> = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    };
    let start = &text[..text.floor_char_boundary(1 << 15)];
    let merit = |separator: &u8| {
        let mut grid = Grid::default();
        // The start may end inside a cell. The rows before it are enough to judge by.
        let _ = fill(&mut grid, start, *separator);
        header::tidiness(&grid)
    };
    let separator = (*b"|\t;,").into_iter().max_by_key(merit).unwrap_or(b',');
    let mut grid = Grid::default();
    fill(&mut grid, &text, separator)?;
    Ok((grid, separator))
}

fn fill(grid: &mut Grid, text: &str, separator: u8) -> Result<(), ReadError> {
    let mut reader = (csv::ReaderBuilder::new().delimiter(separator))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes().take(0));
    let (mut record, mut usage, mut number) = (csv::StringRecord::new(), Usage::default(), 0);
    loop {
        let start = reader.position().byte() as usize;
        reader.get_mut().set_limit(limits::ROW_BYTES as u64);
        let outcome = reader.read_record(&mut record);
        let source = text.get(start..reader.position().byte() as usize).unwrap_or("");
        let empty_lines = source.bytes().take_while(|byte| *byte == b'\n').count();
        number += 1 + empty_lines as u32;
        // The text is valid, so the parser fails only on a character that the limit has cut.
        let too_long = || msg!("read-row-too-long", row = number, limit = limits::ROW_BYTES);
        let has_row = outcome.ok().filter(|_| reader.get_ref().limit() > 0);
        if !has_row.ok_or_else(|| ReadError::new(too_long()))? {
            return Ok(());
        }
        limits::check(record.len(), 20 * limits::COLUMNS, "cells_in_one_row")?;
        for (column, cell) in record.iter().enumerate() {
            grid.push(number, column, &unwrapped(cell), &mut usage)?;
        }
        if !record.iter().all(|cell| is_well_quoted(cell, source)) {
            return Err(ReadError::new(msg!("read-quote-left-open", row = number)));
        }
        grid.end_line(number, record.len());
    }
}

/// The parser lets an open quote swallow the rows after it, and their plays with them.
fn is_well_quoted(cell: &str, source: &str) -> bool {
    !cell.contains('\n') || source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

/// Takes off quotes that followed a space, and the apostrophe that kept text from being a formula.
fn unwrapped(cell: &str) -> Cow<'_, str> {
    let inner = cell.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
    exported::unguarded(inner.unwrap_or(cell))
}
