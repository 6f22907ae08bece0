use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use utoipa::ToSchema;

/// A card that can be taken in the draft.
// `Display` gives the name for a sentence, to stand before "card".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, ToSchema, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[schema(as = StupefyReward)]
pub enum Reward {
    #[serde(rename = "points_10")]
    #[strum(to_string = "10-point")]
    Points10,
    #[serde(rename = "points_20")]
    #[strum(to_string = "20-point")]
    Points20,
    #[serde(rename = "points_40")]
    #[strum(to_string = "40-point")]
    Points40,
    Potion,
    Favour,
    PrivateLesson,
    TimeTurner,
    Prefect,
}

impl Reward {
    /// Each kind among these cards, once.
    pub(super) fn kinds(cards: &[Self]) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|kind| cards.contains(kind)).collect()
    }
}
