use std::ops::{Index, IndexMut};

use duelbook_messages::{Message, arguments, msg};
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
    type Error = Message;

    fn try_from(seat: Seat) -> Result<Self, Message> {
        let player = Self::BOTH.get(seat).copied();
        player.ok_or_else(|| msg!("dark-arts-no-such-seat", seat))
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        player.0
    }
}

arguments!(Player);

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
