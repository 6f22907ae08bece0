use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::Card;
use super::player::Player;
use crate::Seat;

/// A finished round: one stun.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsRound)]
pub struct Round {
    /// From 1.
    pub round: usize,
    /// The seat that dealt the stun.
    pub winner: Seat,
    pub stunned: Seat,
    /// Whether the players stated the result by hand.
    pub declared: bool,
    /// The seat that opened the round. Null if it was declared.
    #[schema(required)]
    pub first: Option<Seat>,
    /// The stuns that each seat has dealt, this one included.
    pub stuns: Vec<usize>,
    /// What each seat did. Empty if the round was declared.
    pub seats: Vec<RoundSeat>,
}

/// What one seat did in a round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsRoundSeat)]
pub struct RoundSeat {
    pub seat: Seat,
    pub turns: u32,
    /// Spaces that the opponent was pushed back. Surplus attack does not count.
    pub pushed: u32,
    /// Spaces won back with health. Surplus health does not count.
    pub healed: u32,
    /// In order of id.
    pub bought: Vec<Purchase>,
}

/// The copies of one design that a seat bought.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsPurchase)]
pub struct Purchase {
    pub card: String,
    pub copies: u32,
}

/// What one player has done so far in the current round.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deeds {
    pub turns: u32,
    pub pushed: u32,
    pub healed: u32,
    pub bought: BTreeMap<Card, u32>,
}

impl Deeds {
    pub fn summary(&self, player: Player) -> RoundSeat {
        let purchase = |(card, &copies): (&Card, _)| Purchase { card: card.id().into(), copies };
        RoundSeat {
            seat: player.seat(),
            turns: self.turns,
            pushed: self.pushed,
            healed: self.healed,
            bought: self.bought.iter().map(purchase).collect(),
        }
    }
}
