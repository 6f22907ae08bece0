use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ROUNDS, Terms};
use crate::settings::check_points;
use crate::{Setting, Source};

/// The end of the longest `track_honoris` that the API accepts.
const FURTHEST_END: i32 = 999;

pub(super) const SETTINGS: &[Setting] = &[
    Setting { name: "track_honoris", source: Source::Assumed, scores: true },
    Setting { name: "marker_honoris", source: Source::Assumed, scores: true },
    Setting { name: "gold_steps", source: Source::Assumed, scores: true },
    Setting { name: "equal_spells", source: Source::Reported, scores: false },
];

/// The settings of Magistrar. A game that needs one of its numbers waits until someone gives it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = MagistrarRules)]
pub struct Rules {
    /// The Honoris for a pawn 0, 1, 2 … steps from the middle, each up to 1,000,000. The track
    /// ends at the last entry.
    #[schema(max_items = 1000)]
    pub track_honoris: Vec<u32>,
    /// The Honoris for the marker of each of the five rounds, each up to 1,000,000.
    pub marker_honoris: Vec<u32>,
    /// How far a gold chip moves the pawn.
    #[schema(maximum = 1000)]
    pub gold_steps: u32,
    pub equal_spells: EqualSpells,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            track_honoris: (0..=30).collect(),
            marker_honoris: vec![2; ROUNDS as usize],
            gold_steps: 2,
            equal_spells: EqualSpells::Warn,
        }
    }
}

/// What comes of answering a spell with one of equal strength while another strength is in hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MagistrarEqualSpells)]
pub enum EqualSpells {
    Warn,
    Forbidden,
    Allowed,
}

impl Rules {
    pub(super) fn check(&self) -> Result<(), Message> {
        if self.track_honoris.is_empty() {
            return Err(msg!("magistrar-empty-track"));
        }
        let markers = self.marker_honoris.len();
        if markers != ROUNDS as usize {
            return Err(msg!("magistrar-honoris-for-each-marker", limit = ROUNDS, count = markers));
        }
        check_points("track_honoris", &self.track_honoris)?;
        check_points("marker_honoris", &self.marker_honoris)
    }
}

impl Terms {
    /// The furthest that a pawn can stand from 0. An unknown track may be as long as any.
    pub(super) fn track_end(&self) -> i32 {
        if !self.knows("track_honoris") {
            return FURTHEST_END;
        }
        i32::try_from(self.rules().track_honoris.len().saturating_sub(1)).unwrap_or(i32::MAX)
    }

    /// Where a pawn comes to rest that heads for `place`.
    pub(super) fn on_track(&self, place: i64) -> i32 {
        let end = i64::from(self.track_end());
        place.clamp(-end, end) as i32
    }
}
