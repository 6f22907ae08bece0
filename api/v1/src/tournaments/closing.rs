//! Closing and reopening a tournament.

use actix_web::web::Json;
use http::{Id, Idempotency, Owner, Query};
use model::{AppResult, TournamentId};
use ops::matches::disputes::DespiteDisputes;
use ops::tournaments::changes;
use ops::tournaments::overview::Tournament;
use store::Db;

/// Close a finished tournament
///
/// Its results and its winners then stay as they are: a change to one is refused, and a rescore or
/// an import leaves its games out. A tournament that is closed stays as it is. While one of its
/// results is disputed, or counts only once it is confirmed, the answer is `open_disputes`.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/close",
    responses((status = 200, description = "The closed tournament", body = Tournament)))]
pub async fn close_tournament(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    Query(terms): Query<DespiteDisputes>,
    key: Idempotency,
) -> AppResult<Json<Tournament>> {
    Ok(Json(Tournament::from(
        &changes::set_closed(key.writer(&db, caller), id, true, terms).await?,
    )))
}

/// Reopen a tournament
///
/// Its games can be corrected again. What a rescore or an import has left out is not made up for.
/// A tournament that is open stays as it is.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/reopen",
    responses((status = 200, description = "The open tournament", body = Tournament)))]
pub async fn reopen_tournament(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    key: Idempotency,
) -> AppResult<Json<Tournament>> {
    let (writer, terms) = (key.writer(&db, caller), DespiteDisputes::default());
    Ok(Json(Tournament::from(&changes::set_closed(writer, id, false, terms).await?)))
}
