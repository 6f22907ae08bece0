//! Who changed what. A line of a club's activity is one thing that somebody did, as data: it gets
//! its words, and its players' names, when it is read.

mod facts;
mod pads;
mod subjects;

pub use facts::{Aspects, Fact, FactValue, When};
pub use subjects::game_name;

use serde::Serialize;
use uuid::Uuid;

use crate::{Action, Cause, Change, Revision};

/// Something whose changes the activity tells with their old and new values.
pub trait Subject {
    /// An attribute of the catalogue's `activity-kind`.
    const KIND: &'static str;

    fn id(&self) -> Uuid;

    fn aspects(&self) -> Aspects;
}

/// One line of the activity, less who did it and when.
#[derive(Debug, Clone, Serialize)]
pub struct Line {
    pub kind: String,
    pub subject_id: Uuid,
    /// An attribute of the catalogue's `story-action` for a match, and else of `activity-action`.
    pub action: String,
    /// The version that the change gave a match.
    pub version: Option<i32>,
    pub correction: bool,
    /// How many matches changed with a subject that is no match.
    pub match_count: i32,
    /// A match has its own in its history.
    pub facts: Option<Vec<Fact>>,
}

impl Line {
    pub const MATCH: &str = "match";
    pub const CHANGED: &str = "changed";

    /// A line with no values.
    pub fn bare(kind: &str, id: impl Into<Uuid>, action: &str) -> Self {
        let (kind, subject_id, action) = (kind.into(), id.into(), action.into());
        let (version, facts) = (None, None);
        Self { kind, subject_id, action, version, correction: false, match_count: 0, facts }
    }

    pub fn created<T: Subject>(new: &T) -> Self {
        Self::bare(T::KIND, new.id(), "created").between(Aspects::default(), new.aspects())
    }

    pub fn changed<T: Subject>(before: &T, after: &T) -> Self {
        Self::bare(T::KIND, after.id(), Self::CHANGED).between(before.aspects(), after.aspects())
    }

    pub fn deleted<T: Subject>(old: &T) -> Self {
        Self::bare(T::KIND, old.id(), "deleted").between(old.aspects(), Aspects::default())
    }

    /// Something that was done with a subject, and left it as it was.
    pub fn about<T: Subject>(subject: &T, action: &str) -> Self {
        Self::changed(subject, subject).called(action)
    }

    pub fn called(self, action: &str) -> Self {
        Self { action: action.into(), ..self }
    }

    pub fn between(self, before: Aspects, after: Aspects) -> Self {
        Self { facts: Some(Fact::between(before, after)).filter(|it| !it.is_empty()), ..self }
    }

    /// All that the feed knows of a change.
    pub fn of_change(change: &Change) -> Self {
        Self::bare(change.kind.as_ref(), change.id, change.cause.unwrap_or(Cause::Saved).as_ref())
    }

    /// None for keeping the score of a running game, and for a version that only follows from a
    /// change to something else. `cause` is that of the revision's entry in the feed.
    pub fn of_revision(revision: &Revision, cause: Option<Cause>) -> Option<Self> {
        use Action::*;
        let was_over = revision.before.as_ref().is_some_and(|before| before.record.is_over());
        let correction = match revision.action {
            Rescored | PlayersMerged | Anonymised | Imported | Retitled | PlayerDeleted
            | NumbersGiven => return None,
            _ if revision.past.is_some() => return None,
            MovesAdded | Undone if revision.stays_running() => return None,
            Edited | Voided | Restored | Reverted | Undone => true,
            MovesAdded | PlayReplaced | ResultSet => was_over || cause == Some(Cause::Corrected),
            _ => false,
        };
        let line = Self::bare(Self::MATCH, revision.after.id, revision.action.as_ref());
        Some(Self { version: Some(revision.after.version), correction, ..line })
    }
}
