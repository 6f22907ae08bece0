//! Penalties and bonuses in a tournament.

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use http::{Body, Id, Idempotency, Owner, Query, Visitor};
use model::{AppResult, Paging, TournamentId};
use ops::seasons::NewAdjustment;
use ops::tournaments::adjustments;
use ops::tournaments::overview::Tournament;
use store::{Db, Writer};

use crate::adjustments::{Adjustment, AdjustmentList, AdjustmentPath};

/// Give an entrant a penalty or a bonus
///
/// The points count for their place and for the rounds that are paired from then on, but not for
/// their opponents' tie-breaks. A knockout takes none, and any other tournament at most 500.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/adjustments",
    responses((status = 201, description = "The adjustment", body = Adjustment)))]
pub async fn create_tournament_adjustment(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    key: Idempotency,
    Body(new): Body<NewAdjustment>,
) -> AppResult<HttpResponse> {
    let (made, warnings) = adjustments::add(key.writer(&db, caller), id, new).await?;
    Ok(HttpResponse::Created().json(Adjustment { warnings, ..Adjustment::shown_to(caller, made) }))
}

/// List a tournament's penalties and bonuses
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/adjustments",
    responses((status = 200, description = "A page of adjustments", body = AdjustmentList)))]
pub async fn list_tournament_adjustments(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<TournamentId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<AdjustmentList>> {
    Adjustment::page(caller, adjustments::all(&db, caller.club_id, id).await?, &paging).map(Json)
}

/// Read an entrant's penalty or bonus
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/adjustments/{adjustment}",
    responses((status = 200, description = "The adjustment", body = Adjustment)))]
pub async fn get_tournament_adjustment(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<TournamentId>,
    path: Path<AdjustmentPath>,
) -> AppResult<Json<Adjustment>> {
    let found = adjustments::get(&db, caller.club_id, id, path.id()?).await?;
    Ok(Json(Adjustment::shown_to(caller, found)))
}

/// Take back an entrant's penalty or bonus
#[utoipa::path(delete, path = "/v1/clubs/{club}/tournaments/{id}/adjustments/{adjustment}",
    responses((status = 200, description = "The tournament as changed", body = Tournament)))]
pub async fn delete_tournament_adjustment(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    path: Path<AdjustmentPath>,
) -> AppResult<Json<Tournament>> {
    let changed = adjustments::delete(Writer::new(&db, caller), id, path.id()?).await?;
    Ok(Json(Tournament::from(&changed)))
}
