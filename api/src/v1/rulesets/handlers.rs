use actix_web::HttpResponse;
use actix_web::web::Json;
use duelbook_domain::games;

use super::wire::{NewRuleset, RulesetChanges, RulesetFilter, RulesetList};
use crate::http::{Body, Id, Idempotency, Owner, Query, Reader};
use crate::model::{AppResult, Paging, Ruleset, RulesetId, fields};
use crate::store::{self, ClubWrite, Db};

/// Create a ruleset
///
/// It applies to matches entered from now on. Stored matches stay as they are until a rescore.
#[utoipa::path(post, path = "/v1/clubs/{club}/rulesets",
    responses((status = 201, description = "The ruleset", body = Ruleset)))]
pub async fn create_ruleset(
    Owner(caller): Owner,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewRuleset>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        let ruleset = store::rulesets::get(write.conn(), caller.club_id, id).await?;
        return Ok(HttpResponse::Created().json(ruleset));
    }
    games::find(&new.game)?.check_rules(&new.rules)?;
    let ruleset = Ruleset {
        id: RulesetId::generate(),
        game: new.game,
        name: fields::name(&new.name)?,
        rules: new.rules,
        default: new.default.unwrap_or(false),
        created_at: fields::now(),
    };
    store::rulesets::save(&mut write, &ruleset).await?;
    key.keep(&mut write, &ruleset.id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(ruleset))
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
#[utoipa::path(patch, path = "/v1/clubs/{club}/rulesets/{id}",
    responses((status = 200, description = "The ruleset as changed", body = Ruleset)))]
pub async fn update_ruleset(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<RulesetId>,
    Body(changes): Body<RulesetChanges>,
) -> AppResult<Json<Ruleset>> {
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    let mut ruleset = store::rulesets::get(write.conn(), caller.club_id, id).await?;
    if let Some(name) = changes.name {
        ruleset.name = fields::name(&name)?;
    }
    ruleset.default = changes.default.unwrap_or(ruleset.default);
    store::rulesets::save(&mut write, &ruleset).await?;
    write.commit().await?;
    Ok(Json(ruleset))
}

/// Delete a ruleset that no match uses
#[utoipa::path(delete, path = "/v1/clubs/{club}/rulesets/{id}",
    responses((status = 204, description = "The ruleset is deleted")))]
pub async fn delete_ruleset(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<RulesetId>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    store::rulesets::delete(&mut write, id).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
