use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::{Card, CardType, Group};

/// Where a card can be. Each seat has the first seven, and the rest are shared. `deck_top` holds
/// the cards known to be on top of the `deck`, and `resolved` this turn's hexes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DarkArtsZone)]
pub enum Zone {
    Deck,
    DeckTop,
    Hand,
    Played,
    Allies,
    Resolved,
    Discard,
    Classroom,
    Library,
    HogwartsDeck,
    HexDeck,
    Banished,
}

impl Zone {
    /// The zone in a sentence, for an owner such as `your` or `seat 0's`.
    pub(super) fn of(self, owners: &str) -> String {
        match self {
            Self::Deck => format!("{owners} deck"),
            Self::DeckTop => format!("the top of {owners} deck"),
            Self::Hand => format!("{owners} hand"),
            Self::Played => format!("{owners} played cards"),
            Self::Allies => format!("{owners} allies in play"),
            Self::Resolved => format!("{owners} resolved hexes"),
            Self::Discard => format!("{owners} discard pile"),
            Self::Classroom => "the Classroom".into(),
            Self::Library => "the Library".into(),
            Self::HogwartsDeck => "the Hogwarts deck".into(),
            Self::HexDeck => "the hex deck".into(),
            Self::Banished => "the banished cards".into(),
        }
    }

    /// Whether such a card can ever be here.
    pub(super) fn admits(self, card: Card) -> bool {
        match self {
            Self::Deck | Self::DeckTop | Self::Hand | Self::Discard | Self::Banished => true,
            Self::Played => card.is(CardType::Spell) || card.is(CardType::Item),
            Self::Allies => card.is(CardType::Ally),
            Self::Resolved | Self::HexDeck => card.is(CardType::Hex),
            Self::Classroom | Self::HogwartsDeck => card.design().cost.is_some(),
            Self::Library => card.is_in(Group::Library),
        }
    }
}
