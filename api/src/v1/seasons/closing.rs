//! Closing and reopening a season.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json};

use crate::http::{Conditional, Id, Idempotency, Owner};
use crate::model::{AppResult, Caller, Season, SeasonId};
use crate::ops::cache::Cache;
use crate::ops::standings::closing::{self, SeasonDifferences};
use crate::store::{self, ClubWrite, Db};

/// Close a season
///
/// Keeps its table and its house cup as they are now, and puts it in the honours. Results that
/// change within it from then on count for all time, and get the warning `season_closed`. A season
/// that is closed stays as it is.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons/{id}/close",
    responses((status = 200, description = "The closed season", body = Season)))]
pub async fn close_season(
    Owner(caller): Owner,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<SeasonId>,
    key: Idempotency,
) -> AppResult<Json<Season>> {
    change(&db, &cache, caller, id, key, closing::close).await
}

/// Reopen a season
///
/// Lets go of its final table and house cup for good, so that both follow the results again. A
/// season that is open stays as it is.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons/{id}/reopen",
    responses((status = 200, description = "The open season", body = Season)))]
pub async fn reopen_season(
    Owner(caller): Owner,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<SeasonId>,
    key: Idempotency,
) -> AppResult<Json<Season>> {
    change(&db, &cache, caller, id, key, closing::reopen).await
}

/// See what reopening a season would change
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}/differences",
    responses((status = 200, description = "The differences", body = SeasonDifferences)))]
pub async fn get_season_differences(
    Owner(caller): Owner,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<SeasonId>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    Ok(conditional.answer(&*closing::differences(&db, &cache, caller, id).await?))
}

async fn change(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    id: SeasonId,
    key: Idempotency,
    step: impl AsyncFnOnce(&mut ClubWrite, SeasonId) -> AppResult<()>,
) -> AppResult<Json<Season>> {
    let mut write = ClubWrite::begin_locked(db, caller).await?;
    if key.claim_with(&mut write, &id).await?.is_none() {
        step(&mut write, id).await?;
    }
    let season = store::seasons::get(write.conn(), caller.club_id, id).await?;
    write.commit().await?;
    closing::compared(db, cache, caller, season).await.map(Json)
}
