//! Closing and reopening a season.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use http::{Conditional, Id, Idempotency, Owner, Query};
use model::{AppResult, Season, SeasonId};
use ops::cache::Cache;
use ops::matches::disputes::DespiteDisputes;
use ops::standings::closing::{self, SeasonDifferences};
use store::Db;

/// Close a season
///
/// Keeps its table and its house cup as they are now, and puts it in the honours. Results that
/// change within it from then on count for all time, and get the warning `season_closed`. A season
/// that is closed stays as it is. While a result in it is disputed, or counts only once it is
/// confirmed, the answer is `open_disputes`.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons/{id}/close",
    responses((status = 200, description = "The closed season", body = Season)))]
pub async fn close_season(
    Owner(caller): Owner,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<SeasonId>,
    Query(terms): Query<DespiteDisputes>,
    key: Idempotency,
) -> AppResult<Json<Season>> {
    let season = closing::set_closed(key.writer(&db, caller), id, true, terms).await?;
    closing::compared(&db, &cache, caller, season).await.map(Json)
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
    let season =
        closing::set_closed(key.writer(&db, caller), id, false, Default::default()).await?;
    closing::compared(&db, &cache, caller, season).await.map(Json)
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
