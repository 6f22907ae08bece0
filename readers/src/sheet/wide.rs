//! The wide layout: a row per match, and a column of scores per player.

use super::Table;
use super::entry::{Cells, is_blank, mark_winners, unknown_winner};
use super::grid::Row;
use super::header::{Role, listed};
use crate::collector::{Collector, Draft, check_seat_count};
use crate::limits::COLUMNS;
use crate::ranking::Seat;
use crate::text::{quoted, shortened};
use crate::{DecimalMark, ReadError, numbers};

/// What the cells of one column hold.
#[derive(Debug, Default, Clone, Copy)]
struct Content {
    has_score: bool,
    texts: usize,
}

/// The player of each column. A column of text alone is no player's.
pub(super) fn players<'g>(
    table: &Table<'g>,
    found: &mut Collector,
) -> Result<Vec<Option<&'g str>>, ReadError> {
    let header = &table.header;
    let contents = contents(table);
    let (texts, names): (Vec<_>, Vec<_>) = (header.others.iter())
        .partition(|(column, _)| !contents[*column].has_score && contents[*column].texts > 0);
    let of_seat = [Role::Score, Role::Rank, Role::Team, Role::House];
    let may_be_long = of_seat.iter().any(|role| header.has(*role))
        || names.is_empty()
        || texts.iter().any(|(column, _)| names.len() == 1 || is_like_players(table, *column));
    if may_be_long {
        return Err(ReadError::new(format!(
            "None of {} is known as the player. For a row per seat, name it with \
             `columns=player:HEADER`. For a row per match, with a column of scores per player, \
             leave other columns out with `columns=ignore:HEADER`.",
            listed(header.row)
        )));
    }

    for (_, name) in texts {
        let place = table.grid.place(&format!("column {}", shortened(name)));
        found.warn(place, "It holds no scores, so it is not taken for a player.");
    }
    let is_nameless =
        |column: &usize| contents[*column].has_score && header.row.get(*column).is_empty();
    for column in (0..COLUMNS).filter(is_nameless) {
        let place = table.grid.place(&format!("column {}", column + 1));
        found.warn(place, "It holds numbers but has no header, so it is not read.");
    }
    let mut players = vec![None; COLUMNS];
    for (column, name) in names {
        players[column] = Some(name);
    }
    Ok(players)
}

fn contents(table: &Table) -> Vec<Content> {
    let mut contents = vec![Content::default(); COLUMNS];
    for (column, cell) in table.rows().flat_map(Row::cells).filter(|(_, cell)| !is_blank(cell)) {
        let content = &mut contents[column];
        if !content.has_score {
            content.has_score = numbers::score(cell, DecimalMark::Point).is_some();
            content.texts += 1;
        }
    }
    contents
}

/// Whether most rows share their date and game with the row above, but not this column's text.
fn is_like_players(table: &Table, column: usize) -> bool {
    let occasion = |row| [Role::Date, Role::Game].map(|role| table.header.cell(row, role));
    let pairs = table.rows().zip(table.rows().skip(1));
    let seat_mates = pairs.filter(|(above, row)| {
        occasion(*above) == occasion(*row) && above.get(column) != row.get(column)
    });
    table.rows().all(|row| !row.get(column).is_empty())
        && 2 * seat_mates.count() >= table.rows().count()
}

/// The name and the score of each player who took part.
pub(super) fn seats<'g>(
    row: Row<'g>,
    players: &[Option<&'g str>],
) -> impl Iterator<Item = (&'g str, &'g str)> {
    let filled = row.cells().filter(|(_, cell)| !is_blank(cell));
    filled.filter_map(|(column, score)| Some((players[column]?, score)))
}

pub(super) fn read<'t>(
    cells: &Cells<'t>,
    players: &[Option<&'t str>],
    found: &mut Collector,
) -> Result<(), ReadError> {
    for row in cells.table.rows() {
        let draft = draft(cells, row, players, found);
        found.add(cells.table.place(row), draft)?;
    }
    Ok(())
}

fn draft<'t>(
    cells: &Cells<'t>,
    row: Row<'t>,
    players: &[Option<&'t str>],
    found: &mut Collector,
) -> Result<Draft<'t>, String> {
    cells.check_width(row)?;
    let occasion = cells.occasion(row, found)?;
    let (names, scores): (Vec<&str>, Vec<&str>) = seats(row, players).unzip();
    check_seat_count(names.len())?;
    let seats = names.iter().zip(scores).map(|(name, score)| {
        let score =
            cells.score(score).map_err(|cause| format!("Column {}: {cause}", quoted(name)))?;
        Ok(Seat { person: Some(found.person(None, name)?), score, ..Seat::default() })
    });
    let mut seats = seats.collect::<Result<Vec<Seat>, String>>()?;
    let winner = cells.get(row, Role::Winner);
    if !is_blank(winner) && !mark_winners(winner, &names, &mut seats) {
        return Err(unknown_winner(winner));
    }
    cells.draft(&[row], cells.label(row), occasion, seats)
}
