use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Some or all of a game's settings, by name.
pub type RuleValues = Map<String, Value>;

/// The settings of one match, in layers. A later layer wins.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The game's defaults on the day of entry, kept so that a new default changes no match.
    pub defaults: RuleValues,
    /// From the match's ruleset, and from any rescore since.
    pub ruleset: RuleValues,
    /// The play's own `rules`.
    pub own: RuleValues,
}

impl Settings {
    /// The value in force for each setting.
    pub fn resolved(&self) -> RuleValues {
        let layers = self.defaults.iter().chain(&self.ruleset).chain(&self.own);
        layers.map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    pub(crate) fn set_by_club(&self) -> BTreeSet<String> {
        self.ruleset.keys().chain(self.own.keys()).cloned().collect()
    }
}

/// Holds a setting's points to a size at which no score can overflow.
pub(crate) fn check_points(setting: &str, points: &[u32]) -> Result<(), String> {
    const MOST: u32 = 1_000_000;
    match points.iter().find(|points| **points > MOST) {
        Some(points) => Err(format!("`{setting}` has {points} points; the most is {MOST}.")),
        None => Ok(()),
    }
}
