use duelbook_messages::arguments;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use crate::Seat;

/// One move of Magistrar. A round is two `draw`s, two `place`s, and a `direct` from each seat that
/// won special chips. Rows have six entries, in the order in which they are filled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MagistrarMove)]
pub enum Move {
    /// One player's row of chips. Either seat may draw first.
    Draw { seat: Seat, chips: Vec<Chip> },
    /// One player's row of spells: the leader's, then the other's. In round 5, either comes first.
    Place { seat: Seat, spells: Vec<Spell> },
    /// Which way the special chips that a player won this round move their pawn.
    Direct {
        seat: Seat,
        /// One for each such chip, in the row's order.
        towards: Vec<Energy>,
    },
    /// What a mage card or a duel card did, as the players declare it.
    Adjust {
        seat: Seat,
        /// Moves the pawn at once: light is plus, dark is minus.
        #[serde(default)]
        #[schema(minimum = -10_000, maximum = 10_000)]
        steps: i32,
        #[serde(default)]
        #[schema(minimum = -100_000, maximum = 100_000)]
        honoris: i32,
        /// The card's name, or what it did.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(max_length = 10_000)]
        note: Option<String>,
    },
    /// What the current round came to, in place of all that it has recorded but `adjust` moves.
    DeclareRound {
        /// Each pawn's net move, without any `adjust`: −6 to 6, unless a variant is in play.
        steps: Vec<i32>,
        /// The seat that takes the round's marker, or null for nobody.
        #[serde(default)]
        marker: Option<Seat>,
    },
}

/// A chip from the bag. `special` is the pink one, and `gold` its kin in the `grand_mage` variant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MagistrarChip)]
pub enum Chip {
    Light,
    Dark,
    Special,
    Gold,
}

arguments!(Chip, Spell);

impl Chip {
    pub(super) fn is_special(self) -> bool {
        matches!(self, Self::Special | Self::Gold)
    }
}

/// What stands at one position of a row: a spell of some strength, or `none`.
// Ordered by strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MagistrarSpell)]
pub enum Spell {
    None,
    Weak,
    Medium,
    Strong,
}

/// A way along the track: `light` is plus, and `dark` is minus.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
#[schema(as = MagistrarEnergy)]
pub enum Energy {
    Light,
    Dark,
}

impl Energy {
    pub(super) fn sign(self) -> i64 {
        match self {
            Self::Light => 1,
            Self::Dark => -1,
        }
    }
}
