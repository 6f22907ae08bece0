//! Reading the cells that all layouts have.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use duelbook_domain::{House, Wins, names};
use duelbook_messages::{Message, msg};

use super::notation::Notation;
use super::sides::{self, Side};
use super::table::Table;
use crate::collector::{Collector, Draft, Game, not_a_date};
use crate::dates::{When, Written};
use crate::keys::Id;
use crate::numbers::{self, Number, less_currency};
use crate::ranking::{self, Seat};
use crate::sheet::faults;
use crate::sheet::grid::Row;
use crate::sheet::settle::Standing;
use crate::text::{is_like_uuid, shortened, yes_or_no};
use crate::{Layout, Meaning, Options, Role, Scores};

/// A table, and all that is needed to read its cells.
pub(super) struct Cells<'t> {
    pub sheet: &'t Standing<'t>,
    pub table: &'t Table<'t>,
    pub notation: Notation,
    pub options: &'t Options,
    /// What the sheet's numbers are, by the option or as the club has said before.
    pub scores: Option<Scores>,
    /// For the hash of each play's cells so far, the number of the last row that had them.
    pub seen: RefCell<HashMap<u64, u32>>,
}

/// When a match was played, and of what.
#[derive(Clone)]
pub(super) struct Occasion {
    pub when: When,
    pub game: Rc<Game>,
}

/// A row's date, or why it has none.
type Dated = Result<When, Message>;

/// The last date that a row has had, for the rows below it that leave theirs empty.
#[derive(Default)]
pub(super) struct DateAbove(Option<Dated>);

impl DateAbove {
    /// The row's own date. With none, it is the one above if the row `is_match`.
    pub(super) fn date<'t>(&mut self, cells: &Cells<'t>, row: Row<'t>, is_match: bool) -> Dated {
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

    /// By the row's cell, or in a sheet without dates by the option.
    pub(super) fn own_date(&self, row: Row<'t>) -> Dated {
        if let Some(date) = self.options.date.filter(|_| !self.table.has(Role::Date)) {
            return Ok(date.into());
        }
        let text = self.get(row, Role::Date);
        let written = Written::parse_in(text, self.options.year).ok_or_else(|| not_a_date(text))?;
        written
            .when(self.notation.order, self.notation.zone)
            .ok_or_else(|| msg!("read-date-in-other-order", text = shortened(text)))
    }

    pub(super) fn occasion(
        &self,
        row: Row<'t>,
        when: Dated,
        found: &mut Collector,
    ) -> Result<Occasion, Message> {
        let when = when?;
        let title = Some(self.get(row, Role::Game)).filter(|title| !title.is_empty());
        let title = title.or(self.options.game.as_deref()).unwrap_or("");
        let game = match self.is_exported(row) {
            true => found.exported_game(title)?,
            false => found.game(title, None)?,
        };
        Ok(Occasion { when, game })
    }

    /// Whether the row is one of Duelbook's own export, whose names and titles are what they say.
    fn is_exported(&self, row: Row<'t>) -> bool {
        self.sheet.is_export && is_like_uuid(self.get(row, Role::Match))
    }

    /// The `match` value, if there is one.
    pub(super) fn label(&self, row: Row<'t>) -> Option<String> {
        Some(label(self.get(row, Role::Match))).filter(|label| !label.is_empty())
    }

    pub(super) fn score(&self, text: &str) -> Result<Option<f64>, Message> {
        // Under a player's name, "n/a" does not tell whether they played at all.
        let is_seated = self.table.layout != Layout::ColumnPerPlayer;
        if is_blank(text) || is_seated && text.eq_ignore_ascii_case("n/a") {
            return Ok(None);
        }
        if self.scores == Some(Scores::Places) {
            return self.rank(Some(text));
        }
        let unreadable = || msg!("read-bad-score", text = shortened(text));
        let number = if self.sheet.is_confirmed { less_currency(text) } else { text.into() };
        numbers::score(&number, self.notation.decimal).map(Some).ok_or_else(unreadable)
    }

    pub(super) fn rank(&self, cell: Option<&str>) -> Result<Option<f64>, Message> {
        let unreadable = |cell| msg!("read-bad-rank", text = shortened(cell));
        let rank =
            |it| numbers::rank(it).or(numbers::ordinal(it).filter(|_| self.sheet.is_confirmed));
        cell.map(|cell| rank(cell).ok_or_else(|| unreadable(cell))).transpose()
    }

    /// Whether the row's cells are what they seem: in their own columns, and no errors.
    pub(super) fn check(&self, row: Row<'t>) -> Result<(), Message> {
        let header = self.table.header;
        // An unquoted separator moves every later cell into the wrong column.
        if header.width() > 0 && row.cells().any(|(column, _)| column >= header.width()) {
            return Err(msg!("read-row-too-wide", row = row.number()));
        }
        let may_be_fault = |column| match self.table.role_of(column) {
            Role::Ignore | Role::Notes | Role::Location => false,
            Role::Game | Role::Player => !self.is_exported(row),
            _ => true,
        };
        let mut cells = row.cells().filter(|(column, _)| may_be_fault(*column));
        cells.try_for_each(|(column, cell)| faults::check(header.get(column), cell))
    }

    /// The play that these rows make.
    pub(super) fn draft(
        &self,
        rows: &[Row<'t>],
        occasion: Occasion,
        sides: Vec<Side>,
        found: &mut Collector,
    ) -> Result<Draft<'t>, Message> {
        let mut seats = sides::seated(sides, found)?;
        if self.scores == Some(Scores::Places) {
            seats.iter_mut().for_each(|seat| seat.rank = seat.rank.or(seat.score.take()));
        }
        let filled =
            |role| rows.iter().map(move |row| self.get(*row, role)).filter(|c| !c.is_empty());
        let mut counts = true;
        for cell in filled(Role::Counts) {
            let unreadable = || msg!("read-bad-counts", text = shortened(cell));
            counts &= yes_or_no(cell).ok_or_else(unreadable)?;
        }
        let is_alone = counts && seats.len() == 1;
        let is_unscored = |it: &Seat| it.score == Some(0.0) && !it.winner && it.rank.is_none();
        let is_together =
            self.options.titles.get(&occasion.game.loose_key) == Some(&Wins::Together);
        // The sides that only their scores can place.
        let sides = ranking::sides(&seats, 1.0);
        let open = sides.iter().filter(|side| !side.winner && side.rank.is_none());
        let (scored, open) = (open.clone().filter(|it| it.cost.is_some()).count(), open.count());
        let warning = if is_alone {
            Some(msg!("read-one-player"))
        } else if counts && seats.len() > 2 && seats.iter().all(is_unscored) {
            Some(msg!("read-all-zero"))
        } else if self.sheet.is_export || is_together || scored == 0 || scored == open {
            None
        } else if sides.len() == 2 {
            counts = false;
            Some(msg!("read-duel-half-scored"))
        } else {
            Some(msg!("read-score-missing"))
        };
        let twice = self.earlier_copy(rows, &occasion, &seats).filter(|_| counts);
        let twice = twice.map(|row| msg!("read-same-as-row", row));
        Ok(Draft {
            id: rows.first().and_then(|row| self.label(*row)).map(Id::SheetLabel),
            when: occasion.when,
            game: occasion.game,
            seats,
            wins: self.options.wins(),
            marks_winners: self.table.has(Role::Winner) || self.table.has(Role::Result),
            may_be_misread: !self.sheet.is_export,
            counts,
            location: filled(Role::Location).next().unwrap_or(""),
            notes: filled(Role::Notes).next().unwrap_or(""),
            roles: Vec::new(),
            minutes: None,
            warnings: warning.into_iter().chain(twice).collect(),
        })
    }

    /// The last row of an earlier play whose cells are all the same. Without scores, a rematch
    /// often is, so only the play right above is then suspected.
    fn earlier_copy(&self, rows: &[Row], occasion: &Occasion, seats: &[Seat]) -> Option<u32> {
        let (first, last) = (rows.first()?.number(), rows.last()?.number());
        let mut hash = DefaultHasher::new();
        (occasion.when.date, occasion.when.time, &occasion.game.key).hash(&mut hash);
        let cells = rows.iter().flat_map(|row| row.cells());
        cells.filter(|it| self.table.role_of(it.0) != Role::Date).for_each(|it| it.hash(&mut hash));
        let earlier = self.seen.borrow_mut().insert(hash.finish(), last)?;
        let is_scored = seats.iter().any(|seat| seat.score.is_some());
        (!self.table.grid.is_turned && (is_scored || earlier + 1 == first)).then_some(earlier)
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

/// German and Polish keep the English names.
pub(super) fn house_named(cell: &str) -> Option<House> {
    match names::key(cell).as_str() {
        "grifondoro" | "gryffondor" => Some(House::Gryffindor),
        "tassorosso" | "tassofrasso" | "poufsouffle" => Some(House::Hufflepuff),
        "corvonero" | "serdaigle" => Some(House::Ravenclaw),
        "serpeverde" | "serpentard" => Some(House::Slytherin),
        english => english.parse().ok(),
    }
}
