//! Finding and reading matches.

use actix_web::HttpResponse;
use http::{Conditional, Id, Query, Visitor};
use model::{AppResult, MatchFilter, MatchId, Paging, ScopeFilter};
use store::Db;

use super::wire::{Match, MatchList};

/// List matches
///
/// Newest first: by `played_on`, then `played_at`, then the order of entry.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches",
    responses((status = 200, description = "A page of matches", body = MatchList)))]
pub async fn list_matches(
    Visitor(caller): Visitor,
    db: Db,
    Query(scope): Query<ScopeFilter>,
    Query(filter): Query<MatchFilter>,
    Query(paging): Query<Paging>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    let page = ops::matches::page(&db, caller, &scope, &filter, &paging).await?;
    conditional.json(&MatchList::from(page.map(|loaded| Match::shown_to(caller, loaded))))
}

/// Read a match
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}",
    responses((status = 200, description = "The match", body = Match)))]
pub async fn get_match(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<MatchId>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    let loaded = store::matches::load(&mut *db.connect().await?, caller.club_id, id).await?;
    conditional.json(&Match::shown_to(caller, loaded))
}
