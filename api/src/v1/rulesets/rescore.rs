use actix_web::web::Json;

use crate::http::{DryRun, Id, Idempotency, Owner, Query};
use crate::model::{AppResult, RulesetId};
use crate::ops;
use crate::ops::rescore::{RescoreFilter, RescoreReport, Reset};
use crate::store::{ClubWrite, Db};

/// Rescore matches with a ruleset
///
/// Applies those of its settings that bear on the score to the finished logs and sheets of its
/// game, voided ones too. Settings that it leaves out stay as they were, unless `reset` names
/// them, and a play's own `rules` still win. Each match's history keeps its earlier outcome.
#[utoipa::path(post, path = "/v1/clubs/{club}/rulesets/{id}/rescore",
    responses((status = 200, description = "What changed, and what was skipped", body = RescoreReport)))]
pub async fn rescore_matches(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<RulesetId>,
    Query(filter): Query<RescoreFilter>,
    Query(reset): Query<Reset>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
) -> AppResult<Json<RescoreReport>> {
    let mut write = ClubWrite::begin_locked_if(!dry_run, &db, caller).await?;
    if let Some(report) = key.claim(&mut write).await? {
        return Ok(Json(report));
    }
    let report = ops::rescore::with_ruleset(&mut write, id, filter, reset, dry_run).await?;
    key.keep(&mut write, &report).await?;
    write.commit_unless(dry_run).await?;
    Ok(Json(report))
}
