use actix_web::HttpResponse;
use actix_web::web::Json;

use crate::http::{Body, Id, Idempotency, Owner, Query, Visitor, list};
use crate::model::{AppResult, NewSeason, Paging, Season, SeasonChanges, SeasonId};
use crate::store::{self, ClubWrite, Db};

list!(
    /// Seasons, the latest first day first.
    SeasonList of Season
);

/// Create a season
///
/// Every match within its days and games belongs to it, whenever that match was entered.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons",
    responses((status = 201, description = "The season", body = Season)))]
pub async fn create_season(
    Owner(caller): Owner,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewSeason>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        return Ok(HttpResponse::Created()
            .json(store::seasons::get(write.conn(), caller.club_id, id).await?));
    }
    let season = Season::new(new)?;
    store::seasons::save(&mut write, &season).await?;
    key.keep(&mut write, &season.id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(season))
}

/// List seasons
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons",
    responses((status = 200, description = "A page of seasons", body = SeasonList)))]
pub async fn list_seasons(
    Visitor(caller): Visitor,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<SeasonList>> {
    Ok(Json(store::seasons::list(&mut *db.connect().await?, caller.club_id, &paging).await?.into()))
}

/// Read a season
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 200, description = "The season", body = Season)))]
pub async fn get_season(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<SeasonId>,
) -> AppResult<Json<Season>> {
    store::seasons::get(&mut *db.connect().await?, caller.club_id, id).await.map(Json)
}

/// Change a season
///
/// Its table follows at once.
#[utoipa::path(patch, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 200, description = "The season as changed", body = Season)))]
pub async fn update_season(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<SeasonId>,
    Body(changes): Body<SeasonChanges>,
) -> AppResult<Json<Season>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let season = store::seasons::lock(&mut write, id).await?.changed(changes)?;
    store::seasons::save(&mut write, &season).await?;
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
    db: Db,
    Id(id): Id<SeasonId>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    store::seasons::delete(&mut write, id).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
