use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Zone;
use crate::Seat;

/// One entry in the log of a duel. `turn` is for a log that is kept turn by turn, `open_round` and
/// `declare_round` are for any log, and the rest are for one that is kept card by card.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = DarkArtsMove)]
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
    /// Plays cards from the hand, in order. A card that needs an answer must be the last.
    Play {
        seat: Seat,
        #[schema(min_items = 1, max_items = 200)]
        cards: Vec<String>,
    },
    /// Has an ally in play do its work for this turn.
    UseAlly { seat: Seat, card: String },
    /// Buys a card from the Classroom or the Library.
    Buy {
        seat: Seat,
        card: String,
        /// Puts it on top of the deck, where an effect allows that.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        on_top: bool,
    },
    /// Spends attack to push the opponent back.
    Attack {
        seat: Seat,
        /// Left out, it is all the attack that the seat holds.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        amount: Option<u32>,
    },
    /// Spends health to move towards start.
    Heal {
        seat: Seat,
        /// Left out, it is all the health that the seat holds.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        amount: Option<u32>,
    },
    /// Answers the choice that is awaited.
    Choose {
        seat: Seat,
        /// A card's id, a branch of an effect such as `health` or `draw`, or `nothing`.
        option: String,
        /// Needed only when the card could be taken from two zones.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<Zone>,
    },
    /// Reports what chance gave: all the cards that are awaited, or some of them.
    Chance {
        #[schema(max_items = 200)]
        cards: Vec<String>,
    },
    /// Discards the played cards and the hand. Unspent tokens are lost.
    EndTurn { seat: Seat },
    /// A correction: sets what is given to what lies on the table. It warns `corrected`.
    CorrectTokens {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        attack: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        health: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        influence: Option<u32>,
        /// The influence on the seat's Owl.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        savings: Option<u32>,
        /// The seat's marker.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 1000000)]
        spaces_back: Option<u32>,
    },
    /// A correction: moves one card, without its effect. It warns `corrected`.
    CorrectCard {
        /// Whose zones `from` and `to` are, where they are not shared.
        seat: Seat,
        card: String,
        from: Zone,
        to: Zone,
        /// Whose zone `to` is, if it is the other seat's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to_seat: Option<Seat>,
    },
    /// A correction: the step that is awaited did not happen at the table. It warns `corrected`.
    SkipStep,
}
