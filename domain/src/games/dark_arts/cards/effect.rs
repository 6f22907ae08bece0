//! The vocabulary of card effects.
//!
//! A stored position holds the effects that are still to be done, so the serde names here are a
//! stored format: add to them, and never rename one.

use duelbook_messages::arguments;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::CardType;
use crate::games::dark_arts::Zone;

/// One step of what a card does. A list of them is done in order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Effect {
    Gain(Token, u32),
    Draw(u32),
    /// The player picks one branch.
    One(Vec<Vec<Effect>>),
    /// An optional step, and what follows only if it was done.
    May(Box<Effect>, Vec<Effect>),
    If {
        count: Count,
        at_least: u32,
        then: Vec<Effect>,
        otherwise: Vec<Effect>,
    },
    Per(Count, Vec<Effect>),
    /// From one's own hand, by choice: a card of this type, or any.
    Discard(Option<CardType>),
    OpponentDiscards,
    OpponentDiscardsAtRandom,
    DiscardAlly(Whose),
    HexToHand(Whose),
    HexToDiscard(Whose),
    /// One card from any of these zones: of this type, or any.
    Banish(Vec<Zone>, Option<CardType>),
    BanishTop,
    BanishSelf,
    Reveal,
    DiscardTop,
    Recover(CardType),
    GiveDiscard,
    TopdeckBuys(CardType),
    CopySpell,
    CopyAlly(Whose),
    Store,
    TakeStored,
    SelfToLibrary,
    Cap(Capped, u32),
    Surcharge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Token {
    Attack,
    Health,
    Influence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Whose {
    Own,
    Opp,
}

/// Something that a card counts. What is only true or false counts as 1 or 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Count {
    SpellsPlayed,
    ItemsPlayed,
    HexesResolved,
    HealthGained,
    OwnAllies,
    OppAllies,
    OppDiscardHexes,
    AllyInClassroom,
    TopCost,
    BanishedIsHex,
    House,
}

/// What a hex can limit for a turn: `attack` or `health` gained, cards of a type played, uses of
/// allies, or cards drawn by effects.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, ToSchema, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = DarkArtsCapped)]
pub enum Capped {
    Attack,
    Health,
    SpellsPlayed,
    ItemsPlayed,
    AlliesPlayed,
    AllyUses,
    ExtraDraws,
}

arguments!(Token, Whose, Count);

impl Effect {
    /// The `option` of a `choose` move that picks a branch which begins with this step. Logs hold
    /// these words, so they never change.
    pub fn option(&self) -> &'static str {
        match self {
            Self::Gain(token, _) => token.into(),
            Self::May(action, _) => action.option(),
            Self::HexToHand(_) | Self::HexToDiscard(_) => "hex",
            Self::CopyAlly(Whose::Own) => "copy_own_ally",
            Self::CopyAlly(Whose::Opp) => "copy_opponent_ally",
            other => other.into(),
        }
    }

    /// Whether this step, or any step within it, passes the test.
    pub fn holds(&self, test: &impl Fn(&Self) -> bool) -> bool {
        let any = |steps: &Vec<Self>| steps.iter().any(|step| step.holds(test));
        test(self)
            || match self {
                Self::One(branches) => branches.iter().any(any),
                Self::May(action, then) => action.holds(test) || any(then),
                Self::If { then, otherwise, .. } => any(then) || any(otherwise),
                Self::Per(_, each) => any(each),
                _ => false,
            }
    }
}

/// All that one design does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Script {
    pub effect: Vec<Effect>,
    pub house_line: Vec<Effect>,
    /// Whether the house line replaces the effect, rather than following it.
    pub instead: bool,
    pub on_discard: Vec<Effect>,
}

impl Script {
    pub fn steps(&self, house_applies: bool) -> Vec<Effect> {
        match (house_applies, self.instead) {
            (false, _) => self.effect.clone(),
            (true, false) => [&self.effect[..], &self.house_line].concat(),
            (true, true) => self.house_line.clone(),
        }
    }

    /// Whether any step anywhere on the card passes the test.
    pub fn holds(&self, test: impl Fn(&Effect) -> bool) -> bool {
        let mut steps = self.effect.iter().chain(&self.house_line).chain(&self.on_discard);
        steps.any(|step| step.holds(&test))
    }
}
