use std::collections::HashMap;
use std::hash::Hash;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Points;
use super::exact::{MILLION, quotient};
use crate::{MAX_SEATS, Outcome};

/// One seat of a finished match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seating<P> {
    /// `None` for a guest.
    pub player: Option<P>,
    /// Seats with the same number are one side.
    pub side: u8,
    /// The side's. Lower is better, and only the order counts.
    pub rank: u8,
}

impl<P> Seating<P> {
    /// The seats of an outcome, taken by `players` in seat order.
    pub fn of(outcome: &Outcome, players: impl IntoIterator<Item = Option<P>>) -> Vec<Self> {
        let seatings = players.into_iter().enumerate().filter_map(|(seat, player)| {
            let side = outcome.sides.iter().position(|side| side.seats.contains(&seat))?;
            Some(Self { player, side: side as u8, rank: outcome.sides[side].rank as u8 })
        });
        seatings.collect()
    }

    /// Whether these seats played together against the game, and so held no contest.
    pub fn are_one_side(seats: &[Self]) -> bool {
        seats.iter().all(|seat| seat.side == seats[0].side)
    }
}

/// `won` is first place with some side ranked lower, `drawn` is all sides level, and `lost` is
/// anything else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Won,
    Drawn,
    Lost,
}

impl Finish {
    pub(super) fn of(rank: u8, best: u8, worst: u8) -> Self {
        if best == worst {
            Self::Drawn
        } else if rank == best {
            Self::Won
        } else {
            Self::Lost
        }
    }
}

/// How many matches ended each way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct WinLoss {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl WinLoss {
    pub(super) fn add(&mut self, finish: Finish) {
        self.played += 1;
        match finish {
            Finish::Won => self.won += 1,
            Finish::Drawn => self.drawn += 1,
            Finish::Lost => self.lost += 1,
        }
    }
}

/// The counted matches of a table, in order, at eight bytes a seat.
#[derive(Debug)]
pub struct Results<P> {
    pub(super) roster: Roster<P>,
    entries: Vec<Entry>,
    seat_counts: Vec<u8>,
    /// In millionths, by the player's number.
    pub(super) adjustments: HashMap<usize, i128>,
}

impl<P> Default for Results<P> {
    fn default() -> Self {
        let (roster, entries, seat_counts, adjustments) = Default::default();
        Self { roster, entries, seat_counts, adjustments }
    }
}

impl<P: Copy + Eq + Hash> Results<P> {
    /// Adds the next match, unless it has fewer than two sides. No player may sit in it twice.
    pub fn push(&mut self, seats: &[Seating<P>]) {
        if let Some(contest) = self.roster.seat(seats, &mut self.entries) {
            self.seat_counts.push(contest.0.len() as u8);
        }
    }

    /// Adds a bonus or a penalty to a player's points, after their best results have been chosen.
    /// It changes no record, no rating and no opponent's tie-break. The player has a row in the
    /// table even without a match.
    pub fn adjust(&mut self, player: P, points: Points) {
        let number = self.roster.number(player) as usize;
        *self.adjustments.entry(number).or_default() += i128::from(points.millionths);
    }

    /// The sum of a player's adjustments.
    pub fn adjustment(&self, player: &P) -> f64 {
        let number = self.roster.numbers.get(player);
        let sum = number.and_then(|number| self.adjustments.get(&(*number as usize)));
        sum.map_or(0.0, |sum| quotient(*sum, MILLION))
    }
}

impl<P> Results<P> {
    /// Everyone with a counted match or an adjustment.
    pub fn players(&self) -> &[P] {
        &self.roster.players
    }

    pub(super) fn contests(&self) -> impl Iterator<Item = Contest<'_>> {
        let mut rest = self.entries.as_slice();
        self.seat_counts
            .iter()
            .filter_map(move |count| rest.split_off(..usize::from(*count)))
            .map(Contest)
    }
}

/// Numbers players from 0 as they first appear, so that their sums can live in plain arrays.
#[derive(Debug)]
pub(super) struct Roster<P> {
    pub players: Vec<P>,
    numbers: HashMap<P, u32>,
}

impl<P> Default for Roster<P> {
    fn default() -> Self {
        Self { players: Vec::new(), numbers: HashMap::new() }
    }
}

impl<P: Copy + Eq + Hash> Roster<P> {
    /// Appends a match's seats to `entries`, if it is a contest at all.
    pub fn seat<'e>(
        &mut self,
        seats: &[Seating<P>],
        entries: &'e mut Vec<Entry>,
    ) -> Option<Contest<'e>> {
        if seats.len() > MAX_SEATS || Seating::are_one_side(seats) {
            return None;
        }
        let start = entries.len();
        entries.extend(seats.iter().map(|seat| Entry {
            number: seat.player.map_or(Entry::GUEST, |player| self.number(player)),
            side: seat.side,
            rank: seat.rank,
        }));
        entries[start..].sort_by_key(|entry| (entry.rank, entry.side));
        Some(Contest(&entries[start..]))
    }

    pub fn find(&self, player: &P) -> Option<usize> {
        self.numbers.get(player).map(|number| *number as usize)
    }

    fn number(&mut self, player: P) -> u32 {
        *self.numbers.entry(player).or_insert_with(|| {
            self.players.push(player);
            self.players.len() as u32 - 1
        })
    }
}

/// A [`Seating`] whose player has a number.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    number: u32,
    pub side: u8,
    pub rank: u8,
}

impl Entry {
    const GUEST: u32 = u32::MAX;

    pub fn player(&self) -> Option<usize> {
        (self.number != Self::GUEST).then_some(self.number as usize)
    }
}

/// The seats of one match of two sides or more, by rank and then by side.
#[derive(Debug, Clone, Copy)]
pub(super) struct Contest<'e>(pub &'e [Entry]);

impl<'e> Contest<'e> {
    /// The seats that share each rank, best first.
    pub fn levels(self) -> impl Iterator<Item = &'e [Entry]> {
        self.0.chunk_by(|a, b| a.rank == b.rank)
    }

    pub fn finish(self, rank: u8) -> Finish {
        Finish::of(rank, self.0[0].rank, self.0[self.0.len() - 1].rank)
    }
}

pub(super) fn sides(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.side == b.side)
}

/// The numbers of those who are not guests.
pub(super) fn members(entries: &[Entry]) -> impl Iterator<Item = usize> {
    entries.iter().filter_map(Entry::player)
}
