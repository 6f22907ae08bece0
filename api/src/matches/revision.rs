use duelbook_domain::{Judgement, Tail};
use serde_json::Value;
use uuid::Uuid;

use super::history::Action;
use super::{Details, StoredMatch};
use crate::http::fields;

/// The next version of a match, ready for [`store::save`](super::store::save).
#[derive(Debug)]
pub struct Revision {
    pub(super) action: Action,
    pub(super) before: Option<StoredMatch>,
    pub(super) after: StoredMatch,
    pub(super) moves: Tail,
    pub(super) rounds: Tail,
    pub(super) removed_moves: Vec<Value>,
}

impl Revision {
    /// Version 1 of a new match.
    pub fn first(
        action: Action,
        id: Uuid,
        details: Details,
        ruleset_id: Option<Uuid>,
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
            created_at: now,
            updated_at: now,
        };
        Self { action, before: None, after, moves, rounds, removed_moves: Vec::new() }
    }

    /// The version after `current`, so far with nothing else changed.
    pub fn of(action: Action, current: StoredMatch) -> Self {
        let version = current.version + 1;
        Self {
            action,
            after: StoredMatch { version, updated_at: fields::now(), ..current.clone() },
            moves: Tail::keeping(current.record.move_count),
            rounds: Tail::keeping(current.record.round_count),
            removed_moves: Vec::new(),
            before: Some(current),
        }
    }

    pub fn judged(mut self, judgement: Judgement) -> Self {
        (self.after.record, self.moves, self.rounds) =
            (judgement.record, judgement.moves, judgement.rounds);
        self
    }

    /// Notes for the history which moves this takes off the log.
    pub fn removing(self, removed_moves: Vec<Value>) -> Self {
        Self { removed_moves, ..self }
    }

    pub fn with_details(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(&mut self.after.details);
        self
    }

    pub fn under_ruleset(mut self, ruleset_id: Uuid) -> Self {
        self.after.ruleset_id = Some(ruleset_id);
        self
    }

    pub fn voided(mut self, voided: bool) -> Self {
        self.after.voided = voided;
        self
    }

    pub fn after(&self) -> &StoredMatch {
        &self.after
    }

    /// Whether the match was, and stays, a running game. Such a change concerns neither the
    /// standings nor the feed, and so waits for no other match.
    pub(super) fn stays_running(&self) -> bool {
        let runs = |stored: &StoredMatch| stored.record.outcome.is_none() && !stored.voided;
        runs(&self.after) && self.before.as_ref().is_none_or(runs)
    }
}
