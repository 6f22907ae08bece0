use actix_web::HttpResponse;
use actix_web::web::{Data, Json};

use crate::http::{Body, Id, Idempotency, Owner, Query, Visitor, list};
use crate::model::{AppResult, NewSeason, Paging, Season, SeasonChanges, SeasonId};
use crate::ops;
use crate::ops::cache::Cache;
use crate::ops::standings::closing::compared;
use crate::store::{self, ClubWrite, Db};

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
    Body(mut new): Body<NewSeason>,
) -> AppResult<HttpResponse> {
    // The club's lock keeps the titles' names as they are.
    let mut write = ClubWrite::begin_locked_if(new.titles.is_some(), &db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        let season = store::seasons::get(write.conn(), caller.club_id, id).await?;
        drop(write);
        return Ok(HttpResponse::Created().json(compared(&db, &cache, caller, season).await?));
    }
    if let Some(titles) = &mut new.titles {
        *titles = ops::titles::of_season(&mut write, titles).await?;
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
    cache: Data<Cache>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<SeasonList>> {
    let mut page = store::seasons::list(&mut *db.connect().await?, caller.club_id, &paging).await?;
    for season in std::mem::take(&mut page.items) {
        page.items.push(compared(&db, &cache, caller, season).await?);
    }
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
    Body(mut changes): Body<SeasonChanges>,
) -> AppResult<Json<Season>> {
    let titles = changes.titles.as_mut().and_then(Option::as_mut);
    let mut write = ClubWrite::begin_locked_if(titles.is_some(), &db, caller).await?;
    if let Some(titles) = titles {
        *titles = ops::titles::of_season(&mut write, titles).await?;
    }
    let season = store::seasons::lock(&mut write, id).await?.changed(changes)?;
    store::seasons::save(&mut write, &season).await?;
    write.commit().await?;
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
    let mut write = ClubWrite::begin(&db, caller).await?;
    store::seasons::lock(&mut write, id).await?.check_open()?;
    store::seasons::delete(&mut write, id).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
