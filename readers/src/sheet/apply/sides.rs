//! The sides of a match as any layout tells of them, before their names are people.

use duelbook_domain::names::loose_key;
use duelbook_messages::{Message, msg};

use super::cells::{is_blank, label};
use super::lists;
use crate::collector::Collector;
use crate::ranking::Seat;
use crate::sheet::words::{is_draw, is_drawn_flag};
use crate::text::{shortened, yes_or_no};

pub(super) struct Side<'t> {
    /// In a row per match, the number that the reading gives it.
    pub number: usize,
    /// An empty name is a guest's.
    pub names: Vec<&'t str>,
    /// What all its seats have.
    pub seat: Seat,
}

impl<'t> Side<'t> {
    pub(super) fn of(name: &'t str, seat: Seat) -> Self {
        Self { number: 0, names: vec![name], seat }
    }
}

/// Seats get their people last, so that a skipped row names nobody new.
pub(super) fn seated(sides: Vec<Side>, found: &mut Collector) -> Result<Vec<Seat>, Message> {
    let mut seats = Vec::new();
    for Side { number, names, mut seat } in sides {
        // No label of the sheet's has a control character.
        seat.team = seat.team.or((names.len() > 1).then(|| format!("\n{number}")));
        for name in names {
            let person = (!name.is_empty()).then(|| found.person(None, name)).transpose()?;
            seats.push(Seat { person, ..seat.clone() });
        }
    }
    Ok(seats)
}

/// Marks the sides that a `winner` cell names: a player, a team, several of them, or a draw.
/// Marks none if some name is not at the table.
pub(super) fn mark_winners(cell: &str, sides: &mut [Side]) -> Result<(), Message> {
    let key = |name: &&str| loose_key(&name[..name.floor_char_boundary(lists::MOST_BYTES)]);
    let keys = Vec::from_iter(sides.iter().map(|it| Vec::from_iter(it.names.iter().map(key))));
    let sides_of = |name: &str| {
        let (key, team, is_drawn) = (loose_key(name), Some(label(name)), is_draw(name));
        let is_meant = |at: &usize| keys[*at].contains(&key) || sides[*at].seat.team == team;
        let meant = (0..sides.len()).filter(|at| is_drawn || is_meant(at));
        Some(Vec::from_iter(meant)).filter(|it| !it.is_empty())
    };
    let listed = || lists::names(cell, true).into_iter().map(sides_of).collect::<Option<Vec<_>>>();
    let winners = sides_of(cell).or_else(|| Some(listed()?.concat())).filter(|it| !it.is_empty());
    let winners = winners.ok_or_else(|| msg!("read-unknown-winner", name = shortened(cell)))?;
    winners.into_iter().for_each(|at| sides[at].seat.winner = true);
    Ok(())
}

/// Reads the `winner` cell in the row of the side `own`, and tells whether it is a no.
pub(super) fn read_winner(cell: &str, own: usize, sides: &mut [Side]) -> Result<bool, Message> {
    // A player may be called Tak or Victoria.
    let is_name = cell.len() > 1 && sides.iter().any(|it| it.names[0].eq_ignore_ascii_case(cell));
    match yes_or_no(cell).filter(|_| !is_name) {
        _ if is_blank(cell) => {}
        Some(false) => return Ok(true),
        Some(true) => sides[own].seat.winner = true,
        None => match mark_winners(cell, sides) {
            Err(_) if is_drawn_flag(cell) => sides[own].seat.winner = true,
            marked => marked?,
        },
    }
    Ok(false)
}
