use actix_web::web::{Json, Path};
use http::{Body, Id, Idempotency, Owner};
use model::{AppResult, TournamentId};
use ops::tournaments::changes;
use ops::tournaments::overview::Tournament;
use serde::Deserialize;
use store::Db;
use store::Writer;
use utoipa::ToSchema;

use super::paths::EntrantPath;

/// A player to enter.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    /// An id or a name.
    pub player: String,
}

/// Enter a player, or bring one back
///
/// A late entrant is the last seed, and scores nothing for the rounds before. A round robin adds the
/// games that they are owed. A knockout has room only for one who takes a bye of round 1.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/entrants",
    responses((status = 200, description = "The tournament as changed", body = Tournament)))]
pub async fn enter_tournament(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    key: Idempotency,
    Body(NewEntrant { player }): Body<NewEntrant>,
) -> AppResult<Json<Tournament>> {
    Ok(Json(Tournament::from(&changes::enter(key.writer(&db, caller), id, player).await?)))
}

/// Withdraw an entrant
///
/// They keep their results and their place. In a round robin or a knockout their opponents get
/// walkovers; elsewhere a table that is open still needs its game or a forfeit. Before a round is
/// paired, they are taken off the list.
#[utoipa::path(delete, path = "/v1/clubs/{club}/tournaments/{id}/entrants/{player}",
    responses((status = 200, description = "The tournament as changed", body = Tournament)))]
pub async fn withdraw_from_tournament(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    path: Path<EntrantPath>,
) -> AppResult<Json<Tournament>> {
    Ok(Json(Tournament::from(
        &changes::withdraw(Writer::new(&db, caller), id, &path.player).await?,
    )))
}
