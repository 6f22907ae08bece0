use duelbook_messages::Message;
use strum::{IntoStaticStr, VariantNames};

use crate::Refusal;

/// The known rule that a refused move breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Violation {
    WrongPhase,
    OutOfTurn,
    NotForSale,
    CannotAfford,
    InvalidDeclaration,
    UnknownCard,
    HexFirst,
    AnswerFirst,
    NotInHand,
    Hexed,
    AllyNotInPlay,
    AllyUsed,
    AllyNotReady,
    ConditionNotMet,
    CannotTopdeck,
    NotEnoughTokens,
    NotAnOption,
    NotInPile,
    WrongCount,
    InvalidCorrection,
    TooManyPurchases,
}

/// What is unusual about an accepted move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Warning {
    UnusualCopies,
    AgainstRuling,
    Corrected,
    UnspentTokens,
    UnusualTurn,
}

pub(super) type Ruled<T = ()> = Result<T, Refusal<Violation>>;

impl Violation {
    pub(super) fn because(self, detail: Message) -> Refusal<Self> {
        Refusal::new(self, detail)
    }
}
