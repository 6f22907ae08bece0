use actix_web::HttpResponse;
use actix_web::web::{Data, Json};

use super::wire::{NewPlayer, Player, PlayerChanges, PlayerFilter, PlayerList};
use super::{PlayerName, store};
use crate::access::{Owner, Scorer, Visitor};
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::feed::{Change, ChangeKind};
use crate::http::{ApiResult, Body, Id, Paging, Query};
use crate::idempotency::Idempotency;

/// Add a player
#[utoipa::path(post, path = "/v1/clubs/{club}/players",
    responses((status = 201, description = "The player", body = Player)))]
pub async fn create_player(
    Scorer(caller): Scorer,
    db: Data<Db>,
    key: Idempotency,
    Body(new): Body<NewPlayer>,
) -> ApiResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        let player = store::get_through_merges(write.conn(), caller.club_id, id).await?;
        return Ok(HttpResponse::Created().json(player));
    }
    let player = store::create(&mut write, &PlayerName::from_field(&new.name)?).await?;
    key.keep(&mut write, &player.id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(player))
}

/// List players
#[utoipa::path(get, path = "/v1/clubs/{club}/players",
    responses((status = 200, description = "A page of players", body = PlayerList)))]
pub async fn list_players(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Query(filter): Query<PlayerFilter>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<PlayerList>> {
    let mut conn = db.connect().await?;
    Ok(Json(store::list(&mut conn, caller.club_id, filter.archived, &paging).await?.into()))
}

/// Read a player
#[utoipa::path(get, path = "/v1/clubs/{club}/players/{id}",
    responses((status = 200, description = "The player", body = Player)))]
pub async fn get_player(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Id(id): Id,
) -> ApiResult<Json<Player>> {
    store::get(&mut *db.connect().await?, caller.club_id, id).await.map(Json)
}

/// Rename or archive a player
///
/// Their matches and standings show the new name at once.
#[utoipa::path(patch, path = "/v1/clubs/{club}/players/{id}",
    responses((status = 200, description = "The player as changed", body = Player)))]
pub async fn update_player(
    Owner(caller): Owner,
    db: Data<Db>,
    Id(id): Id,
    Body(changes): Body<PlayerChanges>,
) -> ApiResult<Json<Player>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(name) = changes.name {
        // A new name waits for every write that seats the player, and for one that takes the name.
        write.take_turn().await?;
        store::rename(&mut write, id, &PlayerName::from_field(&name)?).await?;
    }
    if let Some(archived) = changes.archived {
        store::set_archived(&mut write, id, archived).await?;
    }
    let player = store::get(write.conn(), caller.club_id, id).await?;
    write.announce(Change::changed(ChangeKind::Player, id));
    write.commit().await?;
    Ok(Json(player))
}
