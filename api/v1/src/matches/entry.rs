//! Entering a match.

use actix_web::HttpResponse;
use actix_web::web::Data;
use http::{Body, Idempotency, Member};
use model::AppResult;
use ops::matches::NewMatch;
use ops::matches::RunningMatches;
use store::Db;

use super::wire::Match;

/// Record a match
///
/// The play may be a whole log or the start of one, a score sheet, or placings. A finished match
/// is in the standings by the time of the answer. One whose score needs numbers that the club has
/// not given is stored too, and waits for them.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches",
    responses((status = 201, description = "The match", body = Match)))]
pub async fn create_match(
    Member(caller): Member,
    db: Db,
    running: Data<RunningMatches>,
    key: Idempotency,
    Body(new): Body<NewMatch>,
) -> AppResult<HttpResponse> {
    let entered = ops::matches::enter(key.writer(&db, caller), new).await?;
    running.remember(caller, &entered);
    Ok(HttpResponse::Created().json(Match::shown_to(caller, entered)))
}
