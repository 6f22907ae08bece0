use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;

use crate::{RuleValues, Settings};

/// Who wins a game that Duelbook has no rules for: the `highest` score, the `lowest`, or all the
/// players `together`, against the game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Wins {
    #[default]
    Highest,
    Lowest,
    Together,
}

impl Wins {
    const SETTING: &str = "wins";

    /// This as settings. A title's are given to [`Record::judge`](crate::Record::judge) in the
    /// place of a ruleset, so that a play's own `rules` still win. The default needs no setting.
    pub fn rules(self) -> RuleValues {
        let setting =
            (self != Self::default()).then(|| (Self::SETTING.into(), self.as_ref().into()));
        setting.into_iter().collect()
    }

    /// The one in force for a match.
    pub fn of(settings: &Settings) -> Self {
        let layers = [&settings.own, &settings.ruleset, &settings.defaults];
        let given = layers.into_iter().find_map(|layer| layer.get(Self::SETTING)?.as_str());
        given.and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    /// A score as a number of which more is better.
    pub(crate) fn merit(self, score: f64) -> f64 {
        if self == Self::Lowest { -score } else { score }
    }
}
