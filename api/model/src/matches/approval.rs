//! Whose word a result rests on, and who has objected to it.
//!
//! People are known here by their seats, so a merge or an import has no id to follow.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Action, Details, Revision, StoredMatch};
use crate::{Actor, Cause, Role};

/// How long a member may mend a result.
const TIME_TO_CORRECT: TimeDelta = TimeDelta::days(1);

/// Who entered a match, and whether its result has been confirmed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Approval {
    /// The seat of the member who entered the match. Null once a confirmation or a scorer's change
    /// has ended their right to correct it.
    #[schema(maximum = 63)]
    pub corrector: Option<usize>,
    /// The seat of the person who entered the present result.
    #[schema(maximum = 63)]
    pub reporter: Option<usize>,
    /// From then on no member may change the match.
    pub open_until: Option<DateTime<Utc>>,
    pub confirmation: Option<Confirmation>,
}

/// `awaited`: nobody has confirmed a member's result, which counts meanwhile. `required`: likewise,
/// but the club requires confirmation, so it counts nowhere yet. `confirmed`: an opponent or a
/// scorer has confirmed the result as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Confirmation {
    Awaited,
    Required,
    Confirmed,
}

/// A player's objection to a result, as it is stored until an owner decides.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ExportedDispute)]
pub struct Dispute {
    /// Null if a correction has unseated the player.
    #[schema(maximum = 63)]
    pub seat: Option<usize>,
    #[schema(max_length = 10000)]
    pub reason: String,
    pub created_at: DateTime<Utc>,
}

impl Approval {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the result counts nowhere for want of a confirmation.
    pub fn holds_back(&self) -> bool {
        self.confirmation == Some(Confirmation::Required)
    }

    pub fn confirm(&mut self) {
        (self.confirmation, self.corrector) = (Some(Confirmation::Confirmed), None);
    }
}

impl Revision {
    /// Whether this enters a result, or changes who played what on which day, or how it ended.
    pub fn reports_result(&self) -> bool {
        fn particulars(stored: &StoredMatch) -> impl PartialEq {
            let Details { played_on, played_at, counts, .. } = &stored.details;
            (played_on, played_at, counts, score(stored))
        }
        let is_same = |before: &StoredMatch| particulars(before) == particulars(&self.after);
        self.after.record.is_over() && !self.before.as_ref().is_some_and(is_same)
    }

    /// Brings the approval and the disputes up to date with a change that somebody has made by hand.
    /// A result that a member reports gets `of_members`.
    pub fn note_author(&mut self, author: Actor, of_members: Confirmation) {
        let (is_reported, is_member) = (self.reports_result(), author.role == Role::Member);
        let Self { before, after, .. } = self;
        let seat = after.seat_of(author);
        let mut is_other_score = true;
        match before {
            None => after.approval.corrector = seat.filter(|_| is_member),
            Some(before) => {
                follow_seats(before, after);
                is_other_score = score(before) != score(after);
            }
        }
        let was_over = before.as_ref().is_some_and(|before| before.record.is_over());
        let is_reopened = was_over && !after.record.is_over();
        let voids_or_restores = before.as_ref().is_some_and(|it| it.voided != after.voided);

        let approval = &mut after.approval;
        if is_reopened && is_member {
            // The day goes on running, or reopening would prolong it.
            (approval.reporter, approval.confirmation) = (None, None);
        } else if is_reopened {
            *approval = Approval::default();
        } else if is_reported && is_member {
            (approval.reporter, approval.confirmation) = (seat, Some(of_members));
            approval.open_until.get_or_insert(after.updated_at + TIME_TO_CORRECT);
        } else if is_reported {
            approval.reporter = seat.filter(|_| is_other_score).or(approval.reporter);
            // A scorer who mends only the date has not vouched for the score.
            if is_other_score || !approval.holds_back() {
                approval.confirmation = approval.confirmation.and(Some(Confirmation::Awaited));
            }
        }
        if !is_member && (is_reported || voids_or_restores) {
            approval.corrector = None;
        }
        let is_voided = voids_or_restores && after.voided;
        if author.role == Role::Owner && (is_reported || is_reopened || is_voided) {
            after.disputes.clear();
        }
    }

    /// The feed's cause where confirming or disputing decides it. A result that is held back is
    /// news only once it counts.
    pub(super) fn cause_in_approval(&self) -> Option<Cause> {
        use Action::*;
        let before = self.before.as_ref();
        Some(match self.action {
            Imported | PlayersMerged | Anonymised | Retitled => return None,
            Disputed => Cause::Disputed,
            _ if self.after.is_held_back() && before.is_some_and(StoredMatch::stands) => {
                Cause::Reopened
            }
            _ if self.lets_count() => Cause::Entered,
            _ if self.after.is_held_back() || before.is_some_and(StoredMatch::is_held_back) => {
                Cause::Unconfirmed
            }
            Confirmed => Cause::Confirmed,
            LetStand => Cause::LetStand,
            _ => return None,
        })
    }

    /// Whether a result that was held back stands from now on.
    pub fn lets_count(&self) -> bool {
        self.before.as_ref().is_some_and(StoredMatch::is_held_back) && self.after.stands()
    }
}

/// Who played what, and how it ended. A game that waits for numbers has only its account to go by.
fn score(stored: &StoredMatch) -> impl PartialEq {
    let record = &stored.record;
    let sides = record.outcome.as_ref().map(|outcome| {
        Vec::from_iter(outcome.sides.iter().map(|it| (&it.seats, it.rank, it.score, it.house)))
    });
    let account = record.waits().then_some((&record.sheet, &record.position));
    (&stored.details.players, stored.title_key(), sides, account)
}

/// Keeps each seat that is noted with its player, wherever a correction has put them.
fn follow_seats(before: &StoredMatch, after: &mut StoredMatch) {
    let StoredMatch { details, approval, disputes, .. } = after;
    let disputing = disputes.iter_mut().map(|dispute| &mut dispute.seat);
    for seat in disputing.chain([&mut approval.corrector, &mut approval.reporter]) {
        let player = seat.and_then(|seat| *before.details.players.get(seat)?);
        *seat = player.and_then(|id| details.players.iter().position(|it| *it == Some(id)));
    }
}
