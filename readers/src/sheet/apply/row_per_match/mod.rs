//! A row per match, with the players' names in the cells.

mod finishers;
mod verdict;

use std::collections::HashSet;

use duelbook_domain::names;
use duelbook_messages::{Message, msg};

use self::verdict::Verdicts;
use super::cells::{Cells, DateAbove, house_named, is_blank, label};
use super::{lists, summaries};
use crate::collector::{Collector, Draft, check_seat_count};
use crate::keys::Id;
use crate::ranking::Seat;
use crate::sheet::grid::Row;
use crate::text::{shortened, yes_or_no};
use crate::{ReadError, Role};

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let sides = cells.table.sides(&[Role::Player, Role::Players]);
    let verdicts = Verdicts::new(cells.table, &sides);
    let at_commas = commas_part_names(cells, found);
    let mut above = DateAbove::default();
    for row in cells.table.rows() {
        let (names, seats, numbers) = Default::default();
        let company = Company { cells, row, at_commas, names, seats, sides: numbers }.read(&sides);
        let is_match = company.as_ref().is_ok_and(|company| company.names.len() >= 2);
        let when = above.date(cells, row, is_match);
        let draft = cells.check(row).and(when).and_then(|when| {
            if let Some(label) = summaries::label_in(cells, row) {
                return Err(summaries::marked_by(label));
            }
            let occasion = cells.occasion(row, when, found)?;
            let mut company = company?;
            verdicts.apply(&occasion.game, &mut company)?;
            let draft = cells.draft(&[row], cells.label(row), occasion, company.seated(found)?)?;
            Ok(Draft { id: draft.id.map(Id::repeating), ..draft })
        });
        found.add(cells.table.place(row), draft)?;
    }
    Ok(())
}

/// Those at one table. A seat gets its person last, so that a skipped row names nobody new.
struct Company<'c, 't> {
    cells: &'c Cells<'t>,
    row: Row<'t>,
    /// Whether a comma parts two names in a column that usually holds one.
    at_commas: bool,
    /// Empty for a guest.
    names: Vec<&'t str>,
    seats: Vec<Seat>,
    /// For each seat, the number of its side in the sheet.
    sides: Vec<usize>,
}

impl<'t> Company<'_, 't> {
    /// Seats one side, each of whose seats is `like` this one.
    fn add(&mut self, side: usize, names: &[&'t str], mut like: Seat) -> Result<(), Message> {
        check_seat_count(self.seats.len() + names.len())?;
        // No label of the sheet's has a control character.
        like.team = like.team.or((names.len() > 1).then(|| format!("\n{side}")));
        self.names.extend(names);
        self.seats.resize(self.names.len(), like);
        self.sides.resize(self.names.len(), side);
        Ok(())
    }

    fn of_side(&mut self, side: usize) -> impl Iterator<Item = &mut Seat> {
        let seats = self.seats.iter_mut().zip(&self.sides);
        seats.filter_map(move |(seat, own)| (*own == side).then_some(seat))
    }

    /// The numbers of the sides that have a seat, in the order of the sheet.
    fn side_numbers(&self) -> Vec<usize> {
        let mut numbers = self.sides.clone();
        numbers.dedup();
        numbers
    }

    /// The number of the side that has this player.
    fn side_of(&self, name: &str) -> Option<usize> {
        let key = names::loose_key(name);
        Some(self.sides[self.names.iter().position(|own| names::loose_key(own) == key)?])
    }

    fn seated(mut self, found: &mut Collector) -> Result<Vec<Seat>, Message> {
        if self.seats.is_empty() {
            return Err(msg!("read-no-players"));
        }
        for (seat, name) in self.seats.iter_mut().zip(self.names) {
            seat.person = (!name.is_empty()).then(|| found.person(None, name)).transpose()?;
        }
        Ok(self.seats)
    }

    fn read(mut self, sides: &[u8]) -> Result<Self, Message> {
        sides.iter().try_for_each(|side| self.seat_side(*side, sides.len() > 2))?;
        // Two sides that carry one label have both chosen that team, and still play each other.
        let are_alike = self.seats.iter().all(|seat| seat.team == self.seats[0].team);
        if self.side_numbers().len() == 2 && are_alike {
            let seats = self.seats.iter_mut().zip(&self.sides);
            seats.for_each(|(seat, side)| seat.team = Some(format!("\n{side}")));
        }
        self.seat_list(sides.last().map_or(1, |last| usize::from(*last) + 1))?;
        finishers::read(&mut self)?;
        Ok(self)
    }

    fn seat_side(&mut self, side: u8, of_many: bool) -> Result<(), Message> {
        let Self { cells, row, .. } = *self;
        let mut names = Vec::new();
        for (role, at_commas) in [(Role::Player, self.at_commas), (Role::Players, true)] {
            let columns = cells.table.columns_of(role.of_side(side));
            names.extend(columns.flat_map(|column| lists::names(row.get(column), at_commas)));
        }
        let given =
            |role: Role| Some(cells.get(row, role.of_side(side))).filter(|cell| !is_blank(cell));
        let typed = given(Role::Score).filter(|cell| *cell == "0" || !lists::is_nobody(cell));
        let (score, rank) = (cells.score(typed.unwrap_or(""))?, cells.rank(given(Role::Rank))?);
        // An empty seat often has a score of 0.
        if names.is_empty() && score.is_some_and(|score| score != 0.0) {
            names.push("");
        }
        let winner = given(Role::Winner).map(|cell| {
            yes_or_no(cell).ok_or_else(|| msg!("read-bad-win-flag", text = shortened(cell)))
        });
        let winner = winner.transpose()?.unwrap_or(false);
        let (team, house) =
            (given(Role::Team).map(label), given(Role::House).and_then(house_named));
        let team = team.or(house.filter(|_| of_many).map(|house| house.id().into()));
        self.add(side.into(), &names, Seat { score, rank, winner, team, house, person: None })
    }

    /// Seats `Players` as the sides from `first` on, with the scores that stand beside their names
    /// or in `Scores`.
    fn seat_list(&mut self, first: usize) -> Result<(), Message> {
        let Self { cells, row, .. } = *self;
        for (number, side) in (first..).zip(lists::sides(cells.get(row, Role::Players))) {
            let score = cells.score(side.score.unwrap_or(""))?;
            self.add(number, &side.names, Seat { score, ..Seat::default() })?;
        }
        let cell = cells.get(row, Role::Scores);
        if is_blank(cell) {
            return Ok(());
        }
        let (items, sides) = (lists::score_items(cell), self.side_numbers());
        let unfit = || msg!("read-scores-do-not-fit", text = shortened(cell));
        let mut scored = HashSet::new();
        for (index, item) in items.iter().enumerate() {
            let (name, score) = lists::name_and_score(item).ok_or_else(unfit)?;
            let side = match name {
                "" => sides.get(index).copied().filter(|_| items.len() == sides.len()),
                _ => lists::names(name, true).first().and_then(|name| self.side_of(name)),
            };
            let (side, score) =
                (side.filter(|side| scored.insert(*side)).ok_or_else(unfit)?, cells.score(score)?);
            self.of_side(side).for_each(|seat| seat.score = score);
        }
        if scored.len() == sides.len() { Ok(()) } else { Err(unfit()) }
    }
}

/// "Ines, Pavel" are two where either also stands alone or on the comma's other side. Otherwise it
/// may be "Carlsen, Magnus". The same goes for a line break.
fn commas_part_names(cells: &Cells, found: &mut Collector) -> bool {
    let table = cells.table;
    let (mut before, mut after, mut alone, mut example) =
        (HashSet::new(), HashSet::new(), HashSet::new(), None);
    let roles = &[Role::Player, Role::Place, Role::Winner, Role::Loser];
    let named = table.rows().flat_map(|row| table.cells_in(row, roles).map(move |it| (row, it)));
    for (row, cell) in named {
        match cell.split_once([',', '\n']) {
            Some((_, rest)) if rest.contains([',', '\n']) => return true,
            Some((first, second)) => {
                before.insert(first.trim());
                after.insert(second.trim());
                example.get_or_insert((row, cell));
            }
            None => drop(alone.insert(cell)),
        }
    }
    let are_two = table.has(Role::Players)
        || before.iter().any(|name| after.contains(name) || alone.contains(name))
        || after.iter().any(|name| alone.contains(name));
    if let Some((row, cell)) = example.filter(|_| !are_two) {
        let reason = msg!("read-one-name-or-two", text = shortened(cell));
        found.warn(table.place(row), reason);
    }
    are_two
}
