use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::player::Player;
use crate::{House, Seat, Team};

/// Who duels, who opens, and how closely the log follows the game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = DarkArtsSetup)]
pub struct Setup {
    /// Exactly two.
    #[schema(max_items = 64)]
    pub seats: Vec<SeatSetup>,
    /// The seat that opens round 1.
    pub first: Seat,
    pub detail: Detail,
}

/// One player's picks. Both are needed for a log that is kept card by card.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = DarkArtsSeatSetup)]
pub struct SeatSetup {
    /// Both players may pick the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house: Option<House>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pet: Option<Pet>,
}

/// The ally in a starting deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, Deserialize, ToSchema, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = DarkArtsPet)]
pub enum Pet {
    Cat,
    Toad,
    Owl,
}

/// How a log is kept: one move for each of the `turns`, or accounting for all the `cards`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DarkArtsDetail)]
pub enum Detail {
    #[default]
    Turns,
    Cards,
}

impl Default for Setup {
    fn default() -> Self {
        Self { seats: vec![SeatSetup::default(); 2], first: 0, detail: Detail::Turns }
    }
}

impl Setup {
    pub(super) fn teams(&self) -> Result<Vec<Team>, Message> {
        if self.seats.len() != 2 {
            return Err(msg!("dark-arts-two-seats", count = self.seats.len()));
        }
        Player::try_from(self.first)
            .map_err(|_| msg!("dark-arts-first-is-no-seat", seat = self.first))?;
        let team = |(seat, picks): (Seat, &SeatSetup)| {
            if self.detail == Detail::Cards && (picks.house.is_none() || picks.pet.is_none()) {
                return Err(msg!("dark-arts-needs-house-and-pet", seat));
            }
            Ok(Team { name: format!("seat {seat}"), seats: vec![seat], house: picks.house })
        };
        self.seats.iter().enumerate().map(team).collect()
    }

    pub(super) fn opener(&self) -> Player {
        Player::try_from(self.first).unwrap_or(Player::BOTH[0])
    }

    pub(super) fn picks(&self, player: Player) -> SeatSetup {
        self.seats.get(player.seat()).copied().unwrap_or_default()
    }
}
