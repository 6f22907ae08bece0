use actix_web::HttpResponse;
use actix_web::web::{Data, Json};

use crate::http::{Body, Conditional, Id, Idempotency, Owner, Query, Visitor, list};
use crate::model::{AppResult, Paging, TournamentId};
use crate::ops::cache::Cache;
use crate::ops::tournaments::changes::{self, TournamentChanges};
use crate::ops::tournaments::creation::{self, Background, NewTournament};
use crate::ops::tournaments::overview::Tournament;
use crate::ops::tournaments::reading;
use crate::store::{self, ClubWrite, Db};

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
    let background = Background::read(&db, &cache, caller, &new).await;
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        let earlier = store::tournaments::lock(&mut write, id).await?;
        return Ok(HttpResponse::Created().json(Tournament::from(&earlier)));
    }
    let created = creation::create(&mut write, new, background?).await?;
    key.keep(&mut write, &created.id).await?;
    write.commit().await?;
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
    let mut write = ClubWrite::begin(&db, caller).await?;
    let changed = changes::update(&mut write, id, asked).await?;
    write.commit().await?;
    Ok(Json(Tournament::from(&changed)))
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
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    changes::delete(&mut write, id).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
