//! Confirming a result, disputing it, and letting it stand.

use actix_web::web::Json;
use http::{Body, Id, Idempotency, Member, Owner, Query};
use model::{AppResult, MatchId};
use ops::matches::approval::{self, SeenVersion};
use ops::matches::disputes::{self, DisputeRequest};
use store::Db;

use super::wire::Match;

/// Confirm a result
///
/// For a scorer, or a member who sits on another side than the one who entered the result. No member
/// can correct the match after that. A change of the result takes the confirmation away. Send
/// `version`, so as to confirm only what you have seen.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/confirm",
    responses((status = 200, description = "The confirmed match", body = Match)))]
pub async fn confirm_match(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    Query(seen): Query<SeenVersion>,
    key: Idempotency,
) -> AppResult<Json<Match>> {
    let changed = approval::confirm(key.writer(&db, caller), id, seen).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Dispute a result
///
/// Only for a token whose `player` sits in the match. The result counts as it did before, and is
/// disputed until an owner corrects it, voids it or lets it stand.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/dispute",
    responses((status = 200, description = "The disputed match", body = Match)))]
pub async fn dispute_match(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    key: Idempotency,
    Body(new): Body<DisputeRequest>,
) -> AppResult<Json<Match>> {
    let changed = disputes::dispute(key.writer(&db, caller), id, new).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Let a disputed result stand
///
/// Ends the match's disputes and confirms its result. A match that is not disputed stays as it is.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/let-stand",
    responses((status = 200, description = "The match without its disputes", body = Match)))]
pub async fn let_match_stand(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<MatchId>,
    Query(seen): Query<SeenVersion>,
    key: Idempotency,
) -> AppResult<Json<Match>> {
    let changed = disputes::let_stand(key.writer(&db, caller), id, seen).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}
