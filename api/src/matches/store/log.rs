use std::ops::Range;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde_json::Value;
use uuid::Uuid;

use super::rows::{MoveRow, RoundRow};
use crate::db::Connection;
use crate::db::schema::{moves, rounds};
use crate::http::{ApiResult, Page, Paging};
use crate::matches::StoredMatch;
use crate::matches::wire::{LogEntry, RoundEntry};

/// The moves of a match, at the version that `stored` has.
pub async fn whole_log(
    conn: &mut Connection,
    club_id: Uuid,
    stored: &StoredMatch,
) -> ApiResult<Vec<Value>> {
    let rows = stretch(conn, club_id, stored, 0..i64::MAX).await?;
    Ok(rows.into_iter().map(|row| row.body.0).collect())
}

pub async fn page_of_log(
    conn: &mut Connection,
    club_id: Uuid,
    stored: &StoredMatch,
    paging: &Paging,
) -> ApiResult<Page<LogEntry>> {
    let start = paging.after::<u16>()?.map_or(0, |last| i64::from(last) + 1);
    let rows = stretch(conn, club_id, stored, start..start + paging.rows_to_fetch()).await?;
    Ok(paging.page(rows, |row| row.move_index).map(|row| LogEntry {
        game: stored.record.game.clone(),
        index: row.move_index,
        version: row.version,
        body: row.body.0,
    }))
}

async fn stretch(
    conn: &mut Connection,
    club_id: Uuid,
    stored: &StoredMatch,
    indexes: Range<i64>,
) -> ApiResult<Vec<MoveRow>> {
    let (start, end) = (indexes.start, indexes.end.min(stored.record.move_count as i64));
    if start >= end {
        return Ok(Vec::new());
    }
    let newest_of_each = moves::table
        .filter(moves::club_id.eq(club_id).and(moves::match_id.eq(stored.id)))
        .filter(moves::move_index.between(start as i32, end as i32 - 1))
        .filter(moves::version.le(stored.version))
        .distinct_on(moves::move_index)
        .order((moves::move_index, moves::version.desc()));
    Ok(newest_of_each.select(MoveRow::as_select()).load(conn).await?)
}

pub async fn page_of_rounds(
    conn: &mut Connection,
    club_id: Uuid,
    stored: &StoredMatch,
    paging: &Paging,
) -> ApiResult<Page<RoundEntry>> {
    let rows: Vec<RoundRow> = rounds::table
        .filter(rounds::club_id.eq(club_id).and(rounds::match_id.eq(stored.id)))
        .filter(rounds::number.gt(paging.after::<i32>()?.unwrap_or(0)))
        .order(rounds::number)
        .limit(paging.rows_to_fetch())
        .select(RoundRow::as_select())
        .load(conn)
        .await?;
    Ok(paging.page(rows, |row| row.number).map(|row| RoundEntry {
        game: stored.record.game.clone(),
        round: row.number,
        summary: row.summary.0,
    }))
}
