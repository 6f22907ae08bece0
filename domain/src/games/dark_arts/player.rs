use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Seat;

/// A seat that exists. It indexes a pair, and is displayed as `seat 0`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Seat", into = "Seat")]
pub(crate) struct Player(Seat);

impl Player {
    pub const BOTH: [Self; 2] = [Self(0), Self(1)];

    pub fn seat(self) -> Seat {
        self.0
    }

    pub fn opponent(self) -> Self {
        Self(1 - self.0)
    }
}

impl TryFrom<Seat> for Player {
    type Error = String;

    fn try_from(seat: Seat) -> Result<Self, String> {
        let player = Self::BOTH.get(seat).copied();
        player.ok_or_else(|| format!("There is no seat {seat}: a duel has seats 0 and 1."))
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        player.0
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[player.0]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player.0]
    }
}
