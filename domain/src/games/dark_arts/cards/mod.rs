//! The card list, and what each card does.

mod design;
pub(super) mod effect;
mod notation;
pub(super) mod wording;

use std::fmt;
use std::sync::LazyLock;

use duelbook_messages::{Message, arguments};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use design::{CardType, Design, Group};
use effect::Script;

/// In order of id, so that nothing depends on the order of the file's rows.
static DESIGNS: LazyLock<Vec<Design>> = LazyLock::new(|| {
    design::read(include_str!("cards.csv")).expect("a test reads the built-in card file")
});

/// Every design in the box, in order of id.
pub fn designs() -> &'static [Design] {
    &DESIGNS
}

/// A card of a known design. It is stored as its id, and displayed as its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Card(usize);

impl Card {
    pub fn find(id: &str) -> Option<Self> {
        DESIGNS.binary_search_by(|design| design.id.as_str().cmp(id)).ok().map(Self)
    }

    /// One of each design.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DESIGNS.len()).map(Self)
    }

    pub fn design(self) -> &'static Design {
        &DESIGNS[self.0]
    }

    pub fn id(self) -> &'static str {
        &self.design().id
    }

    pub fn name(self) -> Message {
        self.design().name.clone()
    }

    pub fn script(self) -> &'static Script {
        &self.design().script
    }

    pub fn is(self, kind: CardType) -> bool {
        self.design().kind == kind
    }

    pub fn is_in(self, group: Group) -> bool {
        self.design().group == group
    }
}

arguments!(Card, CardType);

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::find(&id).ok_or_else(|| de::Error::custom(format!("no card has the id `{id}`")))
    }
}
