//! A column per match is a column per player, once the sheet is turned on its side.

use super::summaries::Sums;
use super::table::Table;
use crate::collector::Collector;
use crate::sheet::grid::{Grid, Row};
use crate::sheet::header::is_date;
use crate::sheet::words::{GAME, WINNER, is_no_name, says_only};
use crate::{DecimalMark, Layout, Meaning, Options, ReadError, Reading, Role, limits, numbers};

pub(super) fn turn(
    table: &Table,
    options: &Options,
    found: &mut Collector,
) -> Result<(Grid, Reading), ReadError> {
    let label = |row| table.cell(row, Role::Player);
    let names_games = |row| says_only(label(row), GAME);
    let above = table.grid.rows().take_while(|row| row.number() < table.header.number());
    let games = above.filter(|row| names_games(*row));
    let rows: Vec<Row> = [table.header].into_iter().chain(games).chain(table.rows()).collect();
    if rows.len() > limits::COLUMNS {
        let most = limits::COLUMNS;
        return Err(ReadError::new(format!(
            "With a column per match, a sheet has at most {most} rows."
        )));
    }
    // A date that nobody has a score under is an evening still to come.
    let is_played = |column: &usize| table.rows().any(|row| !row.get(*column).is_empty());
    let columns: Vec<usize> = table.columns_of(Role::DateInHeader).filter(is_played).collect();

    // Headers such as "Round 1" only tell the matches apart.
    let is_dated = columns.iter().any(|column| is_date(table.header.get(*column)));
    let mut meanings: Vec<Meaning> = vec![if is_dated { Role::Date } else { Role::Table }.into()];
    let mut sums = Sums::default();
    for row in &rows[1..] {
        let number = |it: &usize| Some((*it, numbers::score(row.get(*it), DecimalMark::Point)?));
        let scores: Vec<(usize, f64)> = columns.iter().filter_map(number).collect();
        let values: Vec<_> = scores.iter().map(|(column, it)| (*column, Ok(Some(*it)))).collect();
        let name = label(*row);
        let is_player = options.has_player(name)
            || !name.is_empty()
                && !scores.is_empty()
                && !is_no_name(name)
                && !sums.are_summed_up_by(&values);
        let role = match options.columns.meaning_of(name) {
            Some(meaning) => meaning.role,
            None if is_player => Role::PlayerInHeader,
            None if names_games(*row) => Role::Game,
            None if says_only(name, WINNER) => Role::Winner,
            None => {
                let reason = "It is not taken for a player's row.";
                scores.iter().take(1).for_each(|_| found.warn(table.place(*row), reason));
                Role::Ignore
            }
        };
        if role == Role::PlayerInHeader {
            scores.into_iter().for_each(|(column, score)| sums.add(column, score));
        }
        meanings.push(role.into());
    }
    let names: Vec<&str> =
        ["date"].into_iter().chain(rows[1..].iter().map(|it| label(*it))).collect();
    let turned = table.grid.turned(&rows, &names, &columns)?;
    Ok((turned, Reading::new(None, Layout::ColumnPerPlayer, 0, meanings)))
}
