//! Penalties and bonuses in a season's table.

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use http::{Body, Id, Idempotency, Owner, Query, Visitor};
use model::{AppResult, Paging, SeasonId};
use ops::seasons::NewAdjustment;
use store::Db;
use store::Writer;

use crate::adjustments::{Adjustment, AdjustmentList, AdjustmentPath};

/// Give a penalty or a bonus
///
/// The points are added in the season's table, after each player's best results have been chosen.
/// Records, ratings and other tables are untouched.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons/{id}/adjustments",
    responses((status = 201, description = "The adjustment", body = Adjustment)))]
pub async fn create_adjustment(
    Owner(caller): Owner,
    db: Db,
    Id(season): Id<SeasonId>,
    key: Idempotency,
    Body(new): Body<NewAdjustment>,
) -> AppResult<HttpResponse> {
    let made = ops::seasons::adjust(key.writer(&db, caller), season, new).await?;
    Ok(HttpResponse::Created().json(Adjustment::shown_to(caller, made)))
}

/// List a season's penalties and bonuses
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}/adjustments",
    responses((status = 200, description = "A page of adjustments", body = AdjustmentList)))]
pub async fn list_adjustments(
    Visitor(caller): Visitor,
    db: Db,
    Id(season): Id<SeasonId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<AdjustmentList>> {
    let mut conn = db.connect().await?;
    store::seasons::get(&mut conn, caller.club_id, season).await?;
    let all = store::seasons::adjustments::all(&mut conn, caller.club_id, season).await?;
    Adjustment::page(caller, all, &paging).map(Json)
}

/// Read a penalty or a bonus
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}/adjustments/{adjustment}",
    responses((status = 200, description = "The adjustment", body = Adjustment)))]
pub async fn get_adjustment(
    Visitor(caller): Visitor,
    db: Db,
    Id(season): Id<SeasonId>,
    path: Path<AdjustmentPath>,
) -> AppResult<Json<Adjustment>> {
    let (id, mut conn) = (path.id()?, db.connect().await?);
    let found = store::seasons::adjustments::get(&mut conn, caller.club_id, season, id).await?;
    Ok(Json(Adjustment::shown_to(caller, found)))
}

/// Take back a penalty or a bonus
#[utoipa::path(delete, path = "/v1/clubs/{club}/seasons/{id}/adjustments/{adjustment}",
    responses((status = 204, description = "The adjustment is deleted")))]
pub async fn delete_adjustment(
    Owner(caller): Owner,
    db: Db,
    Id(season): Id<SeasonId>,
    path: Path<AdjustmentPath>,
) -> AppResult<HttpResponse> {
    ops::seasons::delete_adjustment(Writer::new(&db, caller), season, path.id()?).await?;
    Ok(HttpResponse::NoContent().finish())
}
