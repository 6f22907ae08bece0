use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

/// One of the four houses.
// `Display` gives the name for a sentence, and `FromStr` reads it in any letter case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, ToSchema, Display, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum House {
    Gryffindor,
    Hufflepuff,
    Ravenclaw,
    Slytherin,
}

duelbook_messages::arguments!(House);

impl House {
    /// The name on the wire.
    pub fn id(self) -> &'static str {
        match self {
            Self::Gryffindor => "gryffindor",
            Self::Hufflepuff => "hufflepuff",
            Self::Ravenclaw => "ravenclaw",
            Self::Slytherin => "slytherin",
        }
    }
}
