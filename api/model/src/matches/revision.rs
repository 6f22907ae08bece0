use duelbook_domain::{Judgement, Tail};
use serde_json::Value;

use super::history::{Action, EarlierMatch, Version};
use super::stored::{Details, StoredMatch};
use crate::{Approval, Cause, Change, ChangeKind, MatchId, RulesetId, TokenId, fields};

/// The next version of a match, ready for `store::matches::save`.
#[derive(Debug)]
pub struct Revision {
    pub action: Action,
    /// None for a match that is new to the club.
    pub before: Option<StoredMatch>,
    pub after: StoredMatch,
    pub moves: Tail,
    pub rounds: Tail,
    pub removed_moves: Vec<Value>,
    pub reason: Option<String>,
    /// Only for a match that comes from an export.
    pub past: Option<Past>,
}

/// How a match came to its present version in the club that exported it.
#[derive(Debug)]
pub struct Past {
    /// From version 1 to the present one.
    pub versions: Vec<Version>,
    /// For each move of the log, the version that added it.
    pub move_versions: Vec<i32>,
}

impl Revision {
    /// Version 1 of a new match.
    pub fn first(
        action: Action,
        id: MatchId,
        details: Details,
        ruleset_id: Option<RulesetId>,
        judgement: Judgement,
    ) -> Self {
        let (Judgement { record, moves, rounds }, now) = (judgement, fields::now());
        let after = StoredMatch {
            id,
            version: 1,
            details,
            voided: false,
            ruleset_id,
            record,
            approval: Approval::default(),
            disputes: Vec::new(),
            created_at: now,
            updated_at: now,
        };
        let (removed_moves, reason) = (Vec::new(), None);
        Self { action, before: None, after, moves, rounds, removed_moves, reason, past: None }
    }

    /// A match that is new to the club, and keeps the versions that it has had elsewhere.
    pub fn with_past(
        after: StoredMatch,
        moves: Vec<Value>,
        rounds: Vec<Value>,
        past: Past,
    ) -> Self {
        Self {
            action: Action::Imported,
            before: None,
            after,
            moves: Tail { kept: 0, added: moves },
            rounds: Tail { kept: 0, added: rounds },
            removed_moves: Vec::new(),
            reason: None,
            past: Some(past),
        }
    }

    /// The version after `current`, with the same play.
    pub fn of(action: Action, current: StoredMatch) -> Self {
        let same = Judgement::of_same_log(current.record.clone());
        Self::judged(action, current, same)
    }

    /// The version after `current`, with a play that has been judged anew.
    pub fn judged(action: Action, current: StoredMatch, judgement: Judgement) -> Self {
        let Judgement { record, moves, rounds } = judgement;
        let after = StoredMatch {
            version: current.version + 1,
            updated_at: fields::now(),
            details: current.details.clone(),
            disputes: current.disputes.clone(),
            record,
            ..current
        };
        let (before, removed_moves, reason) = (Some(current), Vec::new(), None);
        Self { action, before, after, moves, rounds, removed_moves, reason, past: None }
    }

    /// Takes what the same moves or sheet come to under other settings.
    pub fn judge_again(&mut self, Judgement { record, rounds, .. }: Judgement) {
        self.after.record = record;
        // Only a replay makes the rounds anew.
        if rounds.kept == 0 {
            self.rounds = rounds;
        }
    }

    /// Notes for the history which moves this takes off the log.
    pub fn removing(self, removed_moves: Vec<Value>) -> Self {
        Self { removed_moves, ..self }
    }

    /// Notes for the history why this was done. A blank reason is none.
    pub fn because(self, reason: Option<String>) -> Self {
        let reason = reason.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        Self { reason, ..self }
    }

    pub fn with_details(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(&mut self.after.details);
        self
    }

    pub fn under_ruleset(mut self, ruleset_id: RulesetId) -> Self {
        self.after.ruleset_id = Some(ruleset_id);
        self
    }

    pub fn voided(mut self, voided: bool) -> Self {
        self.after.voided = voided;
        self
    }

    /// The entries that this adds to the match's history.
    pub fn versions(&self, token_id: Option<TokenId>) -> Vec<Version> {
        if let Some(past) = &self.past {
            return past.versions.clone();
        }
        let before = self.before.as_ref().filter(|_| self.action != Action::MovesAdded);
        vec![Version {
            number: self.after.version,
            action: self.action,
            changed_at: self.after.updated_at,
            token_id,
            move_count: self.after.record.move_count as i32,
            before: before.cloned().map(EarlierMatch::from),
            removed_moves: self.removed_moves.clone(),
            reason: self.reason.clone(),
        }]
    }

    /// The match before and after, each if tables count it, where this changes what they count.
    /// Another name for the same player or title is no such change.
    pub fn changed_results(&self) -> impl Iterator<Item = &StoredMatch> {
        fn counted(stored: &StoredMatch) -> impl PartialEq {
            let Details { played_on, played_at, players, .. } = &stored.details;
            let sides = stored.record.outcome.as_ref().map(|outcome| &outcome.sides);
            (played_on, played_at, players, stored.title_key(), sides)
        }
        let both =
            [self.before.as_ref(), Some(&self.after)].map(|it| it.filter(|it| it.is_contest()));
        let is_same = matches!(self.action, Action::PlayersMerged | Action::Retitled)
            || matches!(both, [Some(before), Some(after)] if counted(before) == counted(after));
        both.into_iter().flatten().filter(move |_| !is_same)
    }

    /// Whether a tournament's table that has the match would have another game afterwards. Another
    /// id for the same player makes none.
    pub fn changes_table_game(&self) -> bool {
        fn at_the_table(game: &StoredMatch) -> impl PartialEq {
            let outcome = game.record.outcome.as_ref().filter(|_| game.stands());
            (!game.voided).then_some((&game.details.players, outcome))
        }
        let differs = |before| at_the_table(before) != at_the_table(&self.after);
        self.action != Action::PlayersMerged && self.before.as_ref().is_some_and(differs)
    }

    /// None for a match that is no result, and was none. A match that gets a result is `entered`
    /// here even if it has had one before, which only its history can tell.
    pub fn feed_entry(&self) -> Option<Change> {
        let change = if self.after.is_result() {
            Change::changed(ChangeKind::Result, self.after.id)
        } else if self.before.is_none() || self.stays_in_progress() {
            return None;
        } else {
            Change::removed(ChangeKind::Result, self.after.id)
        };
        Some(Change { version: Some(self.after.version), ..change }.because(self.cause()))
    }

    fn cause(&self) -> Cause {
        fn reported(stored: &StoredMatch) -> impl PartialEq {
            let Details { played_on, played_at, players, counts, .. } = &stored.details;
            let sides = stored.record.outcome.iter().flat_map(|outcome| &outcome.sides);
            let sides: Vec<_> = sides.map(|it| (&it.seats, it.rank, it.score, it.house)).collect();
            (played_on, played_at, players, counts, stored.title_key(), sides)
        }
        if let Some(cause) = self.cause_in_approval() {
            return cause;
        }
        let result_before = self.before.as_ref().filter(|before| before.is_result());
        let had_outcome = self.before.as_ref().is_some_and(|it| it.record.outcome.is_some());
        let was_voided = self.before.as_ref().is_some_and(|before| before.voided);
        let action = match (self.action, was_voided, self.after.voided) {
            (Action::Reverted, false, true) => Action::Voided,
            (Action::Reverted, true, false) => Action::Restored,
            (action, ..) => action,
        };
        match (action, result_before, self.after.is_result()) {
            (Action::Rescored | Action::Restored, _, true) if !had_outcome => Cause::Entered,
            (Action::Rescored, Some(_), false) => Cause::Reopened,
            (Action::Imported, ..) => Cause::Imported,
            (Action::PlayersMerged, ..) => Cause::Merged,
            (Action::Anonymised, ..) => Cause::Anonymised,
            (Action::Retitled, ..) => Cause::Retitled,
            (Action::Rescored, ..) => Cause::Rescored,
            (Action::Restored, ..) => Cause::Restored,
            (Action::Voided, Some(_), _) => Cause::Voided,
            (Action::Voided, None, _) => Cause::Abandoned,
            (_, None, true) => Cause::Entered,
            (_, Some(_), false) => Cause::Reopened,
            (_, Some(before), true) if reported(before) != reported(&self.after) => {
                Cause::Corrected
            }
            _ => Cause::Edited,
        }
    }

    /// Whether the match was, and stays, a running game. Such a change concerns neither the
    /// standings nor the feed.
    pub fn stays_running(&self) -> bool {
        self.stays_in_progress() && !self.concerns_waiting()
    }

    /// Whether the match waited for numbers, or does now.
    pub fn concerns_waiting(&self) -> bool {
        self.before.iter().chain([&self.after]).any(|stored| stored.record.waits())
    }

    fn stays_in_progress(&self) -> bool {
        let runs = |stored: &StoredMatch| stored.record.outcome.is_none() && !stored.voided;
        runs(&self.after) && self.before.as_ref().is_none_or(runs)
    }
}
