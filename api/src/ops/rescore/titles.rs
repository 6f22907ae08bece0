//! Ranking a title's matches again, by the way in which it is won now.

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::{Judgement, Outcome, Seat, Wins};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::RescoreFilter;
use super::report::{MOST_LISTED, SkipReason, SkippedMatch};
use crate::model::{
    Action, AppResult, MatchId, ReportWarning, Revision, ScopeFilter, StoredMatch, TitleId,
};
use crate::store::schema::matches;
use crate::store::scope::within_scope;
use crate::store::{self, ClubWrite};

const BATCH_MATCHES: usize = 100;

/// What a title's rescore changed, or with `dry_run` would change. Each match is in one of the
/// counts.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct TitleRescoreReport {
    pub dry_run: bool,
    /// Matches with other ranks or sides.
    pub changed_count: usize,
    /// Matches whose scores rank them as before.
    pub unchanged_count: usize,
    /// Matches with only scores, of a title that is won together.
    pub skipped_count: usize,
    /// Matches whose ranks someone gave, and which keep them.
    pub ranked_count: usize,
    /// The first 500 changed matches, oldest first.
    pub changed: Vec<RerankedMatch>,
    /// The first 500 skipped matches, oldest first.
    pub skipped: Vec<SkippedMatch>,
    pub warnings: Vec<ReportWarning>,
}

/// A match with new ranks.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct RerankedMatch {
    pub match_id: MatchId,
    pub played_on: NaiveDate,
    /// In their new order.
    pub sides: Vec<RerankedSide>,
}

/// One side's rank before and after a title's rescore.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct RerankedSide {
    pub seats: Vec<Seat>,
    pub rank_before: usize,
    pub rank: usize,
}

/// Stores nothing for a dry run. Otherwise the caller has the club's lock.
pub async fn of_title(
    write: &mut ClubWrite,
    id: TitleId,
    RescoreFilter { season, from, to }: RescoreFilter,
    dry_run: bool,
) -> AppResult<TitleRescoreReport> {
    let club_id = write.club_id;
    let title = store::titles::get(write.conn(), club_id, id).await?;
    let filter = ScopeFilter { season, game: None, title: Some(title.name.clone()), from, to };
    let scope = store::scope::resolve(write.conn(), club_id, &filter).await?;
    let of_club = matches::table.filter(matches::club_id.eq(club_id)).into_boxed();
    let ids: Vec<MatchId> = within_scope!(of_club, matches, &scope)
        .order((matches::played_on, matches::played_at.asc().nulls_first(), matches::entry))
        .select(matches::id)
        .load(write.conn())
        .await?;

    let (mut report, key) = (TitleRescoreReport { dry_run, ..Default::default() }, title.key());
    for ids in ids.chunks(BATCH_MATCHES) {
        let mut batch = if dry_run {
            let loaded = store::matches::load_all(write.conn(), club_id, ids).await?;
            loaded.into_iter().map(|loaded| loaded.stored).collect()
        } else {
            store::matches::lock_all(write, ids).await?
        };
        // A correction may have given one another title meanwhile.
        batch.retain(|stored| stored.title_key().as_ref() == Some(&key));
        let revisions = batch.into_iter().filter_map(|stored| report.rerank(stored, title.wins));
        let revisions: Vec<_> = revisions.collect();
        super::save_unless(dry_run, write, &revisions, &mut report.warnings).await?;
    }
    Ok(report)
}

impl TitleRescoreReport {
    fn rerank(&mut self, stored: StoredMatch, wins: Wins) -> Option<Revision> {
        let (match_id, played_on) = (stored.id, stored.details.played_on);
        let has_ranks = stored.record.placings.iter().flatten().any(|side| side.rank.is_some());
        match stored.record.rerank(wins) {
            Ok(None) if has_ranks => self.ranked_count += 1,
            Ok(None) => self.unchanged_count += 1,
            Ok(Some(record)) => {
                self.changed_count += 1;
                if self.changed.len() < MOST_LISTED {
                    let outcomes = stored.record.outcome.as_ref().zip(record.outcome.as_ref());
                    let sides = outcomes.map_or_else(Vec::new, compare);
                    self.changed.push(RerankedMatch { match_id, played_on, sides });
                }
                let judgement = Judgement::of_same_log(record);
                return Some(Revision::judged(Action::Rescored, stored, judgement));
            }
            Err(refusal) => {
                self.skipped_count += 1;
                if self.skipped.len() < MOST_LISTED {
                    let (reason, detail) = (SkipReason::DoesNotFit, refusal.to_string());
                    self.skipped.push(SkippedMatch { match_id, played_on, reason, detail });
                }
            }
        }
        None
    }
}

fn compare((before, after): (&Outcome, &Outcome)) -> Vec<RerankedSide> {
    let sides = after.sides.iter().filter_map(|side| {
        let earlier = before.sides.iter().find(|it| it.seats.first() == side.seats.first())?;
        Some(RerankedSide { seats: side.seats.clone(), rank_before: earlier.rank, rank: side.rank })
    });
    sides.collect()
}
