//! Reading a match's moves, rounds and history.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Array};
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, ClubId, EarlierMatch, LogHead, MatchId, Page, Paging, StoredMatch, Version,
};
use serde_json::Value;

use super::rows::{HistoryRow, MoveRow, RoundRow};
use crate::schema::{history, matches, moves, rounds, tokens};
use crate::{ClubWrite, Connection, Json, Statement};

pub async fn log_head(conn: &mut Connection, club_id: ClubId, id: MatchId) -> AppResult<LogHead> {
    let columns = (matches::game, matches::version, matches::move_count);
    let found = matches::table.find((club_id, id)).select(columns).first(conn).await.optional()?;
    let (game, version, move_count): (_, _, i32) =
        found.ok_or_else(|| AppError::not_found(msg!("no-such-match")))?;
    Ok(LogHead { match_id: id, game, version, move_count: move_count as usize })
}

/// The moves of a match, at the version that `stored` has.
pub async fn whole_log(
    conn: &mut Connection,
    club_id: ClubId,
    stored: &StoredMatch,
) -> AppResult<Vec<Value>> {
    let rows = stretch(conn, club_id, &stored.into(), 0..i64::MAX).await?;
    Ok(rows.into_iter().map(|row| row.body.0).collect())
}

pub async fn page_of_log(
    conn: &mut Connection,
    club_id: ClubId,
    head: &LogHead,
    paging: &Paging,
) -> AppResult<Page<MoveRow>> {
    let start = paging.after::<u16>()?.map_or(0, |last| i64::from(last) + 1);
    let rows = stretch(conn, club_id, head, start..start + paging.rows_to_fetch()).await?;
    Ok(paging.page(rows, |row| row.move_index))
}

/// When each of these versions of a match was made.
pub async fn times_of_versions(
    conn: &mut Connection,
    club_id: ClubId,
    id: MatchId,
    versions: RangeInclusive<i32>,
) -> AppResult<HashMap<i32, DateTime<Utc>>> {
    let times = history::table
        .filter(history::club_id.eq(club_id).and(history::match_id.eq(id)))
        .filter(history::version.between(*versions.start(), *versions.end()))
        .select((history::version, history::changed_at));
    Ok(times.load::<(i32, DateTime<Utc>)>(conn).await?.into_iter().collect())
}

/// Whether a correction or an undo has ever replaced a result of this match.
pub(super) async fn has_had_result(write: &mut ClubWrite, id: MatchId) -> AppResult<bool> {
    const HAD_RESULT: &str = "
        SELECT FROM history
        WHERE club_id = $1 AND match_id = $2 AND before ->> 'outcome' IS NOT NULL LIMIT 1";
    let statement = Statement::new(HAD_RESULT)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(id);
    Ok(statement.execute(write.conn()).await? > 0)
}

/// What a version of a match replaced. None if there is no such version, or it only added moves.
pub async fn before_version(
    conn: &mut Connection,
    club_id: ClubId,
    id: MatchId,
    version: i32,
) -> AppResult<Option<EarlierMatch>> {
    let row = history::table.find((club_id, id, version)).select(history::before);
    Ok(row.first::<Option<Json<EarlierMatch>>>(conn).await.optional()?.flatten().map(|it| it.0))
}

async fn stretch(
    conn: &mut Connection,
    club_id: ClubId,
    head: &LogHead,
    indexes: Range<i64>,
) -> AppResult<Vec<MoveRow>> {
    let (start, end) = (indexes.start, indexes.end.min(head.move_count as i64));
    if start >= end {
        return Ok(Vec::new());
    }
    let newest_of_each = moves::table
        .filter(moves::club_id.eq(club_id).and(moves::match_id.eq(head.match_id)))
        .filter(moves::move_index.between(start as i32, end as i32 - 1))
        .filter(moves::version.le(head.version))
        .distinct_on(moves::move_index)
        .order((moves::move_index, moves::version.desc()));
    Ok(newest_of_each.select(MoveRow::as_select()).load(conn).await?)
}

pub async fn page_of_rounds(
    conn: &mut Connection,
    club_id: ClubId,
    id: MatchId,
    paging: &Paging,
) -> AppResult<Page<RoundRow>> {
    let rows: Vec<RoundRow> = rounds::table
        .filter(rounds::club_id.eq(club_id).and(rounds::match_id.eq(id)))
        .filter(rounds::number.gt(paging.after::<i32>()?.unwrap_or(0)))
        .order(rounds::number)
        .limit(paging.rows_to_fetch())
        .select(RoundRow::as_select())
        .load(conn)
        .await?;
    Ok(paging.page(rows, |row| row.number))
}

/// Each version comes with the name of its token, if that is a token of this server.
pub async fn page_of_history(
    conn: &mut Connection,
    club_id: ClubId,
    id: MatchId,
    paging: &Paging,
) -> AppResult<Page<(Version, Option<String>)>> {
    let its_token =
        tokens::club_id.eq(history::club_id).and(tokens::id.nullable().eq(history::token_id));
    let rows: Vec<(HistoryRow, Option<String>)> = history::table
        .left_join(tokens::table.on(its_token))
        .filter(history::club_id.eq(club_id).and(history::match_id.eq(id)))
        .filter(history::version.gt(paging.after::<i32>()?.unwrap_or(0)))
        .order(history::version)
        .limit(paging.rows_to_fetch())
        .select((HistoryRow::as_select(), tokens::name.nullable()))
        .load(conn)
        .await?;
    let rows = rows.into_iter().map(|(row, token_name)| (Version::from(row), token_name));
    Ok(paging.page(rows.collect(), |(version, _)| version.number))
}

// Match by match, so that the cost does not depend on what the planner believes of the club's size.
const NEWEST_MOVES: &str = "
    SELECT found.* FROM unnest($2) AS wanted (id), LATERAL (
        SELECT DISTINCT ON (move_index) * FROM moves WHERE club_id = $1 AND match_id = wanted.id
        ORDER BY move_index, version DESC
    ) AS found ORDER BY move_index";
const VERSIONS: &str = "
    SELECT found.* FROM unnest($2) AS wanted (id), LATERAL (
        SELECT * FROM history WHERE club_id = $1 AND match_id = wanted.id OFFSET 0
    ) AS found ORDER BY version";

fn of_each<'a>(sql: &'static str, club_id: ClubId, ids: &'a [MatchId]) -> Statement<'a> {
    Statement::new(sql).bind::<sql_types::Uuid, _>(club_id).bind::<Array<sql_types::Uuid>, _>(ids)
}

/// The newest move at each index of these matches, by index. Those from a match's `move_count` on
/// have been taken back.
pub async fn newest_moves(
    conn: &mut Connection,
    club_id: ClubId,
    ids: &[MatchId],
) -> AppResult<Vec<MoveRow>> {
    Ok(of_each(NEWEST_MOVES, club_id, ids).load(conn).await?)
}

/// Every version of these matches, the oldest first.
pub async fn versions(
    conn: &mut Connection,
    club_id: ClubId,
    ids: &[MatchId],
) -> AppResult<Vec<(MatchId, Version)>> {
    let rows: Vec<HistoryRow> = of_each(VERSIONS, club_id, ids).load(conn).await?;
    Ok(rows.into_iter().map(|row| (row.match_id, row.into())).collect())
}
