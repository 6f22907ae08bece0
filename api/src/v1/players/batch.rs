//! Adding many players at once.

use actix_web::HttpResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::{Body, Idempotency, Scorer};
use crate::model::{AppError, AppResult, Player, PlayerId, PlayerName};
use crate::store::{self, ClubWrite, Db};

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
    // Under the club's lock, since two lists with the same names in other orders would deadlock.
    let (mut write, mut items) = (ClubWrite::begin_locked(&db, caller).await?, Vec::new());
    if let Some(ids) = key.claim::<Vec<PlayerId>>(&mut write).await? {
        for id in ids {
            items.push(store::players::get_through_merges(write.conn(), caller.club_id, id).await?);
        }
        return Ok(HttpResponse::Created().json(AddedPlayers { items }));
    }
    for (index, name) in names.iter().enumerate() {
        let pointer = format!("/names/{index}");
        let name = PlayerName::new(name).map_err(|why| AppError::invalid_field(&pointer, why))?;
        let added = store::players::create(&mut write, &name).await;
        items.push(added.map_err(|refusal| refusal.at(pointer))?);
    }
    key.keep(&mut write, &Vec::from_iter(items.iter().map(|player| player.id))).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(AddedPlayers { items }))
}
