use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Setting, Source};

/// The settings of Defence Against the Dark Arts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = DarkArtsRules)]
pub struct Rules {
    /// How many spaces back from start a player is stunned. At least 1.
    #[schema(maximum = 1000)]
    pub spaces_to_stun: u32,
    /// How many stuns win the game. At least 1.
    #[schema(maximum = 1000)]
    pub stuns_to_win: u32,
    pub allies_ready: AlliesReady,
}

/// When an ally first works: `at_once`, or in its owner's `next_turn`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DarkArtsAlliesReady)]
pub enum AlliesReady {
    AtOnce,
    NextTurn,
}

pub(super) const SETTINGS: &[Setting] = &[
    Setting { name: "spaces_to_stun", source: Source::Printed, scores: false },
    Setting { name: "stuns_to_win", source: Source::Reported, scores: false },
    Setting { name: "allies_ready", source: Source::Reported, scores: false },
];

impl Default for Rules {
    fn default() -> Self {
        Self { spaces_to_stun: 7, stuns_to_win: 3, allies_ready: AlliesReady::AtOnce }
    }
}

impl Rules {
    pub(super) fn check(&self) -> Result<(), Message> {
        match self {
            Self { spaces_to_stun: 0, .. } => Err(msg!("dark-arts-no-spaces-to-stun")),
            Self { stuns_to_win: 0, .. } => Err(msg!("dark-arts-no-stuns-to-win")),
            _ => Ok(()),
        }
    }
}
