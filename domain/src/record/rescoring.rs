//! Judging a stored result again, after the club has changed what it is judged by.

use duelbook_messages::msg;
use serde_json::Value;

use super::{Judgement, Record};
use crate::{PlayError, RuleValues, STAND_INS, Wins, chooses_stand_ins, placings};

impl Record {
    /// Scores a game that is over again, with those of `rules` that bear on the score. The
    /// play's own `rules` still win. `moves` is the whole log, and is not read for a sheet.
    /// Gives `None` where there is nothing to do: placings, a running game, or the same settings.
    ///
    /// The settings named in `reset` are taken away, whatever `rules` say of them. A play that needs
    /// one then waits for it, unless it has stand-ins.
    pub fn rescore(
        &self,
        moves: Vec<Value>,
        rules: &RuleValues,
        reset: &[String],
    ) -> Result<Option<Judgement>, PlayError> {
        let referee = self.referee()?;
        let mut record = self.clone();
        let ruleset = &mut record.basis.settings.ruleset;
        for setting in referee.profile().settings.iter().filter(|setting| setting.scores) {
            if reset.iter().any(|name| name == setting.name) {
                ruleset.shift_remove(setting.name);
            } else if let Some(value) = rules.get(setting.name) {
                ruleset.insert(setting.name.into(), value.clone());
            }
        }
        if chooses_stand_ins(rules) && !self.basis.settings.has_stand_ins() {
            ruleset.insert(STAND_INS.into(), true.into());
        }
        if !self.is_over() || self.placings.is_some() || record.basis == self.basis {
            return Ok(None);
        }
        record.judge_again(moves).map(Some)
    }

    /// Ranks a play of `other` again, now that its title is won in this way. Ranks that were given
    /// stay, as does its pad, and the play's own `rules` still win. Gives `None` where nothing would
    /// come of it. A log always takes the new way, since it is yet to end or can be reopened.
    pub fn rerank(&self, wins: Wins) -> Result<Option<Self>, PlayError> {
        if self.title.is_none() {
            return Ok(None);
        }
        let mut record = self.clone();
        record.take_direction(wins);
        let wins = Wins::of(&record.basis.settings);
        if let Some(placings) = &self.placings {
            let outcome = placings::rank(placings, wins).map_err(PlayError::InvalidPlacings)?;
            record.outcome = Some(outcome);
        } else if let Some(sheet) = &self.sheet {
            record = record.score(sheet.clone())?.record;
        } else if wins == Wins::Together && self.move_count > 0 {
            return Err(PlayError::InvalidRules(msg!("pad-won-together")));
        } else {
            record = record.follow(self.position.as_ref(), Vec::new())?.record;
        }
        let log_turns = self.position.is_some() && wins != Wins::of(&self.basis.settings);
        Ok((log_turns || record.outcome != self.outcome).then_some(record))
    }
}
