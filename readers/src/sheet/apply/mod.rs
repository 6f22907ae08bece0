//! Applies readings to grids. It guesses nothing about layout or columns, and refuses a reading
//! that does not fit its sheet.

mod cells;
mod checks;
mod column_per_match;
mod column_per_player;
mod crosstable;
pub(super) mod fit;
pub(super) mod gaps;
mod grouping;
pub(super) mod lists;
mod notation;
mod opponents;
mod row_per_match;
mod row_per_seat;
mod running;
mod scores;
mod sides;
mod summaries;
mod table;

use duelbook_messages::msg;

pub(super) use self::cells::is_blank;
use self::cells::{Cells, label};
use self::notation::Notation;
pub(super) use self::running::rises;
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
        let table = Table::new(grid, reading);
        if let Some(detail) = fit::misfit(&table) {
            return Err(in_sheet(grid, ReadError::asking_for("reading", detail)));
        }
        warn_of_hidden(&table, found);
        let is_turned = reading.layout == Layout::ColumnPerMatch;
        let sheet = is_turned.then(|| column_per_match::turn(&table, options, found));
        turned.push(sheet.transpose().map_err(|error| in_sheet(grid, error))?);
    }
    let tables = sheets.iter().zip(&turned).map(|(sheet, turned)| match turned {
        Some((grid, reading)) => Table::new(grid, reading),
        None => Table::new(sheet.grid, &sheet.reading),
    });
    let tables: Vec<Table> = tables.collect();
    for (table, _) in tables.iter().zip(sheets).filter(|(_, sheet)| !sheet.is_export) {
        fit::check_sheet(table, options).map_err(|error| in_sheet(table.grid, error))?;
    }
    let notation = Notation::settle(&tables, options, usual_mark, found)?;
    for (table, sheet) in tables.iter().zip(sheets) {
        let (scores, seen) = (options.scores, Default::default());
        read(Cells { sheet, table, notation, options, scores, seen }, found)
            .map_err(|error| in_sheet(table.grid, error))?;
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

fn read(mut cells: Cells, found: &mut Collector) -> Result<(), ReadError> {
    let Cells { table, sheet, .. } = cells;
    let needs_telling = table.layout == Layout::ColumnPerPlayer || sheet.scores_before.is_some();
    if cells.scores.is_none() && needs_telling {
        cells.scores = scores::settle(&cells)?;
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
    if sheet.is_export { Ok(()) } else { checks::of_plays(&cells, read_before, found) }
}

fn warn_of_hidden(table: &Table, found: &mut Collector) {
    let grid = table.grid;
    for column in grid.hidden_columns.iter().filter(|it| table.role_of(**it) == Role::Ignore) {
        let column = table.header.name_of(*column);
        found.warn(grid.place(msg!("read-place-column", column)), msg!("read-hidden-column"));
    }
    if let [first, ..] = table.left_out {
        let reason = msg!("read-hidden-rows-left-out", count = table.left_out.len());
        found.warn(grid.place(msg!("read-place-row", row = first)), reason);
    }
}
