use duelbook_messages::arguments;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

/// A card that can be taken in the draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
#[schema(as = StupefyReward)]
pub enum Reward {
    #[serde(rename = "points_10")]
    Points10,
    #[serde(rename = "points_20")]
    Points20,
    #[serde(rename = "points_40")]
    Points40,
    Potion,
    Favour,
    PrivateLesson,
    TimeTurner,
    Prefect,
}

arguments!(Reward);

impl Reward {
    /// Each kind among these cards, once.
    pub(super) fn kinds(cards: &[Self]) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|kind| cards.contains(kind)).collect()
    }
}
