use actix_web::web::Json;
use http::{DryRun, Id, Idempotency, Owner, Query};
use model::{AppResult, RulesetId};
use ops::rescore::{RescoreFilter, RescoreReport, Reset};
use store::Db;

/// Rescore matches with a ruleset
///
/// Applies those of its settings that bear on the score to the finished logs and sheets of its
/// game, waiting and voided ones too. Settings that it leaves out stay as they were, unless `reset` names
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
    ops::rescore::with_ruleset(key.writer(&db, caller).dry_run(dry_run), id, filter, reset)
        .await
        .map(Json)
}
