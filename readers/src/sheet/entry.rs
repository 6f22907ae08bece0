//! Reading the cells that both layouts have.

use std::rc::Rc;

use chrono::{NaiveDate, NaiveTime};
use duelbook_domain::names;

use super::Table;
use super::grid::Row;
use super::header::Role;
use super::notation::Notation;
use crate::collector::{Collector, Draft, Game, Id, not_a_date};
use crate::dates::Written;
use crate::numbers::{self, Number};
use crate::ranking::Seat;
use crate::text::{quoted, yes_or_no};

/// A table, and all that is needed to read its cells.
pub(super) struct Cells<'t> {
    pub table: &'t Table<'t>,
    pub notation: Notation,
    /// The game of rows that name none.
    pub game: &'t str,
}

/// When a match was played, and of what.
#[derive(Clone)]
pub(super) struct Occasion {
    pub played_on: NaiveDate,
    pub time: Option<NaiveTime>,
    pub game: Rc<Game>,
}

impl<'t> Cells<'t> {
    pub(super) fn get(&self, row: Row<'t>, role: Role) -> &'t str {
        self.table.header.cell(row, role)
    }

    pub(super) fn occasion(&self, row: Row<'t>, found: &mut Collector) -> Result<Occasion, String> {
        let text = self.get(row, Role::Date);
        let written = Written::parse(text).ok_or_else(|| not_a_date(text))?;
        let played_on = written.date(self.notation.order).ok_or_else(|| {
            format!("The date {} has day and month in the other order.", quoted(text))
        })?;
        let title = Some(self.get(row, Role::Game)).filter(|title| !title.is_empty());
        let game = found.game(title.unwrap_or(self.game), None)?;
        Ok(Occasion { played_on, time: written.time, game })
    }

    /// The `match` value, if there is one.
    pub(super) fn label(&self, row: Row<'t>) -> Option<String> {
        Some(label(self.get(row, Role::Match))).filter(|label| !label.is_empty())
    }

    pub(super) fn score(&self, text: &str) -> Result<Option<f64>, String> {
        if is_blank(text) {
            return Ok(None);
        }
        let unreadable = || format!("The score {} is not a number within ±10¹².", quoted(text));
        numbers::score(text, self.notation.decimal).map(Some).ok_or_else(unreadable)
    }

    /// An unquoted separator moves every later cell into the wrong column.
    pub(super) fn check_width(&self, row: Row) -> Result<(), String> {
        let width = self.table.header.row.width();
        match row.cells().next_back() {
            Some((column, _)) if width > 0 && column >= width => Err(format!(
                "Row {} has more cells than the header. Put quotes around a cell with a separator.",
                row.number()
            )),
            _ => Ok(()),
        }
    }

    /// The play that these rows make.
    pub(super) fn draft(
        &self,
        rows: &[Row<'t>],
        label: Option<String>,
        occasion: Occasion,
        seats: Vec<Seat>,
    ) -> Result<Draft<'t>, String> {
        let filled =
            |role| rows.iter().map(move |row| self.get(*row, role)).filter(|c| !c.is_empty());
        let mut counts = true;
        for cell in filled(Role::Counts) {
            let unreadable = || format!("`counts` is {}, neither yes nor no.", quoted(cell));
            counts &= yes_or_no(cell).ok_or_else(unreadable)?;
        }
        let is_alone = counts && seats.len() == 1;
        let warning = is_alone.then(|| "It has one player only, so standings leave it out.".into());
        Ok(Draft {
            id: label.map(Id::SheetLabel),
            played_on: occasion.played_on,
            time: occasion.time,
            game: occasion.game,
            seats,
            highest_wins: true,
            counts,
            location: filled(Role::Location).next().unwrap_or(""),
            notes: filled(Role::Notes).next().unwrap_or(""),
            warnings: warning.into_iter().collect(),
        })
    }
}

pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// A match's or a team's label, the same in any case and whether it is saved as `1` or `1,0`.
pub(super) fn label(cell: &str) -> String {
    match Number::parse(cell) {
        Some(Number::Certain(value, _)) if value.fract() == 0.0 && value.abs() < 1e15 => {
            (value + 0.0).to_string()
        }
        Some(_) => cell.replace(',', "."),
        None => names::key(cell),
    }
}

/// Marks the seats that a `winner` cell names: a player, a team, several of them, or a draw.
/// Gives false if some name is not at the table.
pub(super) fn mark_winners(cell: &str, players: &[&str], seats: &mut [Seat]) -> bool {
    const DRAW: [&str; 7] = ["draw", "tie", "tied", "unentschieden", "remis", "pareggio", "patta"];
    let players: Vec<String> = players.iter().map(|name| names::key(name)).collect();
    let mut mark = |name: &str| {
        let (key, team) = (names::key(name), Some(label(name)));
        let mut is_seated = false;
        for (player, seat) in players.iter().zip(seats.iter_mut()) {
            let is_meant = *player == key || seat.team == team || DRAW.contains(&key.as_str());
            seat.winner |= is_meant;
            is_seated |= is_meant;
        }
        is_seated
    };
    if cell.len() > 2_000 {
        return false;
    }
    mark(cell) || {
        let joined = [" and ", " und ", " e ", " i "].iter();
        let list = joined.fold(names::key(cell), |list, word| list.replace(word, ","));
        let mut parts =
            list.split([',', ';', '&', '+', '/']).map(str::trim).filter(|p| !p.is_empty());
        parts.next().is_some_and(&mut mark) && parts.all(mark)
    }
}

pub(super) fn unknown_winner(cell: &str) -> String {
    format!("The winner {} is not one of the players.", quoted(cell))
}
