//! Each club's numbered feed of changes.

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Int4, Nullable, Text};
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{AppError, AppResult, Change, ClubId, Code, Cursor};
use uuid::Uuid;

use crate::schema::{changes, feeds};
use crate::{Connection, Statement};

const PUBLISH: &str = "
    WITH head AS (
        UPDATE feeds SET seq = seq + cardinality($1), stamp = $10 WHERE club_id = $9
        RETURNING club_id, seq - cardinality($1) AS seq_before, stamp
    )
    INSERT INTO changes (club_id, seq, stamp, kind, id, action, version, merged_into,
                         cause, import_id, round)
    SELECT club_id, seq_before + place, stamp, kind, id, action, version, merged_into,
           cause, import_id, round
    FROM head, unnest($1, $2, $3, $4, $5, $6, $7, $8) WITH ORDINALITY
        AS change (kind, id, action, version, merged_into, cause, import_id, round, place)";

/// The fields of a [`Change`], in order.
macro_rules! change_columns {
    () => {{
        use $crate::schema::changes::*;
        (kind, id, action, version, merged_into, cause, import_id, round)
    }};
}
pub(super) use change_columns;

/// Gives the feed's new [`stamp`].
pub(crate) async fn publish(
    conn: &mut Connection,
    club_id: ClubId,
    changes: &[Change],
) -> AppResult<Uuid> {
    fn column<T>(changes: &[Change], field: fn(&Change) -> T) -> Vec<T> {
        changes.iter().map(field).collect()
    }
    let stamp = Uuid::new_v4();
    Statement::new(PUBLISH)
        .bind::<Array<Text>, _>(column(changes, |change| change.kind))
        .bind::<Array<sql_types::Uuid>, _>(column(changes, |change| change.id))
        .bind::<Array<Text>, _>(column(changes, |change| change.action))
        .bind::<Array<Nullable<Int4>>, _>(column(changes, |change| change.version))
        .bind::<Array<Nullable<sql_types::Uuid>>, _>(column(changes, |change| change.merged_into))
        .bind::<Array<Nullable<Text>>, _>(column(changes, |change| change.cause))
        .bind::<Array<Nullable<sql_types::Uuid>>, _>(column(changes, |change| change.import))
        .bind::<Array<Nullable<Int4>>, _>(column(changes, |change| change.round))
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<sql_types::Uuid, _>(stamp)
        .execute(conn)
        .await?;
    Ok(stamp)
}

/// A value that is new after every publication: see [`Caller::stamp`](model::Caller).
pub async fn stamp(conn: &mut Connection, club_id: ClubId) -> AppResult<Uuid> {
    let stamp = feeds::table.find(club_id).select(feeds::stamp).first(conn).await;
    stamp.optional()?.ok_or_else(|| AppError::not_found(msg!("no-such-club")))
}

/// At most `count` entries, each with the cursor that follows it.
pub async fn read(
    conn: &mut Connection,
    club_id: ClubId,
    after: Cursor,
    count: i64,
) -> AppResult<Vec<(Cursor, Change)>> {
    let is_at_start = after.seq == 0;
    let mut rows: Vec<(Cursor, Change)> = changes::table
        .filter(changes::club_id.eq(club_id).and(changes::seq.ge(after.seq)))
        .order(changes::seq)
        .limit(count + i64::from(!is_at_start))
        .select(((changes::seq, changes::stamp), change_columns!()))
        .load(conn)
        .await?;
    if is_at_start {
        Ok(rows)
    } else if rows.first().is_some_and(|(cursor, _)| *cursor == after) {
        Ok(rows.split_off(1))
    } else {
        let detail = msg!("problem-cursor-gone");
        Err(AppError::new(Code::CursorGone, detail))
    }
}
