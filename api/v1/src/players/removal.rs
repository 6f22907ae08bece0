//! Deleting and merging a player.

use actix_web::HttpResponse;
use actix_web::web::Json;
use http::{Body, Id, Idempotency, Owner};
use model::{AppResult, Player, PlayerId};
use store::Db;
use store::Writer;

use super::wire::MergeTarget;

/// Delete a player who has no matches
///
/// Their seats in voided matches become guests'. Results are never erased: a player with any other
/// match, an adjustment or a row in a final table is archived, anonymised or merged instead.
#[utoipa::path(delete, path = "/v1/clubs/{club}/players/{id}",
    responses((status = 204, description = "The player is deleted")))]
pub async fn delete_player(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<PlayerId>,
) -> AppResult<HttpResponse> {
    ops::players::delete(Writer::new(&db, caller), id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Merge a player into another
///
/// For one person who was entered twice. The other takes this one's seat in every match, and this
/// one is deleted. Standings and ratings are then as if there had only ever been one. It cannot be
/// undone.
#[utoipa::path(post, path = "/v1/clubs/{club}/players/{id}/merge",
    responses((status = 200, description = "The player who stays", body = Player)))]
pub async fn merge_player(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<PlayerId>,
    key: Idempotency,
    Body(MergeTarget { into }): Body<MergeTarget>,
) -> AppResult<Json<Player>> {
    ops::players::merge(key.writer(&db, caller), id, into).await.map(Json)
}
