//! A column per match is a column per player, once the sheet is turned on its side.

use super::table::Table;
use crate::collector::Collector;
use crate::sheet::grid::{Grid, Row};
use crate::sheet::propose;
use crate::sheet::words::{is_in, spelling};
use crate::{Options, ReadError, Reading, Role};

/// Labels of the one row above the dates that is read.
const GAME: &str = "game spiel gioco gra title titel";

pub(super) fn turn(
    table: &Table,
    options: &Options,
    found: &mut Collector,
) -> Result<(Grid, Reading), ReadError> {
    let label = |row| table.cell(row, Role::Player);
    let above = table.grid.rows().take_while(|row| row.number() < table.header.number());
    let games = above.filter(|row| is_in(GAME, &spelling(label(*row))));
    let rows: Vec<Row> = [table.header].into_iter().chain(games).chain(table.rows()).collect();
    if rows.len() > crate::limits::COLUMNS {
        return Err(ReadError::new(format!(
            "With a column per match, a sheet has at most {} rows.",
            crate::limits::COLUMNS
        )));
    }
    let names: Vec<&str> =
        ["date"].into_iter().chain(rows[1..].iter().map(|row| label(*row))).collect();
    // A date that nobody has a score under is an evening still to come.
    let is_played = |column: &usize| table.rows().any(|row| !row.get(*column).is_empty());
    let columns: Vec<usize> = table.columns_of(Role::DateInHeader).filter(is_played).collect();
    let turned = table.grid.turned(&rows, &names, &columns)?;
    let header = turned.row(0).ok_or_else(|| ReadError::new("The sheet has no header."))?;
    let reading = propose::of_turned(&turned, header, options).settled(found)?;
    Ok((turned, reading))
}
