//! A round as it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Entrant, Place};
use crate::{House, Outcome};

/// Who was paired with whom. An entrant who is named nowhere in it had not yet entered.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Round {
    pub published: bool,
    pub tables: Vec<Table>,
    /// Empty in a knockout, whose byes follow from the bracket.
    pub byes: Vec<Entrant>,
    pub excused: Vec<Entrant>,
    /// Also those who had withdrawn. A round robin and a knockout seat them all the same, and
    /// their opponents get a walkover.
    pub absent: Vec<Entrant>,
    /// Of a draft that was paired by the standings: where each entrant stood then.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub paired_by: Vec<i64>,
}

/// One table of a round.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    /// In seat order. Empty in a knockout, where `fixture` says who plays.
    pub players: Vec<Entrant>,
    /// Whether an organiser seated it.
    pub by_hand: bool,
    /// The table's index in [`Progress::bracket`](super::Progress::bracket).
    pub fixture: Option<usize>,
    /// For a game that is played in houses, the house of each player who has not forfeited.
    pub houses: Vec<House>,
    /// The house of each player before anybody forfeited, which may be on a slip. Empty until then.
    pub dealt: Vec<House>,
    pub forfeits: Vec<Entrant>,
    /// The players whose games the owner has let stand, although the bracket no longer brings
    /// them here.
    pub standing: Vec<Entrant>,
    /// In the order of entry, without voided ones. They are stored as matches, not with the table.
    #[serde(skip)]
    pub games: Vec<TableGame>,
}

/// A match at a table.
#[derive(Debug, Clone, PartialEq)]
pub struct TableGame {
    pub(super) players: Vec<Entrant>,
    /// `None` while it is being played.
    pub(super) places: Option<Vec<Place>>,
    /// The stand-ins that its outcome rests on.
    assumed: Vec<String>,
}

impl TableGame {
    /// `players` is in seat order. A game that is still on has no `outcome`.
    pub fn new(players: Vec<Entrant>, outcome: Option<&Outcome>) -> Self {
        let places = outcome.map(|outcome| {
            let sides = outcome.sides.iter().enumerate();
            let places = sides.flat_map(|(index, side)| {
                let score = side.score.map_or(0.0, |score| score.0);
                let entrants = side.seats.iter().filter_map(|&seat| players.get(seat));
                entrants.map(move |&entrant| Place { entrant, side: index, rank: side.rank, score })
            });
            places.collect()
        });
        let assumed = outcome.map(|outcome| outcome.assumed.clone()).unwrap_or_default();
        Self { players, places, assumed }
    }

    pub fn set_outcome(&mut self, outcome: Option<&Outcome>) {
        *self = Self::new(std::mem::take(&mut self.players), outcome);
    }
}

impl super::Tournament {
    /// The stand-ins that any of its games rests on, sorted by name.
    pub fn assumed(&self) -> Vec<String> {
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        let names = tables.flat_map(|table| &table.games).flat_map(|game| &game.assumed);
        BTreeSet::from_iter(names).into_iter().cloned().collect()
    }
}

impl Round {
    pub(super) fn publish(&mut self) {
        self.published = true;
        self.paired_by.clear();
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = Entrant> {
        self.tables.iter().flat_map(|table| &table.players).copied()
    }

    /// Everyone who is named in it.
    pub(super) fn named(&self) -> impl Iterator<Item = Entrant> {
        self.seated().chain(self.byes.iter().chain(&self.excused).chain(&self.absent).copied())
    }
}

impl Table {
    pub(super) fn of(players: Vec<Entrant>) -> Self {
        Self { players, ..Self::default() }
    }

    /// Its players, less those who have forfeited.
    pub(super) fn present(&self) -> Vec<Entrant> {
        self.players.iter().copied().filter(|player| !self.forfeits.contains(player)).collect()
    }
}
