use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Reward;
use crate::settings::check_points;
use crate::{Setting, Source};

pub(super) const SETTINGS: &[Setting] = &[
    Setting { name: "favour_table", source: Source::Assumed, scores: true },
    Setting { name: "potion_master_points", source: Source::Assumed, scores: true },
    Setting { name: "potion_master_tie", source: Source::Assumed, scores: true },
    Setting { name: "latecomer_penalty", source: Source::Assumed, scores: true },
    Setting { name: "delay_token_penalty", source: Source::Assumed, scores: true },
    Setting { name: "time_turner_tokens", source: Source::Assumed, scores: true },
    Setting { name: "reward_deck", source: Source::Assumed, scores: false },
];

/// The settings of Stupefy!. A game that needs one of its numbers waits until someone gives it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = StupefyRules)]
pub struct Rules {
    /// A player's points for 1, 2, 3 … favours, each up to 1,000,000. The last entry holds for
    /// any more.
    #[schema(max_items = 64)]
    pub favour_table: Vec<u32>,
    /// The points for the player with most potions.
    #[schema(maximum = 1_000_000)]
    pub potion_master_points: u32,
    pub potion_master_tie: PotionMasterTie,
    /// The points lost for each player with most delay tokens.
    #[schema(maximum = 1_000_000)]
    pub latecomer_penalty: u32,
    /// The points lost for each delay token held at the end.
    #[schema(maximum = 1_000_000)]
    pub delay_token_penalty: u32,
    /// The most delay tokens that a time-turner returns.
    #[schema(maximum = 1_000_000)]
    pub time_turner_tokens: u32,
    pub reward_deck: Option<RewardDeck>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            favour_table: vec![10, 20, 60, 120, 200, 300, 400, 600, 800, 1000],
            potion_master_points: 120,
            potion_master_tie: PotionMasterTie::Nobody,
            latecomer_penalty: 50,
            delay_token_penalty: 0,
            time_turner_tokens: 24,
            reward_deck: None,
        }
    }
}

/// Who is potion master when several players have most potions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = StupefyPotionMasterTie)]
pub enum PotionMasterTie {
    Nobody,
    Everyone,
}

/// The copies of each reward card in the club's box. A card that is left out is not checked.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = StupefyRewardDeck)]
pub struct RewardDeck {
    pub points_10: Option<u32>,
    pub points_20: Option<u32>,
    pub points_40: Option<u32>,
    pub potion: Option<u32>,
    pub favour: Option<u32>,
    pub private_lesson: Option<u32>,
    pub time_turner: Option<u32>,
}

impl Rules {
    pub(super) fn check(&self) -> Result<(), Message> {
        if self.favour_table.is_empty() {
            return Err(msg!("stupefy-empty-favour-table"));
        }
        check_points("favour_table", &self.favour_table)?;
        check_points("potion_master_points", &[self.potion_master_points])?;
        check_points("latecomer_penalty", &[self.latecomer_penalty])?;
        check_points("delay_token_penalty", &[self.delay_token_penalty])
    }

    /// The copies of a card in the deck, if the club has said.
    pub(super) fn copies(&self, reward: Reward) -> Option<u32> {
        let deck = self.reward_deck.as_ref()?;
        match reward {
            Reward::Points10 => deck.points_10,
            Reward::Points20 => deck.points_20,
            Reward::Points40 => deck.points_40,
            Reward::Potion => deck.potion,
            Reward::Favour => deck.favour,
            Reward::PrivateLesson => deck.private_lesson,
            Reward::TimeTurner => deck.time_turner,
            Reward::Prefect => None,
        }
    }
}
