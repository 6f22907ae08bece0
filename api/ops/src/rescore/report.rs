//! What a rescore answers with. It holds no names, so an `Idempotency-Key` can keep it whole.

use chrono::NaiveDate;
use duelbook_domain::{Record, Score, Seat};
use duelbook_messages::Message;
use model::{MatchId, ReportWarning, StoredMatch};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub(super) const MOST_LISTED: usize = 500;

/// What a rescore changed, or with `dry_run` would change. Each match is in one of the counts.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct RescoreReport {
    pub dry_run: bool,
    /// Matches in which some side has another score.
    pub changed_count: usize,
    /// Matches whose scores are the same under the ruleset.
    pub unchanged_count: usize,
    /// Matches that waited for numbers, and now have a result.
    #[serde(default)]
    #[schema(required)]
    pub finished_count: usize,
    /// Matches that wait for numbers afterwards.
    #[serde(default)]
    #[schema(required)]
    pub waiting_count: usize,
    /// Matches that are still running, whose log or sheet the ruleset does not fit, or whose
    /// tournament is closed.
    pub skipped_count: usize,
    /// Matches that have only placings, and so nothing to compute a score from.
    pub placings_count: usize,
    /// The first 500 changed matches, oldest first.
    pub changed: Vec<RescoredMatch>,
    /// The first 500 skipped matches, oldest first.
    pub skipped: Vec<SkippedMatch>,
    #[serde(default)]
    #[schema(required)]
    pub warnings: Vec<ReportWarning>,
}

/// A match with new scores.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct RescoredMatch {
    pub match_id: MatchId,
    pub played_on: NaiveDate,
    /// Whether any side has another rank, so that the standings change too.
    pub ranks_changed: bool,
    /// In their new order.
    pub sides: Vec<RescoredSide>,
}

/// One side's result before and after a rescore.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct RescoredSide {
    pub seats: Vec<Seat>,
    pub rank_before: usize,
    pub rank: usize,
    #[schema(value_type = f64)]
    pub score_before: Score,
    #[schema(value_type = f64)]
    pub score: Score,
}

/// A match that a rescore had to leave as it was.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct SkippedMatch {
    pub match_id: MatchId,
    pub played_on: NaiveDate,
    pub reason: SkipReason,
    /// A sentence for a person.
    #[schema(value_type = String)]
    pub detail: Message,
}

/// `in_progress`: the game is not over. `does_not_fit`: the log or the sheet could not have come
/// about under the ruleset. `tournament_closed`: it is a game of a closed tournament.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SkipReason {
    InProgress,
    DoesNotFit,
    TournamentClosed,
}

impl RescoreReport {
    pub(super) fn note_skipped(
        &mut self,
        stored: &StoredMatch,
        reason: SkipReason,
        detail: Message,
    ) {
        self.skipped_count += 1;
        if self.skipped.len() < MOST_LISTED {
            let (match_id, played_on) = (stored.id, stored.details.played_on);
            self.skipped.push(SkippedMatch { match_id, played_on, reason, detail });
        }
    }

    pub(super) fn note_rescored(&mut self, stored: &StoredMatch, rescored: &Record) {
        let (earlier, outcome) = match (&stored.record.outcome, &rescored.outcome) {
            (_, None) => return self.waiting_count += 1,
            (None, _) => return self.finished_count += 1,
            (Some(earlier), Some(outcome)) => (&earlier.sides, outcome),
        };
        let sides = outcome.sides.iter().filter_map(|side| {
            let before = earlier.iter().find(|before| before.seats == side.seats)?;
            Some(RescoredSide {
                seats: side.seats.clone(),
                rank_before: before.rank,
                rank: side.rank,
                score_before: before.score?,
                score: side.score?,
            })
        });
        let sides: Vec<_> = sides.collect();
        if sides.iter().all(|side| side.score == side.score_before) {
            self.unchanged_count += 1;
            return;
        }
        self.changed_count += 1;
        if self.changed.len() < MOST_LISTED {
            self.changed.push(RescoredMatch {
                match_id: stored.id,
                played_on: stored.details.played_on,
                ranks_changed: sides.iter().any(|side| side.rank != side.rank_before),
                sides,
            });
        }
    }
}
