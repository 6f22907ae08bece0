//! Applies readings to grids. It guesses nothing about layout or columns, and refuses a reading
//! that does not fit its sheet.

mod cells;
mod checks;
mod column_per_match;
mod column_per_player;
mod crosstable;
pub(super) mod fit;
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

use duelbook_messages::msg;

use self::cells::Cells;
pub(super) use self::cells::is_blank;
use self::cells::label;
use self::notation::Notation;
pub(super) use self::scores::is_ranking;
pub(super) use self::table::Table;
use super::in_sheet;
use super::settle::Standing;
use crate::collector::Collector;
use crate::{DecimalMark, Layout, Options, ReadError, Remark, Role, SettledBy};

/// `usual_mark` is the decimal mark that the format implies, where nothing else decides.
pub(super) fn all(
    sheets: &[&Standing],
    options: &Options,
    usual_mark: Option<DecimalMark>,
    found: &mut Collector,
) -> Result<(), ReadError> {
    let mut turned = Vec::new();
    for Standing { grid, reading, .. } in sheets {
        let prepared = Table::new(grid, reading).and_then(|table| {
            fit::check_columns(&table)?;
            warn_of_hidden(&table, found);
            let is_turned = reading.layout == Layout::ColumnPerMatch;
            is_turned.then(|| column_per_match::turn(&table, options, found)).transpose()
        });
        turned.push(prepared.map_err(|error| in_sheet(grid, error))?);
    }
    let tables = sheets.iter().zip(&turned).map(|(sheet, turned)| {
        let (grid, reading) =
            turned.as_ref().map_or((sheet.grid, &sheet.reading), |it| (&it.0, &it.1));
        let table = Table::new(grid, reading)?;
        if !sheet.is_export {
            fit::check_sheet(&table, options).map_err(|error| in_sheet(grid, error))?;
        }
        Ok(table)
    });
    let tables = tables.collect::<Result<Vec<Table>, ReadError>>()?;
    let notation = Notation::settle(&tables, options, usual_mark, found)?;
    for (table, sheet) in tables.iter().zip(sheets) {
        let cells = Cells {
            table,
            notation,
            options,
            scores: options.scores,
            is_confirmed: sheet.settled_by != Some(SettledBy::Headers),
            is_export: sheet.is_export,
            seen: Default::default(),
        };
        read(cells, sheet, found).map_err(|error| in_sheet(table.grid, error))?;
    }
    // A reading under which no play can be read is not worth remembering.
    let is_confirmed = sheets.iter().any(|it| it.settled_by != Some(SettledBy::Headers));
    match found.skipped() {
        all @ [Remark { place, reason }, ..] if is_confirmed && found.plays().is_empty() => {
            let count = all.len();
            let detail = msg!("read-mostly-unreadable", count, all = count, place, detail = reason);
            Err(ReadError::asking_for("reading", detail))
        }
        _ => Ok(()),
    }
}

fn read(mut cells: Cells, sheet: &Standing, found: &mut Collector) -> Result<(), ReadError> {
    let table = cells.table;
    let needs_telling = table.layout == Layout::ColumnPerPlayer || sheet.scores_before.is_some();
    if cells.scores.is_none() && needs_telling {
        cells.scores = scores::settle(&cells, sheet.scores_before)?;
    }
    let read_before = found.plays().len();
    match table.layout {
        Layout::RowPerSeat if table.has(Role::Opponent) => opponents::read(&cells, found)?,
        Layout::RowPerSeat => row_per_seat::read(&cells, found)?,
        Layout::RowPerMatch => row_per_match::read(&cells, found)?,
        Layout::ColumnPerPlayer | Layout::ColumnPerMatch => column_per_player::read(&cells, found)?,
        Layout::Crosstable => crosstable::read(&cells, found)?,
        Layout::Ignore => {}
    }
    checks::of_plays(&cells, sheet.scores_before, read_before, found)
}

fn warn_of_hidden(table: &Table, found: &mut Collector) {
    let grid = table.grid;
    for column in grid.hidden_columns.iter().filter(|it| table.role_of(**it) == Role::Ignore) {
        let place = grid.place_of_column(*column, table.header.get(*column));
        found.warn(place, msg!("read-hidden-column"));
    }
    if let [first, ..] = table.left_out {
        let count = table.left_out.len();
        let reason = msg!("read-hidden-rows-left-out", count);
        found.warn(grid.place(msg!("read-place-row", row = first)), reason);
    }
}
