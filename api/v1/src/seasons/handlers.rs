use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use http::{Body, Id, Idempotency, Owner, Query, Visitor, list};
use model::{AppResult, NewSeason, Paging, Season, SeasonChanges, SeasonId};
use ops::cache::Cache;
use ops::standings::closing::{compare, compared};
use store::Db;
use store::Writer;

list!(
    /// Seasons, the latest first day first.
    SeasonList of Season
);

/// Create a season
///
/// Every match within its days, games and titles belongs to it, whenever that match was entered.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons",
    responses((status = 201, description = "The season", body = Season)))]
pub async fn create_season(
    Owner(caller): Owner,
    db: Db,
    cache: Data<Cache>,
    key: Idempotency,
    Body(new): Body<NewSeason>,
) -> AppResult<HttpResponse> {
    let season = ops::seasons::create(key.writer(&db, caller), new).await?;
    Ok(HttpResponse::Created().json(compared(&db, &cache, caller, season).await?))
}

/// List seasons
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons",
    responses((status = 200, description = "A page of seasons", body = SeasonList)))]
pub async fn list_seasons(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<SeasonList>> {
    let mut page = store::seasons::list(&mut *db.connect().await?, caller.club_id, &paging).await?;
    compare(&db, &cache, caller, &mut page.items).await?;
    Ok(Json(page.into()))
}

/// Read a season
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 200, description = "The season", body = Season)))]
pub async fn get_season(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<SeasonId>,
) -> AppResult<Json<Season>> {
    let season = store::seasons::get(&mut *db.connect().await?, caller.club_id, id).await?;
    compared(&db, &cache, caller, season).await.map(Json)
}

/// Change a season
///
/// Its table follows at once.
#[utoipa::path(patch, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 200, description = "The season as changed", body = Season)))]
pub async fn update_season(
    Owner(caller): Owner,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<SeasonId>,
    Body(changes): Body<SeasonChanges>,
) -> AppResult<Json<Season>> {
    let season = ops::seasons::update(Writer::new(&db, caller), id, changes).await?;
    compared(&db, &cache, caller, season).await.map(Json)
}

/// Delete a season
///
/// Its adjustments go with it, and its matches stay.
#[utoipa::path(delete, path = "/v1/clubs/{club}/seasons/{id}",
    responses((status = 204, description = "The season is deleted")))]
pub async fn delete_season(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<SeasonId>,
) -> AppResult<HttpResponse> {
    ops::seasons::delete(Writer::new(&db, caller), id).await?;
    Ok(HttpResponse::NoContent().finish())
}
