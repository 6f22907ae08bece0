use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use duelbook_messages::msg;
use http::{Body, Conditional, Id, Idempotency, Owner, Query, Visitor, list};
use model::{AppError, AppResult, Paging, StoredTournament, TournamentId};
use ops::cache::Cache;
use ops::tournaments::pairing::{self, RoundWishes};
use ops::tournaments::rounds::TournamentRound;
use ops::tournaments::{changes, reading};
use store::Db;
use store::Writer;

use super::paths::RoundNumber;

list!(
    /// A tournament's rounds, from the first.
    TournamentRoundList of TournamentRound
);

fn show(stored: &StoredTournament, number: usize) -> AppResult<TournamentRound> {
    Ok(TournamentRound::of(stored, &stored.event.progress(), stored.round(number)?))
}

/// Pair the next round
///
/// A Swiss, a knockout and `by_points` wait for the results that they need. A round robin and `mix`
/// need none. Send `{}` for a draft with nothing fixed by hand.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/rounds",
    responses((status = 201, description = "The round", body = TournamentRound)))]
pub async fn pair_round(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    key: Idempotency,
    Body(wishes): Body<RoundWishes>,
) -> AppResult<HttpResponse> {
    let (paired, number) = pairing::pair_next(key.writer(&db, caller), id, wishes).await?;
    Ok(HttpResponse::Created().json(show(&paired, number)?))
}

/// List a tournament's rounds
///
/// Only owners are shown a draft.
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/rounds",
    responses((status = 200, description = "A page of rounds", body = TournamentRoundList)))]
pub async fn list_tournament_rounds(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<TournamentId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<TournamentRoundList>> {
    let report = reading::report(&db, &cache, caller, id).await?;
    Ok(Json(paging.page_of_fixed(report.rounds_for(caller).iter())?.map(Clone::clone).into()))
}

/// Read a round of a tournament
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/rounds/{number}",
    responses((status = 200, description = "The round", body = TournamentRound)))]
pub async fn get_tournament_round(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<TournamentId>,
    RoundNumber(number): RoundNumber,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    let report = reading::report(&db, &cache, caller, id).await?;
    let round = report.rounds_for(caller).iter().find(|round| round.number == number);
    conditional.json(round.ok_or_else(|| AppError::not_found(msg!("no-such-round")))?)
}

/// Pair the last round again
///
/// Only until it has a game or a forfeit. Its tables get new ids. A published round stays published.
#[utoipa::path(put, path = "/v1/clubs/{club}/tournaments/{id}/rounds/{number}",
    responses((status = 200, description = "The round as it is now", body = TournamentRound)))]
pub async fn pair_round_again(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    RoundNumber(number): RoundNumber,
    Body(wishes): Body<RoundWishes>,
) -> AppResult<Json<TournamentRound>> {
    show(&pairing::pair_again(Writer::new(&db, caller), id, number, wishes).await?, number)
        .map(Json)
}

/// Take back the last round
///
/// Only until it has a game or a forfeit.
#[utoipa::path(delete, path = "/v1/clubs/{club}/tournaments/{id}/rounds/{number}",
    responses((status = 204, description = "The round is deleted")))]
pub async fn delete_tournament_round(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    RoundNumber(number): RoundNumber,
) -> AppResult<HttpResponse> {
    changes::unpair(Writer::new(&db, caller), id, number).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Publish a round
///
/// Everyone then sees it, and its tables take games. A round that is published stays as it is.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/rounds/{number}/publish",
    responses((status = 200, description = "The published round", body = TournamentRound)))]
pub async fn publish_round(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    RoundNumber(number): RoundNumber,
    key: Idempotency,
) -> AppResult<Json<TournamentRound>> {
    show(&changes::publish(key.writer(&db, caller), id, number).await?, number).map(Json)
}
