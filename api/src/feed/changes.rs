use actix_web::web::{Data, Json};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Change;
use crate::access::Reader;
use crate::db::schema::changes;
use crate::db::{Connection, Db};
use crate::http::{ApiError, ApiResult, Code, Paging, Query};

/// A place in a club's feed: just after the entry `seq`, or at the start for 0. The stamp tells
/// that entry from another with its number, as a restored database would have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Queryable)]
pub(super) struct Cursor {
    pub seq: i64,
    pub stamp: Uuid,
}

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
/// For apps that keep a copy: the ids of the players, results, seasons and rulesets that changed,
/// in order and with no gaps. With no `after`, the feed starts at the club's first change.
#[utoipa::path(get, path = "/v1/clubs/{club}/changes",
    responses((status = 200, description = "The changes after the cursor", body = ChangeList)))]
pub async fn list_changes(
    Reader(caller): Reader,
    db: Data<Db>,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<ChangeList>> {
    let after: Cursor = paging.after()?.unwrap_or_default();
    let mut conn = db.connect().await?;
    let rows = read(&mut conn, caller.club_id, after, paging.rows_to_fetch()).await?;
    let page = paging.page(rows, |(cursor, _)| *cursor);
    let next = Paging::cursor(&page.items.last().map_or(after, |(cursor, _)| *cursor));
    let page = page.map(|(_, change)| change);
    Ok(Json(ChangeList { items: page.items, next, more: page.next.is_some() }))
}

/// At most `count` entries, each with the cursor that follows it.
pub(super) async fn read(
    conn: &mut Connection,
    club_id: Uuid,
    after: Cursor,
    count: i64,
) -> ApiResult<Vec<(Cursor, Change)>> {
    let is_at_start = after.seq == 0;
    let mut rows: Vec<(Cursor, Change)> = changes::table
        .filter(changes::club_id.eq(club_id).and(changes::seq.ge(after.seq)))
        .order(changes::seq)
        .limit(count + i64::from(!is_at_start))
        .select(((changes::seq, changes::stamp), Change::as_select()))
        .load(conn)
        .await?;
    if is_at_start {
        Ok(rows)
    } else if rows.first().is_some_and(|(cursor, _)| *cursor == after) {
        Ok(rows.split_off(1))
    } else {
        let detail = "The feed no longer has this cursor: the database was restored to before it. \
                      Drop your copy, and read the feed from its start.";
        Err(ApiError::new(Code::CursorGone, detail))
    }
}
