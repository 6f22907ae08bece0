use actix_web::HttpResponse;
use actix_web::web::Json;
use http::{Body, Id, Idempotency, Owner, Query, Scorer, Visitor};
use model::{AppResult, Paging, Player, PlayerId};
use ops::players::PlayerChanges;
use store::Db;
use store::Writer;

use super::wire::{NewPlayer, PlayerFilter, PlayerList};

/// Add a player
#[utoipa::path(post, path = "/v1/clubs/{club}/players",
    responses((status = 201, description = "The player", body = Player)))]
pub async fn create_player(
    Scorer(caller): Scorer,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewPlayer>,
) -> AppResult<HttpResponse> {
    let (writer, public_name) = (key.writer(&db, caller), new.public_name.as_deref());
    Ok(HttpResponse::Created().json(ops::players::create(writer, &new.name, public_name).await?))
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

/// Rename or archive a player, or hide their name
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
    ops::players::update(Writer::new(&db, caller), id, changes).await.map(Json)
}
