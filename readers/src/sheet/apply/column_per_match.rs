//! A column per match is a column per player, once the sheet is turned on its side.

use duelbook_messages::msg;

use super::table::Table;
use crate::collector::Collector;
use crate::sheet::grid::{Grid, Row};
use crate::sheet::header::is_date;
use crate::sheet::propose;
use crate::sheet::words::{GAME, says_only};
use crate::{Options, ReadError, Reading, Role, limits};

/// A reading says nothing of rows, so they are judged as the columns of a proposal are.
pub(super) fn turn(
    table: &Table,
    options: &Options,
    found: &mut Collector,
) -> Result<(Grid, Reading), ReadError> {
    let label = |row| table.cell(row, Role::Player);
    let above = table.grid.rows().take_while(|row| row.number() < table.header.number());
    let games = above.filter(|row| says_only(label(*row), GAME));
    let rows: Vec<Row> = [table.header].into_iter().chain(games).chain(table.rows()).collect();
    if rows.len() > limits::COLUMNS {
        return Err(ReadError::new(msg!("read-too-many-rows", limit = limits::COLUMNS)));
    }
    // A date that nobody has a score under is an evening still to come.
    let is_played = |column: &usize| table.rows().any(|row| !row.get(*column).is_empty());
    let columns: Vec<usize> = table.columns_of(Role::DateInHeader).filter(is_played).collect();

    // Headers such as "Round 1" only tell the matches apart.
    let is_dated = columns.iter().any(|column| is_date(table.header.get(*column)));
    let labels = rows[1..].iter().map(|row| label(*row));
    let names: Vec<&str> =
        [if is_dated { "date" } else { "round" }].into_iter().chain(labels).collect();
    let turned = table.grid.turned(&rows, &names, &columns)?;
    let mut reading = propose::reading(&turned, turned.row(0), options);
    for (at, row) in rows.iter().enumerate().skip(1) {
        if matches!(reading.role_of(at), Role::Ignore | Role::Unassigned) {
            reading.set(at, Role::Ignore);
            found.warn(table.place(*row), msg!("read-row-of-no-player"));
        }
    }
    Ok((turned, reading))
}
