use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

use crate::House;

/// One card design of Defence Against the Dark Arts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsCard)]
#[non_exhaustive]
pub struct Design {
    /// The card's name in moves and states.
    pub id: String,
    pub name: String,
    pub group: Group,
    #[serde(rename = "type")]
    pub kind: CardType,
    /// In influence. Null for starters and hexes, which are not for sale.
    #[schema(required)]
    pub cost: Option<u32>,
    #[schema(required)]
    pub house: Option<House>,
    /// How many are in the box. For Hogwarts cards and hexes only the totals are confirmed.
    pub copies: u32,
}

/// Where a card starts the game: in a player's deck, the Library, the Hogwarts deck or the hex deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DarkArtsCardGroup)]
pub enum Group {
    Starter,
    Library,
    Hogwarts,
    Hex,
}

/// The type that is printed on a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = DarkArtsCardType)]
pub enum CardType {
    Spell,
    Item,
    Ally,
    Hex,
}

/// Reads a card file into designs, in order of id.
pub(super) fn read(file: &str) -> Result<Vec<Design>, String> {
    let mut reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(file.as_bytes());
    let mut designs: Vec<Design> =
        reader.deserialize().collect::<Result<_, _>>().map_err(|cause| cause.to_string())?;
    designs.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(designs)
}
