use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use http::{Body, Conditional, Id, Idempotency, Owner, Query, Visitor, list};
use model::{AppResult, Paging, TournamentId};
use ops::cache::Cache;
use ops::tournaments::changes::{self, TournamentChanges};
use ops::tournaments::creation::{self, NewTournament};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading;
use store::Db;
use store::Writer;

list!(
    /// Tournaments, the newest first.
    TournamentList of Tournament
);

/// Set up a tournament
///
/// It has no round yet. A set-up that could not be played is refused, with the way out.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments",
    responses((status = 201, description = "The tournament", body = Tournament)))]
pub async fn create_tournament(
    Owner(caller): Owner,
    db: Db,
    cache: Data<Cache>,
    key: Idempotency,
    Body(new): Body<NewTournament>,
) -> AppResult<HttpResponse> {
    let created = creation::create(key.writer(&db, caller), &cache, caller, new).await?;
    Ok(HttpResponse::Created().json(Tournament::from(&created)))
}

/// List tournaments
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments",
    responses((status = 200, description = "A page of tournaments", body = TournamentList)))]
pub async fn list_tournaments(
    Visitor(caller): Visitor,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<TournamentList>> {
    Ok(Json(reading::page(&db, caller.club_id, &paging).await?.into()))
}

/// Read a tournament
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}",
    responses((status = 200, description = "The tournament", body = Tournament)))]
pub async fn get_tournament(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<TournamentId>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    conditional.json(&reading::report(&db, &cache, caller, id).await?.tournament)
}

/// Change a tournament
///
/// Its standings follow at once. Published rounds stay as they are.
#[utoipa::path(patch, path = "/v1/clubs/{club}/tournaments/{id}",
    responses((status = 200, description = "The tournament as changed", body = Tournament)))]
pub async fn update_tournament(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    Body(asked): Body<TournamentChanges>,
) -> AppResult<Json<Tournament>> {
    Ok(Json(Tournament::from(&changes::update(Writer::new(&db, caller), id, asked).await?)))
}

/// Delete a tournament
///
/// Its matches stay, as matches at no table.
#[utoipa::path(delete, path = "/v1/clubs/{club}/tournaments/{id}",
    responses((status = 204, description = "The tournament is deleted")))]
pub async fn delete_tournament(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
) -> AppResult<HttpResponse> {
    changes::delete(Writer::new(&db, caller), id).await?;
    Ok(HttpResponse::NoContent().finish())
}
