//! Spreadsheets. A `file` becomes grids, `propose` gives each grid a reading unless the caller
//! has one, and `apply` turns grids and readings into plays.

mod apply;
mod faults;
mod file;
mod grid;
mod propose;
mod side_header;
mod words;

pub(crate) use self::file::is_workbook;
use self::file::{Workbook, delimited};
use self::grid::Grid;
use self::propose::Proposal;
use crate::collector::Collector;
use crate::text::{quoted, shortened};
use crate::{DecimalMark, Format, History, Options, ReadError, Reading, Sheet};

/// How many rows below the header a [`Sheet`] shows.
const ROWS_SHOWN: usize = 6;
const COLUMNS_SHOWN: usize = 100;

pub(crate) fn read_delimited(text: &str, options: &Options) -> Result<History, ReadError> {
    let (grid, separator) = delimited::split(text, options)?;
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
    let first = *grids.first().ok_or_else(|| ReadError::new("The file has no filled cell."))?;
    let mut chosen = Vec::new();
    for (grid, proposal) in grids.iter().zip(readings(&grids, options)?) {
        match proposal {
            Some(proposal) => chosen.push((*grid, proposal)),
            None => found.warn(grid.place("all rows"), "No header with a `date` column: not read."),
        }
    }
    if chosen.is_empty() {
        let refusal = propose::header::missing(first, &options.columns);
        return Err(refusal.showing(vec![shown(first, Vec::new())]));
    }
    let sheets = chosen.iter().map(|(grid, proposal)| shown(grid, proposal.readings()));
    let sheets: Vec<Sheet> = sheets.collect();
    let settled = chosen.into_iter().map(|(grid, proposal)| {
        let reading = proposal.settled(&mut found).map_err(|error| in_sheet(grid, error))?;
        Ok((grid, reading))
    });
    let settled: Result<Vec<(&Grid, Reading)>, ReadError> = settled.collect();
    match settled.and_then(|settled| apply::all(&settled, options, usual_mark, &mut found)) {
        Ok(()) => Ok(History { sheets, ..found.finish(options) }),
        Err(refusal) => Err(refusal.showing(sheets)),
    }
}

/// For each grid the caller's reading, else the proposed one, or none if it holds no matches.
fn readings(grids: &[&Grid], options: &Options) -> Result<Vec<Option<Proposal>>, ReadError> {
    let is_for =
        |reading: &Reading, grid: &Grid| reading.sheet.is_none() || reading.sheet == grid.name;
    if let Some(stray) =
        options.readings.iter().find(|it| !grids.iter().any(|grid| is_for(it, grid)))
    {
        let name = quoted(stray.sheet.as_deref().unwrap_or_default());
        let detail = format!("`reading` is for a sheet {name}, which is not among those read.");
        return Err(ReadError::asking_for("reading", detail));
    }
    let proposed = grids.iter().zip(propose::all(grids, options));
    let chosen = proposed.map(|(grid, proposal)| {
        let given = options.readings.iter().find(|reading| is_for(reading, grid));
        let given = given.map(|reading| Reading { sheet: grid.shown_name(), ..reading.clone() });
        given.map(Proposal::certain).or(proposal)
    });
    Ok(chosen.collect())
}

fn shown(grid: &Grid, readings: Vec<Reading>) -> Sheet {
    const MOST_ROWS: usize = propose::header::TITLE_ROWS + ROWS_SHOWN;
    let header = readings.first().map_or(0, |reading| reading.header_row);
    let above = grid.rows().take(MOST_ROWS).filter(|row| row.number() <= header).count();
    let top = grid.rows().take(above + ROWS_SHOWN).map(|row| {
        let width = row.cells().next_back().map_or(0, |(column, _)| column + 1).min(COLUMNS_SHOWN);
        (row.number(), (0..width).map(|column| shortened(row.get(column))).collect())
    });
    Sheet { name: grid.shown_name(), top: top.collect(), readings }
}

/// Says which of a workbook's sheets a refusal is about.
fn in_sheet(grid: &Grid, error: ReadError) -> ReadError {
    match grid.shown_name() {
        Some(name) => error.reworded(|cause| {
            format!("Sheet {name}: {cause} To import another sheet alone, set `sheet`.")
        }),
        None => error,
    }
}
