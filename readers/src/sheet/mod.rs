//! Spreadsheets. A `file` becomes grids, and `settle` tells whether each has a reading that is
//! sure. If so, `apply` turns grids and readings into plays. If not, nothing is read, and the
//! caller is asked to confirm or change what `propose` makes of the cells.

mod apply;
mod faults;
mod file;
mod grid;
mod header;
mod memory;
mod propose;
mod settle;
mod words;

pub(crate) use self::file::is_workbook;
use duelbook_messages::msg;

use self::file::{Workbook, delimited};
use self::grid::Grid;
use self::settle::Standing;
use crate::collector::Collector;
use crate::text::shortened;
use crate::{DecimalMark, Format, History, Layout, Options, ReadError, Sheet};

/// How many rows below the header a [`Sheet`] shows.
const ROWS_SHOWN: usize = 6;
const COLUMNS_SHOWN: usize = 100;

pub(crate) fn read_delimited(text: &str, options: &Options) -> Result<History, ReadError> {
    let (grid, separator) = delimited::split(text)?;
    let found = Collector::new(if separator == b'\t' { Format::Tsv } else { Format::Csv });
    // Where the comma is the decimal mark, spreadsheets separate cells with something else.
    read(&[grid], options, (separator == b',').then_some(DecimalMark::Point), found)
}

pub(crate) fn read_workbook(file: &[u8], options: &Options) -> Result<History, ReadError> {
    let (book, format) = Workbook::open(file, options.sheet.as_deref())?;
    let mut found = Collector::new(format);
    book.warnings.into_iter().for_each(|remark| found.warn(remark.place, remark.reason));
    read(&book.grids, options, None, found)
}

fn read(
    grids: &[Grid],
    options: &Options,
    usual_mark: Option<DecimalMark>,
    mut found: Collector,
) -> Result<History, ReadError> {
    let grids: Vec<&Grid> = grids.iter().filter(|grid| grid.rows().next().is_some()).collect();
    if grids.is_empty() {
        return Err(ReadError::new(msg!("read-no-cells")));
    }
    let standings = settle::all(&grids, options)?;
    let sheets: Vec<Sheet> = standings.iter().map(shown).collect();
    if let Some((grid, question)) = standings.iter().find_map(|it| Some((it.grid, it.question()?)))
    {
        return Err(in_sheet(grid, question).showing(sheets));
    }
    let (unread, read): (Vec<&Standing>, Vec<&Standing>) =
        standings.iter().partition(|it| it.reading.layout == Layout::Ignore);
    for sheet in unread {
        found.warn(sheet.grid.place(msg!("read-place-all-rows")), msg!("read-sheet-not-read"));
    }
    match apply::all(&read, options, usual_mark, &mut found) {
        Ok(()) => {
            let confirmed = memory::to_keep(&standings, options);
            Ok(History { sheets, confirmed, ..found.finish(options) })
        }
        Err(refusal) => Err(refusal.showing(sheets)),
    }
}

fn shown(Standing { grid, reading, settled_by, open_columns, .. }: &Standing) -> Sheet {
    let above = grid.rows().take(header::TITLE_ROWS).filter(|it| it.number() <= reading.header_row);
    let top = grid.rows().take(above.count() + ROWS_SHOWN).map(|row| {
        let width = row.cells().next_back().map_or(0, |(column, _)| column + 1).min(COLUMNS_SHOWN);
        (row.number(), (0..width).map(|column| shortened(row.get(column))).collect())
    });
    Sheet {
        name: grid.shown_name(),
        top: top.collect(),
        reading: reading.clone(),
        settled_by: *settled_by,
        open_columns: open_columns.clone(),
        hidden_columns: grid.hidden_columns.iter().copied().collect(),
        hidden_rows: grid.hidden_rows_below(reading.header_row).len(),
    }
}

/// Says which of a workbook's sheets a refusal is about.
fn in_sheet(grid: &Grid, error: ReadError) -> ReadError {
    match grid.shown_name() {
        Some(name) => error.reworded(|cause| msg!("read-in-sheet", name, detail = cause)),
        None => error,
    }
}
