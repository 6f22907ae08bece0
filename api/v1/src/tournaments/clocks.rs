use actix_web::HttpResponse;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::web::{Data, Json};
use duelbook_domain::tournament::Clock;
use http::{Body, Id, Idempotency, Owner, Visitor};
use model::{AppResult, TournamentId};
use ops::cache::Cache;
use ops::tournaments::clocks::{self, ClockChange};
use store::Db;

use super::paths::RoundNumber;

/// Read a round's clock
///
/// It gives the time that is left as of this answer. The feed names the tournament whenever the
/// clock is changed.
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/rounds/{number}/clock",
    responses((status = 200, description = "The clock", body = Clock)))]
pub async fn get_round_clock(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<TournamentId>,
    RoundNumber(number): RoundNumber,
) -> AppResult<HttpResponse> {
    let clock = clocks::read(&db, &cache, caller, id, number).await?;
    Ok(HttpResponse::Ok().insert_header((CACHE_CONTROL, "no-store")).json(clock))
}

/// Start, pause or extend a round's clock
///
/// The round must be published. When the time is up, no game ends and no table closes.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/rounds/{number}/clock",
    responses((status = 200, description = "The clock as it is now", body = Clock)))]
pub async fn change_round_clock(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    RoundNumber(number): RoundNumber,
    key: Idempotency,
    Body(asked): Body<ClockChange>,
) -> AppResult<Json<Clock>> {
    clocks::change(key.writer(&db, caller), id, number, asked).await.map(Json)
}
