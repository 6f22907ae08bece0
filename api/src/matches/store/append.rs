use diesel::sql_types::{self, Int4, Nullable, Text, Timestamptz};
use diesel_async::RunQueryDsl;

use crate::access::Caller;
use crate::db::{Connection, Json, Statement};
use crate::http::ApiResult;
use crate::matches::Revision;

const APPEND: &str = "
    WITH raised AS (
        UPDATE matches
        SET version = $3, updated_at = $4, position = $5, state = $6, warnings = $7,
            move_count = $8 + json_array_length($9), round_count = $10 + json_array_length($11)
        WHERE club_id = $1 AND id = $2 AND version = $3 - 1
        RETURNING move_count
    ), logged AS (
        INSERT INTO moves (club_id, match_id, move_index, version, body)
        SELECT $1, $2, $8 + place - 1, $3, body
        FROM raised, json_array_elements($9) WITH ORDINALITY AS added (body, place)
    ), summed_up AS (
        INSERT INTO rounds (club_id, match_id, number, summary)
        SELECT $1, $2, $10 + place, summary
        FROM raised, json_array_elements($11) WITH ORDINALITY AS added (summary, place)
    )
    INSERT INTO history (club_id, match_id, version, action, changed_at, token_id, move_count)
    SELECT $1, $2, $3, $12, $4, $13, move_count FROM raised";

/// What [`save`](super::save) does for moves that leave the game running, as one statement and so
/// one transaction. Gives false, and stores nothing, if the match has a newer version by now.
pub async fn append(conn: &mut Connection, caller: Caller, revision: &Revision) -> ApiResult<bool> {
    let Revision { action, after, moves, rounds, .. } = revision;
    let appended = Statement::new(APPEND)
        .bind::<sql_types::Uuid, _>(caller.club_id)
        .bind::<sql_types::Uuid, _>(after.id)
        .bind::<Int4, _>(after.version)
        .bind::<Timestamptz, _>(after.updated_at)
        .bind::<sql_types::Json, _>(Json(&after.record.position))
        .bind::<sql_types::Json, _>(Json(&after.record.state))
        .bind::<sql_types::Json, _>(Json(&after.record.warnings))
        .bind::<Int4, _>(moves.kept as i32)
        .bind::<sql_types::Json, _>(Json(&moves.added))
        .bind::<Int4, _>(rounds.kept as i32)
        .bind::<sql_types::Json, _>(Json(&rounds.added))
        .bind::<Text, _>(action)
        .bind::<Nullable<sql_types::Uuid>, _>(caller.token_id)
        .execute(conn)
        .await?;
    Ok(appended == 1)
}
