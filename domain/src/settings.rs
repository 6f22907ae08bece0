use std::collections::BTreeSet;

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Profile, Referee};

/// The setting with which a play or a ruleset chooses Duelbook's placeholders for the numbers that
/// it does not give. Every game with rules has it, and no game's `Rules` type needs a field for it.
pub const STAND_INS: &str = "stand_ins";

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
    /// The settings of a play that is entered now, before its own `rules` are added.
    pub(crate) fn of_new_play(referee: &dyn Referee, ruleset: RuleValues) -> Self {
        let mut defaults = referee.default_rules();
        if referee.profile().box_numbers().next().is_some() {
            defaults.insert(STAND_INS.into(), false.into());
        }
        Self { defaults, ruleset, own: RuleValues::new() }
    }

    /// Whether the defaults stand in for numbers that nobody has given. They do unless a layer says
    /// otherwise, so a match from before there was a choice keeps its numbers.
    pub(crate) fn has_stand_ins(&self) -> bool {
        let choice = self.layers().into_iter().rev().find_map(|layer| layer.get(STAND_INS));
        choice.is_none_or(|it| *it == true)
    }

    /// The numbers that nobody has given, and for which nothing stands in.
    pub fn unknown(&self, profile: &Profile) -> Vec<&'static str> {
        let is_given = |name| self.ruleset.contains_key(name) || self.own.contains_key(name);
        let has_stand_ins = self.has_stand_ins();
        profile.box_numbers().filter(|name| !has_stand_ins && !is_given(*name)).collect()
    }

    /// The value of each setting in the latest layer that has it.
    pub fn resolved(&self) -> RuleValues {
        let values = self.layers().into_iter().flatten();
        values.map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    pub(crate) fn layers(&self) -> [&RuleValues; 3] {
        [&self.defaults, &self.ruleset, &self.own]
    }

    pub(crate) fn set_by_club(&self) -> BTreeSet<String> {
        self.ruleset.keys().chain(self.own.keys()).cloned().collect()
    }
}

/// Whether a play's or a ruleset's `rules` say `"stand_ins": true`.
pub fn chooses_stand_ins(rules: &RuleValues) -> bool {
    rules.get(STAND_INS).is_some_and(|chosen| *chosen == true)
}

/// Holds a setting's points to a size at which no score can overflow.
pub(crate) fn check_points(setting: &str, points: &[u32]) -> Result<(), Message> {
    const MOST: u32 = 1_000_000;
    match points.iter().find(|points| **points > MOST) {
        Some(points) => Err(msg!("play-too-many-points", setting, count = points, limit = MOST)),
        None => Ok(()),
    }
}
