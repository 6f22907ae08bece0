use duelbook_messages::arguments;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{Gains, PointCards, Reward};
use crate::Seat;

/// One move of Stupefy!. A round is a `reveal`, a `cast`, and a `take` for each card on the table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = StupefyMove)]
pub enum Move {
    /// The round's reward cards are turned up.
    Reveal {
        /// Eight cards, without the prefect card, which is always on the table. Cards left over
        /// from a round in which nobody stood may be listed too.
        rewards: Vec<Reward>,
    },
    /// Everyone's spells, which resolve at once.
    Cast {
        /// One for each seat, in seat order.
        spells: Vec<Cast>,
    },
    /// One pick of the draft.
    Take { seat: Seat, reward: Reward },
    /// What the current round came to, in place of whatever it has recorded.
    DeclareRound {
        /// The points that each house gained in this round.
        #[serde(default)]
        point_cards: PointCards,
        /// What each player gained in this round, one entry for each seat.
        seats: Vec<Gains>,
        /// The prefect after this round. If left out, the one with whom it began.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prefect: Option<Seat>,
    },
}

/// What one player did with their wand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = StupefyCast)]
pub struct Cast {
    pub spell: Spell,
    /// The seat aimed at, never one's own. A player who pointed too late has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Seat>,
    /// With `protego`: the card given up face down, if it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<SpellCard>,
}

/// Only `stupefy` hits. `protego` shields its caster, who sits out the draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = StupefySpell)]
pub enum Spell {
    Stupefy,
    Misspell,
    Protego,
}

/// A card in a player's hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
#[schema(as = StupefySpellCard)]
pub enum SpellCard {
    Stupefy,
    Misspell,
}

arguments!(Spell, SpellCard);

impl SpellCard {
    pub(super) fn spell(self) -> Spell {
        match self {
            Self::Stupefy => Spell::Stupefy,
            Self::Misspell => Spell::Misspell,
        }
    }
}

impl Cast {
    /// The card that this spends, if the record knows it.
    pub(super) fn spent_card(self) -> Option<SpellCard> {
        match self.spell {
            Spell::Stupefy => Some(SpellCard::Stupefy),
            Spell::Misspell => Some(SpellCard::Misspell),
            Spell::Protego => self.card,
        }
    }

    /// The seat at which a Stupefy flies.
    pub(super) fn victim(self) -> Option<Seat> {
        self.target.filter(|_| self.spell == Spell::Stupefy)
    }
}
