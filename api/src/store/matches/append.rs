//! The move that leaves its game running. It changes no result, and is the commonest write by far,
//! so it has a single statement of its own.

use diesel::sql_types::{self, Bytea, Int4, Int8, Nullable, Text, Timestamptz};

use crate::model::{Action, AppResult, Caller, Revision};
use crate::store::{Db, Json, RequestKey, Statement, Transaction, violates};

const APPEND: &str = "
    WITH raised AS (
        UPDATE matches
        SET version = $3, updated_at = $4, position = $5, state = $6, warnings = $7,
            move_count = $8 + json_array_length($9), round_count = $10 + json_array_length($11)
        WHERE club_id = $1 AND id = $2 AND version = $3 - 1 AND updated_at = $14
          AND ($15 IS NULL OR pg_try_advisory_xact_lock($17) AND NOT EXISTS (
              SELECT FROM idempotency_keys WHERE club_id = $1 AND key_hash = $15))
        RETURNING move_count
    ), claimed AS (
        INSERT INTO idempotency_keys (club_id, key_hash, request_hash, receipt)
        SELECT $1, $15, $16, to_json($2) FROM raised WHERE $15 IS NOT NULL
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

/// Stores added moves and claims their key, with no lock taken beforehand. Gives false, and stores
/// nothing, if they end the game, if the match is no longer as `revision.before` has it, or if the
/// key has been used.
pub async fn append(
    db: &Db,
    caller: Caller,
    key: Option<RequestKey>,
    revision: &Revision,
) -> AppResult<bool> {
    let Revision { action: Action::MovesAdded, before: Some(before), after, moves, rounds, .. } =
        revision
    else {
        return Ok(false);
    };
    if !revision.stays_running() {
        return Ok(false);
    }
    let statement = Statement::new(APPEND)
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
        .bind::<Text, _>(Action::MovesAdded)
        .bind::<Nullable<sql_types::Uuid>, _>(caller.token_id)
        .bind::<Timestamptz, _>(before.updated_at)
        .bind::<Nullable<Bytea>, _>(key.as_ref().map(|key| &key.key[..]))
        .bind::<Nullable<Bytea>, _>(key.as_ref().map(|key| &key.request[..]))
        .bind::<Nullable<Int8>, _>(key.as_ref().map(RequestKey::lock));
    match Transaction::of_one(db.connect().await?, statement).await {
        // Another request committed the key just after this statement had begun.
        Err(error) if violates(&error, "idempotency_keys_pkey") => Ok(false),
        appended => Ok(appended? == 1),
    }
}
