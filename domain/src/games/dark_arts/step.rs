//! What a choice asks, and what each of its options does, as data for programs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Zone;
use super::cards::effect::{Effect, Token, Whose};
use super::player::Player;
use crate::Seat;

/// One step of a card's effect.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsStep)]
pub struct Step {
    pub action: Action,
    /// Where its card comes from, or for a `hex` where it goes. Empty if it takes no card.
    pub zones: Vec<Zone>,
    /// The seat whose zones or tokens they are.
    pub owner: Seat,
    /// How many tokens or cards. Null if that is not fixed.
    #[schema(required)]
    pub amount: Option<u32>,
    /// Whether the card says "may".
    pub optional: bool,
}

/// What a step does. `attack`, `health` and `influence` gain tokens, `recover` takes a card into the
/// hand, `give` puts one on the opponent's discard pile, and `save` and `take_saved` move influence
/// to and from an ally. `pick_one` asks for one of several effects, and `resolve_hex` for the hex
/// that comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DarkArtsAction)]
pub enum Action {
    PickOne,
    ResolveHex,
    Attack,
    Health,
    Influence,
    Draw,
    Reveal,
    Discard,
    Banish,
    Recover,
    Give,
    Copy,
    Hex,
    Save,
    TakeSaved,
    Other,
}

impl Step {
    /// `chooser` is whoever is asked: the card's player, or the opponent who must discard.
    pub(super) fn of(effect: &Effect, chooser: Player) -> Self {
        let own = |action, amount| Self {
            action,
            zones: Vec::new(),
            owner: chooser.seat(),
            amount,
            optional: false,
        };
        let card = |action, zone, whose| {
            let owner = if whose == Whose::Own { chooser } else { chooser.opponent() };
            Self { zones: vec![zone], owner: owner.seat(), ..own(action, Some(1)) }
        };
        match *effect {
            Effect::May(ref action, _) => Self { optional: true, ..Self::of(action, chooser) },
            Effect::One(_) => own(Action::PickOne, None),
            Effect::Gain(Token::Attack, amount) => own(Action::Attack, Some(amount)),
            Effect::Gain(Token::Health, amount) => own(Action::Health, Some(amount)),
            Effect::Gain(Token::Influence, amount) => own(Action::Influence, Some(amount)),
            Effect::Draw(amount) => {
                Self { zones: vec![Zone::Deck], ..own(Action::Draw, Some(amount)) }
            }
            Effect::Reveal => card(Action::Reveal, Zone::DeckTop, Whose::Own),
            Effect::Discard(_) | Effect::OpponentDiscards => {
                card(Action::Discard, Zone::Hand, Whose::Own)
            }
            Effect::OpponentDiscardsAtRandom => card(Action::Discard, Zone::Hand, Whose::Opp),
            Effect::DiscardAlly(whose) => card(Action::Discard, Zone::Allies, whose),
            Effect::DiscardTop => card(Action::Discard, Zone::DeckTop, Whose::Own),
            Effect::Banish(ref zones, _) => {
                Self { zones: zones.clone(), ..own(Action::Banish, Some(1)) }
            }
            Effect::BanishTop => card(Action::Banish, Zone::DeckTop, Whose::Own),
            Effect::Recover(_) => card(Action::Recover, Zone::Discard, Whose::Own),
            Effect::GiveDiscard => card(Action::Give, Zone::Discard, Whose::Own),
            Effect::CopySpell => card(Action::Copy, Zone::Played, Whose::Own),
            Effect::CopyAlly(whose) => card(Action::Copy, Zone::Allies, whose),
            Effect::HexToHand(whose) => card(Action::Hex, Zone::Hand, whose),
            Effect::HexToDiscard(whose) => card(Action::Hex, Zone::Discard, whose),
            Effect::Store => own(Action::Save, Some(1)),
            Effect::TakeStored => own(Action::TakeSaved, None),
            Effect::If { .. }
            | Effect::Per(..)
            | Effect::BanishSelf
            | Effect::TopdeckBuys(_)
            | Effect::SelfToLibrary
            | Effect::Cap(..)
            | Effect::Surcharge => own(Action::Other, None),
        }
    }

    /// The choice of which hex in hand is resolved next.
    pub(super) fn next_hex(chooser: Player) -> Self {
        Self {
            action: Action::ResolveHex,
            zones: vec![Zone::Hand],
            owner: chooser.seat(),
            amount: Some(1),
            optional: false,
        }
    }
}
