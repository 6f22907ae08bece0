//! Finding and reading matches.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{LoadedMatch, Match, MatchList, store};
use crate::access::{Caller, Visitor};
use crate::db::Db;
use crate::games::Status;
use crate::http::{ApiResult, Conditional, Id, Page, Paging, Query};
use crate::players;
use crate::scope::ScopeFilter;

/// The filters that only the list of matches has.
#[derive(Debug, Default, Deserialize, IntoParams)]
pub struct MatchFilter {
    /// Only matches in which this player sat.
    pub player: Option<Uuid>,
    /// Only running matches, or only finished ones.
    #[param(inline)]
    pub status: Option<Status>,
    /// `true` lists only voided matches, and `any` lists all. They are hidden if left out.
    #[param(inline)]
    pub voided: Option<Voided>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Voided {
    #[default]
    False,
    True,
    Any,
}

/// List matches
///
/// Newest first: by `played_on`, then `played_at`, then the order of entry.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches",
    responses((status = 200, description = "A page of matches", body = MatchList)))]
pub async fn list_matches(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Query(scope): Query<ScopeFilter>,
    Query(filter): Query<MatchFilter>,
    Query(paging): Query<Paging>,
    conditional: Conditional,
) -> ApiResult<HttpResponse> {
    let page = page(&db, caller, &scope, &filter, &paging).await?;
    conditional.json(&MatchList::from(page.map(|loaded| loaded.shown_to(caller))))
}

pub async fn page(
    db: &Db,
    caller: Caller,
    scope: &ScopeFilter,
    filter: &MatchFilter,
    paging: &Paging,
) -> ApiResult<Page<LoadedMatch>> {
    let mut snapshot = db.snapshot().await?;
    let conn = snapshot.conn();
    let scope = scope.resolve(conn, caller.club_id).await?;
    if let Some(player) = filter.player {
        players::store::get(conn, caller.club_id, player).await?;
    }
    let Page { items: ids, next } =
        store::find(conn, caller.club_id, &scope, filter, paging).await?;
    let items = store::load_all(conn, caller.club_id, &ids).await?;
    Ok(Page { items, next })
}

/// Read a match
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}",
    responses((status = 200, description = "The match", body = Match)))]
pub async fn get_match(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Id(id): Id,
    conditional: Conditional,
) -> ApiResult<HttpResponse> {
    let loaded = store::load(&mut *db.connect().await?, caller.club_id, id).await?;
    conditional.json(&loaded.shown_to(caller))
}
