//! Ratings around one match, whether it has been played or not.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use http::{Body, Conditional, Id, Idempotency, Query, Visitor};
use model::{AppResult, MatchId, ScopeFilter};
use ops::cache::Cache;
use ops::standings::forecast::{Forecast, ForecastRequest, forecast};
use ops::standings::ratings::{MatchRatings, match_ratings};
use store::Db;

/// Read what a match did to the ratings
///
/// Over the matches that the standings count with the same filters, in the order of play. A match
/// that is entered late, or a correction of an earlier one, changes the answer.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/ratings",
    responses((status = 200, description = "Each player's rating", body = MatchRatings)))]
pub async fn get_match_ratings(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<MatchId>,
    Query(filter): Query<ScopeFilter>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    Ok(conditional.answer(&*match_ratings(&db, &cache, caller, id, &filter).await?))
}

/// Forecast a match
///
/// From the ratings in the standings with the same filters. A guest, and a player with no row
/// there, is rated as a new player. It stores nothing, not even an `Idempotency-Key`.
#[utoipa::path(post, path = "/v1/clubs/{club}/forecast",
    responses((status = 200, description = "Each side's chance", body = Forecast)))]
pub async fn forecast_match(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Query(filter): Query<ScopeFilter>,
    _: Idempotency,
    Body(asked): Body<ForecastRequest>,
) -> AppResult<Json<Forecast>> {
    forecast(&db, &cache, caller, &filter, &asked).await.map(Json)
}
