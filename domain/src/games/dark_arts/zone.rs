use duelbook_messages::{Argument, Message, arguments, msg, named};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::{Card, CardType, Group};
use super::player::Player;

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

arguments!(Zone);

impl Zone {
    /// The zone's name, to follow the English word `form`: "from", "to" or "in". A shared zone does not
    /// name its `owner`.
    pub(super) fn of(self, owner: impl Argument, form: &str) -> Message {
        named("dark-arts-zone", self).with("owner", &owner).with("form", &form)
    }

    /// The same, with a seat as its owner.
    pub(super) fn of_seat(self, seat: Player, form: &str) -> Message {
        self.of(msg!("dark-arts-zone-owner", seat), form)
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
