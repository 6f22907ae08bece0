use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Seat;

/// One entry in the log of a duel.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = DarkArtsMove)]
#[non_exhaustive]
pub enum Move {
    /// A whole turn, in a log that is kept turn by turn.
    Turn {
        seat: Seat,
        /// Pushes the opponent back. Any surplus is lost.
        #[serde(default)]
        #[schema(maximum = 1000000)]
        attack: u32,
        /// Brings this seat forward, never past start.
        #[serde(default)]
        #[schema(maximum = 1000000)]
        health: u32,
        /// When given, the purchases may cost no more than this.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        influence: Option<u32>,
        /// The ids of the cards bought.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 200)]
        bought: Vec<String>,
        /// What the opponent gained from cards they were made to discard. It counts before the
        /// attack.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        opponent_health: Option<u32>,
    },
    /// After a stun, the stunned player says who opens the next round.
    OpenRound { first: Seat },
    /// Ends the current round by hand. A log that was kept card by card goes on turn by turn.
    DeclareRound {
        /// The seat that dealt the stun.
        winner: Seat,
    },
}
