//! Adding many players at once.

use actix_web::HttpResponse;
use http::{Body, Idempotency, Scorer};
use model::{AppResult, Player};
use serde::{Deserialize, Serialize};
use store::Db;
use utoipa::ToSchema;

/// Players to add.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayers {
    /// Each as the `name` of one new player.
    #[schema(min_items = 1, max_items = 500)]
    pub names: Vec<String>,
}

/// The players who were added, in the order of their names in the request.
#[derive(Serialize, ToSchema)]
pub struct AddedPlayers {
    pub items: Vec<Player>,
}

/// Add several players
///
/// All of them, or none. A refusal points at the first name that is to blame.
#[utoipa::path(post, path = "/v1/clubs/{club}/players/batch",
    responses((status = 201, description = "The players", body = AddedPlayers)))]
pub async fn create_players(
    Scorer(caller): Scorer,
    db: Db,
    key: Idempotency,
    Body(NewPlayers { names }): Body<NewPlayers>,
) -> AppResult<HttpResponse> {
    let items = ops::players::create_all(key.writer(&db, caller), &names).await?;
    Ok(HttpResponse::Created().json(AddedPlayers { items }))
}
