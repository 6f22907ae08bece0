//! A row per seat with an `opponent` column. A match has one row, or one for each of its two seats.

use std::collections::{HashMap, VecDeque};

use chrono::NaiveDate;
use duelbook_domain::names;
use duelbook_messages::{Message, msg};

use super::cells::{Cells, DateAbove, Occasion};
use super::lists::is_nobody;
use super::row_per_seat::{name_rows, side};
use super::sides::{Side, read_winner};
use crate::collector::{Collector, Draft};
use crate::keys::Id;
use crate::ranking::Seat;
use crate::sheet::grid::Row;
use crate::sheet::words::is_drawn_flag;
use crate::text::{shortened, yes_or_no};
use crate::{ReadError, Role, limits};

/// The date, the game, the label, a player and their opponent.
type Pairing = (NaiveDate, String, Option<String>, String, String);

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let mut matches: Vec<(Vec<Row>, Result<Occasion, Message>)> = Vec::new();
    let mut waiting: HashMap<Pairing, VecDeque<usize>> = HashMap::new();
    let mut above = DateAbove::default();
    for row in cells.table.rows() {
        let [own, other] = [Role::Player, Role::Opponent].map(|it| names::key(cells.get(row, it)));
        let occasion = cells.occasion(row, above.date(cells, row, !other.is_empty()), found);
        if let Ok(Occasion { when, game }) = &occasion {
            let pairing = |own, other| (when.date, game.key.clone(), cells.label(row), own, other);
            let mirror = waiting.get_mut(&pairing(other.clone(), own.clone()));
            // Two games of the same pair may each have one row, by whoever won or began.
            let is_mirror = |index: &usize| !contradicts(cells, matches[*index].0[0], row);
            let mirror = mirror.and_then(|it| it.remove(it.iter().take(20).position(is_mirror)?));
            if let Some(index) = mirror {
                matches[index].0.push(row);
                continue;
            }
            waiting.entry(pairing(own, other)).or_default().push_back(matches.len());
        }
        matches.push((vec![row], occasion));
        limits::check(matches.len(), limits::PLAYS, "plays")?;
    }
    let is_mirrored = 2 * matches.iter().filter(|it| it.0.len() == 2).count() >= matches.len();
    for (rows, occasion) in matches {
        let mut draft = occasion.and_then(|occasion| draft(cells, &rows, occasion, found));
        if let (Ok(draft), true) = (&mut draft, is_mirrored && rows.len() == 1) {
            draft.warnings.push(msg!("read-opponent-disagrees"));
        }
        found.add(cells.table.grid.place(name_rows(&rows)), draft)?;
    }
    Ok(())
}

/// Whether the rows of two players who name each other tell of different games.
fn contradicts<'t>(cells: &Cells<'t>, one: Row<'t>, other: Row<'t>) -> bool {
    let score = |row, role| cells.score(cells.get(row, role)).ok().flatten();
    let differs = |own, opposed| {
        let scores = score(own, Role::Score).zip(score(opposed, Role::OpponentScore));
        scores.is_some_and(|(own, as_opponent)| own != as_opponent)
    };
    let has_won = |row| yes_or_no(cells.get(row, Role::Winner)) == Some(true);
    let are_level =
        score(one, Role::Score).is_some() && score(one, Role::Score) == score(other, Role::Score);
    differs(one, other) || differs(other, one) || has_won(one) && has_won(other) && !are_level
}

fn draft<'t>(
    cells: &Cells<'t>,
    rows: &[Row<'t>],
    occasion: Occasion,
    found: &mut Collector,
) -> Result<Draft<'t>, Message> {
    rows.iter().try_for_each(|row| cells.check(*row))?;
    let players = [Role::Player, Role::Opponent].map(|role| cells.get(rows[0], role));
    if players.iter().any(|name| is_nobody(name)) {
        return Err(msg!("read-not-two-players"));
    }
    let unwritten = || Ok(Side::of(players[1], Seat::default()));
    let opposed = rows.get(1).map_or_else(unwritten, |row| side(cells, *row, false));
    let mut sides = [side(cells, rows[0], false)?, opposed?];
    let mut is_no = false;
    for (own, row) in rows.iter().enumerate() {
        let other = &mut sides[1 - own].seat;
        other.score = other.score.or(cells.score(cells.get(*row, Role::OpponentScore))?);
        is_no = read_winner(cells.get(*row, Role::Winner), own, &mut sides)?;
    }
    if let ([Side { seat: own, .. }, Side { seat: other, .. }], [row]) = (&mut sides, rows) {
        // Beside an equal score, a no may also be a draw.
        let (cell, are_level) =
            (cells.get(*row, Role::Winner), own.score.is_some() && own.score == other.score);
        other.winner |= is_no && (!are_level || cell.starts_with(['l', 'L']));
        other.winner |= is_drawn_flag(cell) && !players.contains(&cell);
        other.rank = own.rank.map(|rank| 3.0 - rank.min(2.0));
        let is_decided = own.winner || other.winner || own.rank.is_some();
        if own.score.is_some() && other.score.is_none() && !is_decided {
            return Err(msg!("read-opponent-without-result", name = shortened(players[1])));
        }
    }
    let draft = cells.draft(rows, occasion, sides.into(), found)?;
    Ok(Draft { id: draft.id.map(Id::repeating), ..draft })
}
