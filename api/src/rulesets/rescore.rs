//! Scoring stored matches again, with a ruleset's numbers.

use actix_web::web::{self, Data, Json};
use chrono::NaiveDate;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::Deserialize;
use serde_json::Value;
use utoipa::IntoParams;
use uuid::Uuid;

use super::report::{RescoreReport, SkipReason};
use super::{Ruleset, store};
use crate::access::Owner;
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::db::schema::matches;
use crate::http::{ApiError, ApiResult, DryRun, Id, Query};
use crate::idempotency::Idempotency;
use crate::matches::history::Action;
use crate::matches::{Revision, StoredMatch, store as match_store};
use crate::scope::{ScopeFilter, within_scope};

/// Matches in memory at once, each with its whole log.
const BATCH_MATCHES: usize = 50;

#[derive(Deserialize, IntoParams)]
pub struct RescoreFilter {
    /// Only matches within this season's days and games.
    season: Option<Uuid>,
    /// Only matches played on this day or later.
    from: Option<NaiveDate>,
    /// Only matches played on this day or earlier.
    to: Option<NaiveDate>,
}

/// Rescore matches with a ruleset
///
/// Applies those of its settings that bear on the score to the finished logs and sheets of its
/// game, voided ones too. Settings that it leaves out stay as they were, and a play's own `rules`
/// still win. Each match's history keeps its earlier outcome.
#[utoipa::path(post, path = "/v1/clubs/{club}/rulesets/{id}/rescore",
    responses((status = 200, description = "What changed, and what was skipped", body = RescoreReport)))]
pub async fn rescore_matches(
    Owner(caller): Owner,
    db: Data<Db>,
    Id(id): Id,
    Query(filter): Query<RescoreFilter>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
) -> ApiResult<Json<RescoreReport>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(report) = key.claim(&mut write).await? {
        return Ok(Json(report));
    }
    if !dry_run {
        write.take_turn().await?;
    }
    let ruleset = store::get(write.conn(), caller.club_id, id).await?;
    let (ids, placings_count) = candidates(&mut write, &ruleset, filter).await?;
    let mut report = RescoreReport { dry_run, placings_count, ..RescoreReport::default() };
    for ids in ids.chunks(BATCH_MATCHES) {
        let (batch, ruleset) = (read_batch(&mut write, ids, dry_run).await?, ruleset.clone());
        let judged = web::block(move || {
            let revised = batch.into_iter().map(|it| rescore(it, &ruleset, &mut report));
            (revised.flatten().collect::<Vec<_>>(), report)
        });
        let revisions;
        (revisions, report) = judged.await.map_err(ApiError::internal)?;
        if !dry_run {
            match_store::save(&mut write, &revisions).await?;
        }
    }
    key.keep(&mut write, &report).await?;
    write.commit_unless(dry_run).await?;
    Ok(Json(report))
}

/// The logs and sheets in scope, oldest first, and the number of placings beside them.
async fn candidates(
    write: &mut ClubWrite,
    ruleset: &Ruleset,
    RescoreFilter { season, from, to }: RescoreFilter,
) -> ApiResult<(Vec<Uuid>, usize)> {
    let club_id = write.club_id;
    let filter = ScopeFilter { season, game: Some(ruleset.game.clone()), title: None, from, to };
    let scope = filter.resolve(write.conn(), club_id).await?;
    let of_club = matches::table.filter(matches::club_id.eq(club_id)).into_boxed();
    let found: Vec<(Uuid, bool)> = within_scope!(of_club, matches, &scope)
        .order((matches::played_on, matches::played_at.asc().nulls_first(), matches::entry))
        .select((matches::id, matches::placings.is_null()))
        .load(write.conn())
        .await?;
    let ids: Vec<Uuid> = found.iter().filter(|(_, scored)| *scored).map(|(id, _)| *id).collect();
    let placings_count = found.len() - ids.len();
    Ok((ids, placings_count))
}

/// Each match, with its log if its score comes from one. Only those that a rescore may change are
/// locked, so that running games go on meanwhile.
async fn read_batch(
    write: &mut ClubWrite,
    ids: &[Uuid],
    dry_run: bool,
) -> ApiResult<Vec<(StoredMatch, Vec<Value>)>> {
    let club_id = write.club_id;
    let mut locked = Vec::new();
    if !dry_run {
        let rows = matches::table.filter(matches::club_id.eq(club_id).and(matches::id.eq_any(ids)));
        let finished = rows.filter(matches::finished).select(matches::id).for_no_key_update();
        locked = finished.load::<Uuid>(write.conn()).await?;
    }
    let mut batch = Vec::new();
    for loaded in match_store::load_all(write.conn(), club_id, ids).await? {
        let mut stored = loaded.stored;
        if !dry_run && stored.record.outcome.is_some() && !locked.contains(&stored.id) {
            // It has finished since the others were locked.
            stored = match_store::lock(write, stored.id).await?;
        }
        let mut log = Vec::new();
        if stored.record.outcome.is_some() && stored.record.position.is_some() {
            log = match_store::whole_log(write.conn(), club_id, &stored).await?;
        }
        batch.push((stored, log));
    }
    Ok(batch)
}

fn rescore(
    (stored, log): (StoredMatch, Vec<Value>),
    ruleset: &Ruleset,
    report: &mut RescoreReport,
) -> Option<Revision> {
    let (reason, detail) = match stored.record.rescore(log, &ruleset.rules) {
        Ok(None) if stored.record.outcome.is_none() => {
            (SkipReason::InProgress, "The game is not over. Rescore again once it is.".into())
        }
        Ok(None) => {
            report.unchanged_count += 1;
            return None;
        }
        Ok(Some(judgement)) => match &judgement.record.outcome {
            Some(outcome) => {
                report.note_rescored(&stored, outcome);
                let revision = Revision::of(Action::Rescored, stored).judged(judgement);
                return Some(revision.under_ruleset(ruleset.id));
            }
            None => {
                (SkipReason::DoesNotFit, "By these rules the log does not end the game.".into())
            }
        },
        Err(refusal) => (SkipReason::DoesNotFit, refusal.to_string()),
    };
    report.note_skipped(&stored, reason, detail);
    None
}
