use std::ops::RangeInclusive;

use duelbook_messages::{Arg, Argument, Message, msg};

/// Why a play, or a change to one, was refused. Each message is a sentence that a player can act on.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The JSON does not have the game's shape. `pointer` is relative to the play.
    #[error("{detail}")]
    InvalidField { pointer: String, detail: Message },
    #[error("{0}")]
    InvalidSetup(Message),
    #[error("{0}")]
    InvalidRules(Message),
    #[error("{0}")]
    InvalidSheet(Message),
    #[error("{0}")]
    InvalidPlacings(Message),
    /// A sheet counts something that only a variant gives.
    #[error("{0}")]
    VariantNotInPlay(Message),
    #[error("{0}")]
    WrongGame(Message),
    #[error("{0}")]
    NothingToUndo(Message),
    /// `move_index` counts within the batch that was refused, not within the log.
    #[error("{detail}")]
    IllegalMove { violation: &'static str, move_index: usize, detail: Message },
    /// Something that was stored no longer parses. Never the caller's fault.
    #[error("{0}")]
    Unreadable(String),
}

impl PlayError {
    /// The violations that every game shares.
    pub const COMMON_VIOLATIONS: [&str; 2] = [Self::GAME_OVER, Self::TOO_MANY_MOVES];
    pub(crate) const GAME_OVER: &str = "game_over";
    pub(crate) const TOO_MANY_MOVES: &str = "too_many_moves";

    /// What a player is told.
    pub fn detail(&self) -> Message {
        match self {
            Self::InvalidField { detail, .. }
            | Self::IllegalMove { detail, .. }
            | Self::InvalidSetup(detail)
            | Self::InvalidRules(detail)
            | Self::InvalidSheet(detail)
            | Self::InvalidPlacings(detail)
            | Self::VariantNotInPlay(detail)
            | Self::WrongGame(detail)
            | Self::NothingToUndo(detail) => detail.clone(),
            Self::Unreadable(_) => msg!("problem-internal"),
        }
    }

    pub(crate) fn field(pointer: impl Into<String>, detail: Message) -> Self {
        Self::InvalidField { pointer: pointer.into(), detail }
    }
}

/// "4 to 8", or just "2", as an argument of a refusal.
pub(crate) fn range(numbers: &RangeInclusive<usize>) -> Arg {
    let (least, most) = (numbers.start(), numbers.end());
    if least == most { least.to_arg() } else { msg!("number-range", least, most).to_arg() }
}
