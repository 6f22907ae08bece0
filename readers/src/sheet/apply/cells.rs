//! Reading the cells that all layouts have.

use std::rc::Rc;

use duelbook_domain::{House, names};

use super::notation::Notation;
use super::table::Table;
use crate::collector::{Collector, Draft, Game, not_a_date};
use crate::dates::{When, Written};
use crate::keys::Id;
use crate::numbers::{self, Number};
use crate::ranking::Seat;
use crate::sheet::faults;
use crate::sheet::grid::Row;
use crate::sheet::words::{is_draw, spelling};
use crate::text::{quoted, yes_or_no};
use crate::{Meaning, Options, Role, Scores};

/// A table, and all that is needed to read its cells.
pub(super) struct Cells<'t> {
    pub table: &'t Table<'t>,
    pub notation: Notation,
    pub options: &'t Options,
}

/// When a match was played, and of what.
#[derive(Clone)]
pub(super) struct Occasion {
    pub when: When,
    pub game: Rc<Game>,
}

/// The last date that a row has had, for the rows below it that leave theirs empty.
#[derive(Default)]
pub(super) struct DateAbove(Option<Result<When, String>>);

impl DateAbove {
    /// The row's own date. With none, it is the one above if the row `is_match`.
    pub(super) fn date<'t>(
        &mut self,
        cells: &Cells<'t>,
        row: Row<'t>,
        is_match: bool,
    ) -> Result<When, String> {
        let own = cells.own_date(row);
        if !cells.get(row, Role::Date).is_empty() {
            return self.0.insert(own).clone();
        }
        self.0.clone().filter(|_| is_match).unwrap_or(own)
    }
}

impl<'t> Cells<'t> {
    pub(super) fn get(&self, row: Row<'t>, meaning: impl Into<Meaning>) -> &'t str {
        self.table.cell(row, meaning)
    }

    /// The columns that are left out, though the caller has not said so, with their headers.
    pub(super) fn unread_columns(&self) -> impl Iterator<Item = (usize, &'t str)> {
        let named: Vec<String> = self.options.columns.0.iter().map(|it| spelling(&it.1)).collect();
        self.table.header.cells().filter(move |(column, header)| {
            self.table.role_of(*column) == Role::Ignore && !named.contains(&spelling(header))
        })
    }

    /// By the row's cell, or in a sheet without dates by the option.
    pub(super) fn own_date(&self, row: Row<'t>) -> Result<When, String> {
        if let Some(date) = self.options.date.filter(|_| !self.table.has(Role::Date)) {
            return Ok(date.into());
        }
        let text = self.get(row, Role::Date);
        let written = Written::parse_in(text, self.options.year).ok_or_else(|| not_a_date(text))?;
        written.when(self.notation.order, self.notation.zone).ok_or_else(|| {
            format!("The date {} has day and month in the other order.", quoted(text))
        })
    }

    pub(super) fn occasion(
        &self,
        row: Row<'t>,
        when: When,
        found: &mut Collector,
    ) -> Result<Occasion, String> {
        let title = Some(self.get(row, Role::Game)).filter(|title| !title.is_empty());
        let game = found.game(title.or(self.options.game.as_deref()).unwrap_or(""), None)?;
        Ok(Occasion { when, game })
    }

    /// The `match` value, if there is one.
    pub(super) fn label(&self, row: Row<'t>) -> Option<String> {
        Some(label(self.get(row, Role::Match))).filter(|label| !label.is_empty())
    }

    pub(super) fn score(&self, text: &str) -> Result<Option<f64>, String> {
        if is_blank(text) {
            return Ok(None);
        }
        if self.options.scores == Some(Scores::Places) {
            return self.rank(Some(text));
        }
        let unreadable = || format!("The score {} is not a number within ±10¹².", quoted(text));
        numbers::score(text, self.notation.decimal).map(Some).ok_or_else(unreadable)
    }

    pub(super) fn rank(&self, cell: Option<&str>) -> Result<Option<f64>, String> {
        let unreadable = |cell| format!("The rank {} is no place from 1 up.", quoted(cell));
        cell.map(|cell| numbers::rank(cell).ok_or_else(|| unreadable(cell))).transpose()
    }

    /// Whether the row's cells are what they seem: in their own columns, and no errors.
    pub(super) fn check(&self, row: Row) -> Result<(), String> {
        let header = self.table.header;
        // An unquoted separator moves every later cell into the wrong column.
        if row
            .cells()
            .next_back()
            .is_some_and(|(column, _)| header.width() > 0 && column >= header.width())
        {
            return Err(format!(
                "Row {} has more cells than the header. Put quotes around a cell with a separator.",
                row.number()
            ));
        }
        let is_read = |column| {
            !matches!(self.table.role_of(column), Role::Ignore | Role::Notes | Role::Location)
        };
        let mut cells = row.cells().filter(|(column, _)| is_read(*column));
        cells.try_for_each(|(column, cell)| faults::check(header.get(column), cell))
    }

    /// The play that these rows make.
    pub(super) fn draft(
        &self,
        rows: &[Row<'t>],
        label: Option<String>,
        occasion: Occasion,
        mut seats: Vec<Seat>,
    ) -> Result<Draft<'t>, String> {
        if self.options.scores == Some(Scores::Places) {
            seats.iter_mut().for_each(|seat| seat.rank = seat.rank.or(seat.score.take()));
        }
        let filled =
            |role| rows.iter().map(move |row| self.get(*row, role)).filter(|c| !c.is_empty());
        let mut counts = true;
        for cell in filled(Role::Counts) {
            let unreadable = || format!("`counts` is {}, neither yes nor no.", quoted(cell));
            counts &= yes_or_no(cell).ok_or_else(unreadable)?;
        }
        let is_alone = counts && seats.len() == 1;
        let is_unscored =
            |seat: &Seat| seat.score == Some(0.0) && !seat.winner && seat.rank.is_none();
        let warning = if is_alone {
            Some("It has one player only, so standings leave it out.".into())
        } else {
            (counts && seats.len() > 2 && seats.iter().all(is_unscored))
                .then(|| "Every score is 0, so all share the win. Was it played?".into())
        };
        Ok(Draft {
            id: label.map(Id::SheetLabel),
            when: occasion.when,
            game: occasion.game,
            seats,
            wins: self.options.wins(),
            marks_winners: self.table.has(Role::Winner) || self.table.has(Role::Result),
            counts,
            location: filled(Role::Location).next().unwrap_or(""),
            notes: filled(Role::Notes).next().unwrap_or(""),
            warnings: warning.into_iter().collect(),
        })
    }
}

pub(in crate::sheet) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// A match's or a team's label, the same in any case and whether it is saved as `1` or `1,0`.
pub(in crate::sheet) fn label(cell: &str) -> String {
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
    let players: Vec<String> = players.iter().map(|name| names::loose_key(name)).collect();
    let mut mark = |name: &str| {
        let (key, team) = (names::loose_key(name), Some(label(name)));
        let (is_drawn, mut is_seated) = (is_draw(name), false);
        for (player, seat) in players.iter().zip(seats.iter_mut()) {
            let is_meant = *player == key || seat.team == team || is_drawn;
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

/// A warning, if scores decide the match and only some have one. A team's may stand on any seat.
pub(super) fn missing_score(seats: &[Seat]) -> Option<String> {
    let losers = || seats.iter().filter(|seat| !seat.winner && seat.rank.is_none());
    let has_score = |seat: &Seat| {
        let is_mate = |other: &&Seat| seat.team.is_some() && other.team == seat.team;
        seat.score.is_some() || seats.iter().filter(is_mate).any(|mate| mate.score.is_some())
    };
    (losers().any(has_score) && !losers().all(has_score))
        .then(|| "A player has no score, and is ranked last.".into())
}

pub(super) fn unknown_winner(cell: &str) -> String {
    format!("The winner {} is not one of the players.", quoted(cell))
}

/// German and Polish keep the English names.
pub(super) fn house_named(cell: &str) -> Option<House> {
    if cell.len() > 40 {
        return None;
    }
    match names::key(cell).as_str() {
        "grifondoro" | "gryffondor" => Some(House::Gryffindor),
        "tassorosso" | "tassofrasso" | "poufsouffle" => Some(House::Hufflepuff),
        "corvonero" | "serdaigle" => Some(House::Ravenclaw),
        "serpeverde" | "serpentard" => Some(House::Slytherin),
        english => english.parse().ok(),
    }
}
