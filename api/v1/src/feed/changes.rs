use actix_web::web::Json;
use http::{Query, Reader};
use model::{AppResult, Change, Cursor, Paging};
use serde::Serialize;
use store::Db;
use utoipa::ToSchema;

/// A stretch of the feed, oldest first.
#[derive(Serialize, ToSchema)]
pub struct ChangeList {
    items: Vec<Change>,
    /// Pass this as `after`, now or at any later time. Unlike other lists', it is never null.
    next: String,
    /// Whether there are more changes already.
    more: bool,
}

/// List what has changed
///
/// For apps that keep a copy: the ids of the players, results, seasons, titles, rulesets, tournaments
/// and kept seatings that changed, in order and with no gaps. With no `after`, the feed starts at
/// the club's first change.
#[utoipa::path(get, path = "/v1/clubs/{club}/changes",
    responses((status = 200, description = "The changes after the cursor", body = ChangeList)))]
pub async fn list_changes(
    Reader(caller): Reader,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<ChangeList>> {
    let after: Cursor = paging.after()?.unwrap_or_default();
    let mut conn = db.connect().await?;
    let rows = store::feed::read(&mut conn, caller.club_id, after, paging.rows_to_fetch()).await?;
    let page = paging.page(rows, |(cursor, _)| *cursor);
    let next = Paging::cursor(&page.items.last().map_or(after, |(cursor, _)| *cursor));
    let page = page.map(|(_, change)| change);
    Ok(Json(ChangeList { items: page.items, next, more: page.next.is_some() }))
}
