//! Which pad a play of `other` is scored on.

use serde_json::{Value, json};

use super::Record;
use crate::games::other::Pad;
use crate::{RuleValues, Wins};

/// A title's settings. They are given to [`Record::judge`] in the place of a ruleset.
pub fn title_rules(wins: Wins, pad: Option<&Pad>) -> RuleValues {
    let mut rules = wins.rules();
    rules.extend(pad.map(|pad| (Pad::SETTING.into(), json!(pad))));
    rules
}

impl Record {
    /// The same record, ready to judge a correction under a title's settings of today. A play with
    /// a set-up keeps the pad that it has, or its plain points: its values mean nothing on another.
    pub fn under_title(&self, wins: Wins, pad: Option<&Pad>) -> Self {
        let mut record = self.clone();
        if self.basis.setup.is_some() {
            record.take_direction(wins);
        } else {
            record.basis.settings.ruleset = title_rules(wins, pad);
        }
        record
    }

    /// The `rules` with which this play would be entered again: its own, and its pad.
    pub fn own_rules(&self) -> RuleValues {
        self.basis.settings.own.clone().into_iter().chain(self.pad_setting()).collect()
    }

    /// Follows a title's `wins`, on the same pad.
    pub(super) fn take_direction(&mut self, wins: Wins) {
        self.basis.settings.ruleset = wins.rules().into_iter().chain(self.pad_setting()).collect();
    }

    fn pad_setting(&self) -> Option<(String, Value)> {
        let settings = &self.basis.settings;
        let pad = settings.own.get(Pad::SETTING).or(settings.ruleset.get(Pad::SETTING))?;
        Some((Pad::SETTING.into(), pad.clone()))
    }
}
