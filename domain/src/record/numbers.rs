//! Giving a play the numbers that it was entered without.

use serde_json::Value;

use super::{Judgement, Record};
use crate::settings::{STAND_INS, chooses_stand_ins};
use crate::{PlayError, RuleValues, Warning};

impl Record {
    /// Whether the game is over, and has no outcome only for want of the settings in `needs`.
    pub fn waits(&self) -> bool {
        !self.needs.is_empty()
    }

    /// Whether the game has been played to its end, with an outcome or waiting for one.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.waits()
    }

    /// The settings that hold for this play. Those that nobody has given are left out.
    pub fn rules(&self) -> RuleValues {
        let unknown = self.unknown_settings();
        let mut rules = self.basis.settings.resolved();
        rules.retain(|name, value| {
            !unknown.contains(&name.as_str()) && (name != STAND_INS || *value == true)
        });
        rules
    }

    /// Whether the play has no outcome yet, and any of its box numbers is unknown.
    pub fn lacks_numbers(&self) -> bool {
        self.outcome.is_none() && !self.unknown_settings().is_empty()
    }

    /// Whether the play has no outcome yet, and `rules` have something that it was entered without.
    pub fn can_take_numbers(&self, rules: &RuleValues) -> bool {
        self.outcome.is_none() && !self.lacked_of(rules).is_empty()
    }

    /// Judges the play again with those of `rules` that it was entered without. What it has stays.
    /// `moves` is the whole log, and is not read for a sheet.
    ///
    /// A number that the play does not fit stays unknown, and the warning
    /// [`Warning::DOES_NOT_FIT`] says why.
    pub fn take_numbers(&self, moves: &[Value], rules: &RuleValues) -> Judgement {
        let mut numbers = self.lacked_of(rules);
        self.judge_with(moves, numbers.clone()).unwrap_or_else(|misfit| {
            // A stand-in must not take the place of the club's own number that does not fit.
            numbers.retain(|name, value| {
                let alone = RuleValues::from_iter([(name.clone(), value.clone())]);
                name != STAND_INS && self.judge_with(moves, alone).is_ok()
            });
            let as_it_is = |_| Judgement::of_same_log(self.clone());
            let mut judgement = self.judge_with(moves, numbers).unwrap_or_else(as_it_is);
            judgement.record.forget_misfit();
            judgement.record.warnings.push(Warning::does_not_fit(&misfit));
            judgement
        })
    }

    pub(super) fn forget_misfit(&mut self) {
        self.warnings.retain(|warning| warning.code != Warning::DOES_NOT_FIT);
    }

    fn judge_with(&self, moves: &[Value], numbers: RuleValues) -> Result<Judgement, PlayError> {
        let mut record = self.clone();
        record.basis.settings.ruleset.extend(numbers);
        record.judge_again(moves.to_vec())
    }

    /// The part of `rules` that settles something unknown.
    fn lacked_of(&self, rules: &RuleValues) -> RuleValues {
        let unknown = self.unknown_settings();
        // The play's own `"stand_ins": false` would outweigh a ruleset's choice.
        let takes_stand_ins = !unknown.is_empty()
            && chooses_stand_ins(rules)
            && !self.basis.settings.own.contains_key(STAND_INS);
        let lacks = |name: &str| unknown.contains(&name) || name == STAND_INS && takes_stand_ins;
        let lacked = rules.iter().filter(|(name, _)| lacks(name));
        lacked.map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    fn unknown_settings(&self) -> Vec<&'static str> {
        let unknown = |referee: &dyn crate::Referee| self.basis.settings.unknown(referee.profile());
        self.referee().map(unknown).unwrap_or_default()
    }
}
