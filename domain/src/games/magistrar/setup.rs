use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{ROUNDS, SEATS};
use crate::{Seat, Team};

/// What is agreed before a game of Magistrar. Seat 0 plays white, and seat 1 black.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = MagistrarSetup)]
pub struct Setup {
    /// The seat that leads round 1; 0 if left out. The lead alternates.
    pub first: Seat,
    #[schema(max_items = 16)]
    pub variants: Vec<Variant>,
}

/// `mage_cards` and `duel_cards` allow the `adjust` move, and `grand_mage` the `gold` chip.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
#[schema(as = MagistrarVariant)]
pub enum Variant {
    MageCards,
    DuelCards,
    GrandMage,
}

impl Setup {
    pub(super) fn teams(&self) -> Result<Vec<Team>, Message> {
        if !SEATS.contains(&self.first) {
            return Err(msg!(
                "magistrar-first-is-no-seat",
                seat = self.first,
                last = SEATS.len() - 1
            ));
        }
        let team = |name: &str, seat| Team { name: name.into(), seats: vec![seat], house: None };
        Ok(vec![team("white", 0), team("black", 1)])
    }

    pub(super) fn has_cards(&self) -> bool {
        self.variants.iter().any(|v| matches!(v, Variant::MageCards | Variant::DuelCards))
    }

    pub(super) fn has_grand_mage(&self) -> bool {
        self.variants.contains(&Variant::GrandMage)
    }

    /// Who places first. The last round is played duel by duel, with a lead that is not known.
    pub(super) fn leader(&self, round: u32) -> Option<Seat> {
        (round < ROUNDS).then(|| (self.first + round as usize - 1) % SEATS.len())
    }
}
