use actix_web::HttpResponse;
use actix_web::web::Json;

use super::wire::{NewPlayer, PlayerChanges, PlayerFilter, PlayerList};
use crate::http::{Body, Id, Idempotency, Owner, Query, Scorer, Visitor};
use crate::model::{AppResult, Change, ChangeKind, Paging, Player, PlayerId, PlayerName};
use crate::store::{self, ClubWrite, Db};

/// Add a player
#[utoipa::path(post, path = "/v1/clubs/{club}/players",
    responses((status = 201, description = "The player", body = Player)))]
pub async fn create_player(
    Scorer(caller): Scorer,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewPlayer>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        let player = store::players::get_through_merges(write.conn(), caller.club_id, id).await?;
        return Ok(HttpResponse::Created().json(player));
    }
    let player = store::players::create(&mut write, &PlayerName::from_field(&new.name)?).await?;
    key.keep(&mut write, &player.id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(player))
}

/// List players
#[utoipa::path(get, path = "/v1/clubs/{club}/players",
    responses((status = 200, description = "A page of players", body = PlayerList)))]
pub async fn list_players(
    Visitor(caller): Visitor,
    db: Db,
    Query(filter): Query<PlayerFilter>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<PlayerList>> {
    let mut conn = db.connect().await?;
    Ok(Json(
        store::players::list(&mut conn, caller.club_id, filter.archived, &paging).await?.into(),
    ))
}

/// Read a player
#[utoipa::path(get, path = "/v1/clubs/{club}/players/{id}",
    responses((status = 200, description = "The player", body = Player)))]
pub async fn get_player(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<PlayerId>,
) -> AppResult<Json<Player>> {
    store::players::get(&mut *db.connect().await?, caller.club_id, id).await.map(Json)
}

/// Rename or archive a player
///
/// Their matches and standings show the new name at once.
#[utoipa::path(patch, path = "/v1/clubs/{club}/players/{id}",
    responses((status = 200, description = "The player as changed", body = Player)))]
pub async fn update_player(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<PlayerId>,
    Body(changes): Body<PlayerChanges>,
) -> AppResult<Json<Player>> {
    // A new name waits for every write that seats the player, and for one that takes the name.
    let mut write = ClubWrite::begin_locked_if(changes.name.is_some(), &db, caller).await?;
    if let Some(name) = changes.name {
        store::players::rename(&mut write, id, &PlayerName::from_field(&name)?).await?;
    }
    if let Some(archived) = changes.archived {
        store::players::set_archived(&mut write, id, archived).await?;
    }
    let player = store::players::get(write.conn(), caller.club_id, id).await?;
    write.announce(Change::changed(ChangeKind::Player, id));
    write.commit().await?;
    Ok(Json(player))
}
