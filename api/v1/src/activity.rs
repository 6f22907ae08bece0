//! Who changed what in a club.

use actix_web::web::Json;
use http::{Owner, Query, Route, list, route};
use model::{AppResult, Paging};
use ops::activity::{ActivityEntry, ActivityQuery};
use store::Db;

pub fn routes() -> Vec<Route> {
    vec![route!(list_activity)]
}

list!(
    /// What has been done in a club, the newest first.
    ActivityEntryList of ActivityEntry
);

/// List who changed what
///
/// The club's changes of every kind, the newest first: when, by which token and player, and the old
/// and new values in words. An import, a rescore or a merge is one entry, however many matches it
/// changed. The moves of a running game are only in its match's history.
#[utoipa::path(get, path = "/v1/clubs/{club}/activity",
    responses((status = 200, description = "A page of changes", body = ActivityEntryList)))]
pub async fn list_activity(
    Owner(caller): Owner,
    db: Db,
    Query(query): Query<ActivityQuery>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<ActivityEntryList>> {
    Ok(Json(ops::activity::page(&db, caller.club_id, query, &paging).await?.into()))
}
