use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;

use crate::{Play, PlayError, RuleValues, Settings, placings};

/// Who wins a game that Duelbook has no rules for: the `highest` score, the `lowest`, or all the
/// players `together`, against the game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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

    /// How the first play of a title says that it is won: by its `rules`, or by placings in which
    /// all have lost. A sheet or a log must say so, since nothing in them tells.
    pub fn told_by(play: &Play) -> Result<Self, PlayError> {
        let given = play.rules.as_ref().and_then(|rules| rules.get(Self::SETTING)?.as_str());
        match (given.and_then(|name| name.parse().ok()), &play.placings) {
            (Some(wins), _) => Ok(wins),
            (None, Some(placings)) if placings::all_lost(placings) => Ok(Self::Together),
            (None, Some(_)) => Ok(Self::default()),
            (None, None) => Err(PlayError::field("/rules/wins", msg!("pad-needs-wins"))),
        }
    }

    /// Takes this setting out of a play's own `rules`, so that the play follows its title.
    pub fn leave_to_title(self, play: &mut Play) {
        if let Some(rules) = &mut play.rules {
            rules.retain(|name, value| name != Self::SETTING || value != self.as_ref());
        }
    }

    /// A score as a number of which more is better.
    pub(crate) fn merit(self, score: f64) -> f64 {
        if self == Self::Lowest { -score } else { score }
    }
}
