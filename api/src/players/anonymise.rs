//! Forgetting who a player was, and keeping their results.

use actix_web::web::{Data, Json};
use uuid::Uuid;

use super::{Player, PlayerName, mentions, store};
use crate::access::Owner;
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::feed::{Change, ChangeKind};
use crate::http::{ApiError, ApiResult, Id};
use crate::idempotency::Idempotency;
use crate::imports;

/// Anonymise a player
///
/// The player gets a made-up name and keeps their results. Their name, as whole words in any letter
/// case, becomes `***` in notes, locations, history and the names of tokens, seasons and rulesets.
/// It cannot be undone, and doing it again changes nothing.
#[utoipa::path(post, path = "/v1/clubs/{club}/players/{id}/anonymise",
    responses((status = 200, description = "The player, under their new name", body = Player)))]
pub async fn anonymise_player(
    Owner(caller): Owner,
    db: Data<Db>,
    Id(id): Id,
    key: Idempotency,
) -> ApiResult<Json<Player>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        return store::get_through_merges(write.conn(), caller.club_id, id).await.map(Json);
    }
    let player = store::lock(&mut write, id).await?;
    if !player.anonymised {
        let made_up = format!("Anonymous {:08x}", Uuid::new_v4().as_fields().0);
        let made_up = PlayerName::new(&made_up).map_err(ApiError::internal)?;
        store::rename(&mut write, id, &made_up).await?;
        store::mark_anonymised(&mut write, id).await?;
        write.announce(Change::changed(ChangeKind::Player, id));
        imports::remember_name(&mut write, &player.name, id).await?;
        mentions::erase(&mut write, &player.name).await?;
    }
    let player = store::get(write.conn(), caller.club_id, id).await?;
    key.keep(&mut write, &id).await?;
    write.commit().await?;
    Ok(Json(player))
}
