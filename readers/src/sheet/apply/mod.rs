//! Applies readings to grids. It guesses nothing about layout or columns, and refuses a reading
//! that does not fit its sheet.

mod cells;
mod column_per_match;
mod column_per_player;
mod doubts;
mod fit;
mod grouping;
pub(super) mod lists;
mod notation;
mod opponents;
mod row_per_match;
mod row_per_seat;
mod running;
mod scores;
mod summaries;
mod table;
mod two_tables;
mod unread;

use self::cells::Cells;
pub(super) use self::cells::{is_blank, label};
use self::notation::Notation;
use self::table::Table;
use super::grid::Grid;
use super::in_sheet;
use crate::collector::Collector;
use crate::{DecimalMark, Layout, Options, ReadError, Reading, Role};

/// `usual_mark` is the decimal mark that the format implies, where nothing else decides.
pub(super) fn all(
    sheets: &[(&Grid, Reading)],
    options: &Options,
    usual_mark: Option<DecimalMark>,
    found: &mut Collector,
) -> Result<(), ReadError> {
    let mut turned = Vec::new();
    for (grid, reading) in sheets {
        let prepared = Table::new(grid, reading).and_then(|table| {
            fit::check_columns(&table)?;
            let is_turned = reading.layout == Layout::ColumnPerMatch;
            is_turned.then(|| column_per_match::turn(&table, options, found)).transpose()
        });
        turned.push(prepared.map_err(|error| in_sheet(grid, error))?);
    }
    let tables = sheets.iter().zip(&turned).map(|((grid, reading), turned)| {
        let (grid, reading) =
            turned.as_ref().map_or((*grid, reading), |(grid, reading)| (grid, reading));
        let table = Table::new(grid, reading)?;
        fit::check_sheet(&table, options).map_err(|error| in_sheet(grid, error))?;
        Ok(table)
    });
    let tables = tables.collect::<Result<Vec<Table>, ReadError>>()?;
    let notation = Notation::settle(&tables, options, usual_mark, found)?;
    for (table, (_, reading)) in tables.iter().zip(sheets) {
        let cells = Cells { table, notation, options };
        read(&cells, reading.layout, found).map_err(|error| in_sheet(table.grid, error))?;
    }
    Ok(())
}

fn read(cells: &Cells, layout: Layout, found: &mut Collector) -> Result<(), ReadError> {
    let (read_before, skipped_before) = (found.plays().len(), found.skipped().len());
    match layout {
        Layout::RowPerSeat if cells.table.has(Role::Opponent) => opponents::read(cells, found)?,
        Layout::RowPerSeat => row_per_seat::read(cells, found)?,
        Layout::RowPerMatch => row_per_match::read(cells, found)?,
        Layout::ColumnPerPlayer | Layout::ColumnPerMatch => column_per_player::read(cells, found)?,
    }
    let (read, skipped) = (&found.plays()[read_before..], &found.skipped()[skipped_before..]);
    let has_guessed_sides = matches!(layout, Layout::RowPerMatch | Layout::ColumnPerMatch)
        || cells.table.has(Role::Opponent);
    if has_guessed_sides || !cells.options.readings.is_empty() {
        fit::check_outcome(read, skipped)?;
    }
    doubts::check(cells, read_before, found)
}
