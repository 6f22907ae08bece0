use actix_web::HttpResponse;
use actix_web::web::Json;
use http::{Body, Id, Idempotency, Owner, Query, Reader};
use model::{AppResult, Paging, Ruleset, RulesetId};
use ops::rulesets::{NewRuleset, RulesetChanges};
use store::Db;
use store::Writer;

use super::wire::{RulesetFilter, RulesetList};

/// Create a ruleset
///
/// A default applies to matches entered from now on, and gives waiting and running matches the
/// numbers that they lack. Other stored matches stay as they are until a rescore.
#[utoipa::path(post, path = "/v1/clubs/{club}/rulesets",
    responses((status = 201, description = "The ruleset", body = Ruleset)))]
pub async fn create_ruleset(
    Owner(caller): Owner,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewRuleset>,
) -> AppResult<HttpResponse> {
    Ok(HttpResponse::Created().json(ops::rulesets::create(key.writer(&db, caller), new).await?))
}

/// List rulesets
#[utoipa::path(get, path = "/v1/clubs/{club}/rulesets",
    responses((status = 200, description = "A page of rulesets", body = RulesetList)))]
pub async fn list_rulesets(
    Reader(caller): Reader,
    db: Db,
    Query(filter): Query<RulesetFilter>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<RulesetList>> {
    let mut conn = db.connect().await?;
    Ok(Json(
        store::rulesets::list(&mut conn, caller.club_id, filter.game.as_deref(), &paging)
            .await?
            .into(),
    ))
}

/// Read a ruleset
#[utoipa::path(get, path = "/v1/clubs/{club}/rulesets/{id}",
    responses((status = 200, description = "The ruleset", body = Ruleset)))]
pub async fn get_ruleset(
    Reader(caller): Reader,
    db: Db,
    Id(id): Id<RulesetId>,
) -> AppResult<Json<Ruleset>> {
    store::rulesets::get(&mut *db.connect().await?, caller.club_id, id).await.map(Json)
}

/// Rename a ruleset, or make it the default
///
/// A default gives waiting and running matches the numbers that they lack.
#[utoipa::path(patch, path = "/v1/clubs/{club}/rulesets/{id}",
    responses((status = 200, description = "The ruleset as changed", body = Ruleset)))]
pub async fn update_ruleset(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<RulesetId>,
    Body(changes): Body<RulesetChanges>,
) -> AppResult<Json<Ruleset>> {
    ops::rulesets::update(Writer::new(&db, caller), id, changes).await.map(Json)
}

/// Delete a ruleset that no match uses
#[utoipa::path(delete, path = "/v1/clubs/{club}/rulesets/{id}",
    responses((status = 204, description = "The ruleset is deleted")))]
pub async fn delete_ruleset(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<RulesetId>,
) -> AppResult<HttpResponse> {
    ops::rulesets::delete(Writer::new(&db, caller), id).await?;
    Ok(HttpResponse::NoContent().finish())
}
