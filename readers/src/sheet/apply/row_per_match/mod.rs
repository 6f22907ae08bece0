//! A row per match, with the players' names in the cells.

mod finishers;
mod verdict;

use std::collections::HashSet;

use duelbook_domain::names;
use duelbook_messages::{Message, msg};

use self::verdict::Verdicts;
use super::cells::{Cells, DateAbove, house_named, is_blank, label};
use super::sides::Side;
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
        let company = Company { cells, row, at_commas, sides: Vec::new() }.read(&sides);
        let when = above.date(cells, row, company.as_ref().is_ok_and(|it| it.seat_count() >= 2));
        let draft = summaries::check(cells, row).and(cells.check(row)).and_then(|()| {
            let (occasion, mut company) = (cells.occasion(row, when, found)?, company?);
            verdicts.apply(&occasion.game, &mut company)?;
            if company.sides.is_empty() {
                return Err(msg!("read-no-players"));
            }
            let draft = cells.draft(&[row], occasion, company.sides, found)?;
            Ok(Draft { id: draft.id.map(Id::repeating), ..draft })
        });
        found.add(cells.table.place(row), draft)?;
    }
    Ok(())
}

/// Those at one table.
struct Company<'c, 't> {
    cells: &'c Cells<'t>,
    row: Row<'t>,
    /// Whether a comma parts two names in a column that usually holds one.
    at_commas: bool,
    /// Those that have a seat, in the order of the sheet.
    sides: Vec<Side<'t>>,
}

impl<'t> Company<'_, 't> {
    fn add(&mut self, number: usize, names: Vec<&'t str>, seat: Seat) -> Result<(), Message> {
        self.sides.extend((!names.is_empty()).then_some(Side { number, names, seat }));
        check_seat_count(self.seat_count())
    }

    fn seat_count(&self) -> usize {
        self.sides.iter().map(|side| side.names.len()).sum()
    }

    /// The index of the side that has this player.
    fn side_of(&self, name: &str) -> Option<usize> {
        let key = names::loose_key(name);
        self.sides.iter().position(|it| it.names.iter().any(|own| names::loose_key(own) == key))
    }

    fn read(mut self, sides: &[u8]) -> Result<Self, Message> {
        sides.iter().try_for_each(|side| self.seat_side(*side, sides.len() > 2))?;
        // Two sides that carry one label have both chosen that team, and still play each other.
        if matches!(&self.sides[..], [one, other] if one.seat.team == other.seat.team) {
            self.sides.iter_mut().for_each(|side| side.seat.team = None);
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
        let given = |it: Role| Some(cells.get(row, it.of_side(side))).filter(|it| !is_blank(it));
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
        let house = given(Role::House).and_then(house_named);
        let team =
            given(Role::Team).map(label).or(house.filter(|_| of_many).map(|it| it.id().into()));
        self.add(side.into(), names, Seat { score, rank, winner, team, house, person: None })
    }

    /// Seats `Players` as the sides from `first` on, with the scores that stand beside their names
    /// or in `Scores`.
    fn seat_list(&mut self, first: usize) -> Result<(), Message> {
        let Self { cells, row, .. } = *self;
        for (number, side) in (first..).zip(lists::sides(cells.get(row, Role::Players))) {
            let score = cells.score(side.score.unwrap_or(""))?;
            self.add(number, side.names, Seat { score, ..Seat::default() })?;
        }
        let cell = cells.get(row, Role::Scores);
        if is_blank(cell) {
            return Ok(());
        }
        let (items, count) = (lists::score_items(cell), self.sides.len());
        let unfit = || msg!("read-scores-do-not-fit", text = shortened(cell));
        let mut scored = HashSet::new();
        for (index, item) in items.iter().enumerate() {
            let (name, score) = lists::name_and_score(item).ok_or_else(unfit)?;
            let side = match name {
                "" => Some(index).filter(|_| items.len() == count),
                _ => lists::names(name, true).first().and_then(|name| self.side_of(name)),
            };
            let side = side.filter(|side| scored.insert(*side)).ok_or_else(unfit)?;
            self.sides[side].seat.score = cells.score(score)?;
        }
        if scored.len() == count { Ok(()) } else { Err(unfit()) }
    }
}

/// "Ines, Pavel" are two where either also stands alone or on the comma's other side. Otherwise it
/// may be "Carlsen, Magnus". The same goes for all else that is [`lists::UNSURE`].
fn commas_part_names(cells: &Cells, found: &mut Collector) -> bool {
    let table = cells.table;
    let (mut before, mut after, mut alone, mut example) =
        (HashSet::new(), HashSet::new(), HashSet::new(), None);
    let roles = &[Role::Player, Role::Place, Role::Winner, Role::Loser];
    let named = table.rows().flat_map(|row| table.cells_in(row, roles).map(move |it| (row, it)));
    for (row, cell) in named {
        match lists::UNSURE.iter().find_map(|it| cell.split_once(it)) {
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
        found.warn(table.place(row), msg!("read-one-name-or-two", text = shortened(cell)));
    }
    are_two
}
