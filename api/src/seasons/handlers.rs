use actix_web::HttpResponse;
use actix_web::web::{Data, Json};

use super::store;
use super::wire::{NewSeason, Season, SeasonChanges, SeasonList};
use crate::access::{Owner, Visitor};
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::http::{ApiResult, Body, Id, Paging, Query};
use crate::idempotency::Idempotency;

/// Create a season
///
/// Every match within its days and games belongs to it, whenever that match was entered.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons",
    responses((status = 201, description = "The season", body = Season)))]
pub async fn create_season(
    Owner(caller): Owner,
    db: Data<Db>,
    key: Idempotency,
    Body(new): Body<NewSeason>,
) -> ApiResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        return Ok(
            HttpResponse::Created().json(store::get(write.conn(), caller.club_id, id).await?)
        );
    }
    let season = Season::new(new)?;
    store::save(&mut write, &season).await?;
    key.keep(&mut write, &season.id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(season))
}

/// List seasons
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons",
    responses((status = 200, description = "A page of seasons", body = SeasonList)))]
pub async fn list_seasons(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<SeasonList>> {
    Ok(Json(store::list(&mut *db.connect().await?, caller.club_id, &paging).await?.into()))
}

/// Read a season
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 200, description = "The season", body = Season)))]
pub async fn get_season(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Id(id): Id,
) -> ApiResult<Json<Season>> {
    store::get(&mut *db.connect().await?, caller.club_id, id).await.map(Json)
}

/// Change a season
///
/// Its table follows at once.
#[utoipa::path(patch, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 200, description = "The season as changed", body = Season)))]
pub async fn update_season(
    Owner(caller): Owner,
    db: Data<Db>,
    Id(id): Id,
    Body(changes): Body<SeasonChanges>,
) -> ApiResult<Json<Season>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let season = store::lock(&mut write, id).await?.changed(changes)?;
    store::save(&mut write, &season).await?;
    write.commit().await?;
    Ok(Json(season))
}

/// Delete a season
///
/// Its matches stay.
#[utoipa::path(delete, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 204, description = "The season is deleted")))]
pub async fn delete_season(
    Owner(caller): Owner,
    db: Data<Db>,
    Id(id): Id,
) -> ApiResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    store::delete(&mut write, id).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
