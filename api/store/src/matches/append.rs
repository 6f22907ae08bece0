//! The move that leaves its game running. It changes no result, and is the commonest write by far,
//! so it has a statement of its own, which stores the waiting moves of all clubs in one commit.

use std::collections::HashSet;

use diesel::result::DatabaseErrorKind::{CheckViolation, ForeignKeyViolation, UniqueViolation};
use diesel::result::Error;
use diesel::sql_types::{self, Array, Bytea, Int4, Int8, Nullable, Timestamptz};
use diesel::{QueryResult, QueryableByName};
use diesel_async::RunQueryDsl;
use model::{AppResult, Caller, MatchId, Revision};

use super::rows::{HistoryRecord, HistoryRow, MoveRecord, MoveRow, RoundRecord, RoundRow};
use crate::{Batches, Connection, Db, Json, RequestKey, Statement};

const MATCHES_AT_ONCE: usize = 64;

// It waits for no row and no key: whatever someone else holds is passed over.
// The sub-select hides the arrays' length, so that PostgreSQL plans this once and not on each call.
// The update finds its rows by where they lie, which leaves no join for the planner to get wrong.
const APPEND: &str = "
    WITH free AS (
        SELECT asked.*, held.place
        FROM unnest((SELECT $1), $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             AS asked (club_id, id, version, seen_at, updated_at, position, warnings,
                       move_count, round_count, key_hash, request_hash, key_lock),
        LATERAL (
            SELECT m.ctid AS place FROM matches m, clubs
            WHERE m.club_id = asked.club_id AND m.id = asked.id AND clubs.id = asked.club_id
              AND m.version = asked.version - 1 AND m.updated_at = asked.seen_at
              AND (asked.key_hash IS NULL OR pg_try_advisory_xact_lock(asked.key_lock) AND (
                  SELECT true FROM idempotency_keys
                  WHERE club_id = asked.club_id AND key_hash = asked.key_hash) IS NULL)
            FOR NO KEY UPDATE OF m SKIP LOCKED FOR KEY SHARE OF clubs SKIP LOCKED
        ) AS held
    ), raised AS (
        UPDATE matches m
        SET version = free.version, updated_at = free.updated_at, position = free.position,
            state = NULL, warnings = free.warnings, move_count = free.move_count,
            round_count = free.round_count
        FROM free WHERE m.ctid = ANY (ARRAY (SELECT place FROM free)) AND m.id = free.id
        RETURNING m.club_id, m.id, free.key_hash, free.request_hash
    ), claimed AS (
        INSERT INTO idempotency_keys (club_id, key_hash, request_hash, receipt)
        SELECT club_id, key_hash, request_hash, to_json(id) FROM raised WHERE key_hash IS NOT NULL
    ), logged AS (
        INSERT INTO moves SELECT * FROM unnest($13) WHERE match_id = ANY (ARRAY (SELECT id FROM raised))
    ), summed_up AS (
        INSERT INTO rounds SELECT * FROM unnest($14) WHERE match_id = ANY (ARRAY (SELECT id FROM raised))
    )
    INSERT INTO history SELECT * FROM unnest($15) WHERE match_id = ANY (ARRAY (SELECT id FROM raised))
    RETURNING match_id";

struct Append {
    caller: Caller,
    key: Option<RequestKey>,
    revision: Revision,
}

/// The process's line of moves to store.
pub struct Appends(Batches<Box<Append>, Option<Box<Append>>>);

impl Appends {
    /// More moves of one request would make the other clubs in a batch wait, so they go alone.
    const MOST_MOVES: usize = 32;

    pub fn start(db: Db) -> Self {
        Self(Batches::start(MATCHES_AT_ONCE, async move |batch| store_all(&db, batch).await))
    }

    /// Stores moves that leave their game running and claims their key, with no lock taken beforehand, and gives the revision
    /// back. Gives none, and stores nothing, if the match is locked or no longer
    /// as `revision.before` has it, or if the key has been used.
    pub async fn store(
        &self,
        db: &Db,
        caller: Caller,
        key: Option<RequestKey>,
        revision: Revision,
    ) -> AppResult<Option<Revision>> {
        let goes_alone = revision.moves.added.len() > Self::MOST_MOVES;
        let append = Box::new(Append { caller, key, revision });
        let stored = if goes_alone {
            store_all(db, vec![append]).await?.pop().flatten()
        } else {
            self.0.ask(append).await?
        };
        Ok(stored.map(|append| append.revision))
    }
}

#[expect(clippy::vec_box, reason = "an append is large, and passes through two channels")]
async fn store_all(db: &Db, batch: Vec<Box<Append>>) -> AppResult<Vec<Option<Box<Append>>>> {
    // Of several for one match, the statement gets the first.
    let mut met = HashSet::new();
    let firsts = batch.iter().map(|it| &**it).filter(|it| met.insert(it.revision.after.id));
    let mut stored = match append(&mut *db.connect().await?, &Vec::from_iter(firsts)).await {
        // One of them is at fault, as with a key that another request has just committed. Nothing
        // was stored, and each finds out for itself.
        Err(Error::DatabaseError(UniqueViolation | ForeignKeyViolation | CheckViolation, _)) => {
            HashSet::new()
        }
        stored => stored?,
    };
    Ok(batch.into_iter().map(|it| stored.remove(&it.revision.after.id).then_some(it)).collect())
}

#[derive(QueryableByName)]
struct Stored {
    #[diesel(sql_type = sql_types::Uuid)]
    match_id: MatchId,
}

async fn append(conn: &mut Connection, batch: &[&Append]) -> QueryResult<HashSet<MatchId>> {
    fn column<'a, T>(batch: &[&'a Append], field: fn(&'a Append) -> T) -> Vec<T> {
        batch.iter().copied().map(field).collect()
    }
    let moves = batch.iter().flat_map(|it| MoveRow::added_by(it.caller.club_id, &it.revision));
    let rounds = batch.iter().flat_map(|it| RoundRow::added_by(it.caller.club_id, &it.revision));
    let history = batch.iter().flat_map(|Append { caller, revision, .. }| {
        HistoryRow::added_by(caller.club_id, caller.token_id, revision)
    });
    let stored = Statement::new(APPEND)
        .bind::<Array<sql_types::Uuid>, _>(column(batch, |it| it.caller.club_id))
        .bind::<Array<sql_types::Uuid>, _>(column(batch, |it| it.revision.after.id))
        .bind::<Array<Int4>, _>(column(batch, |it| it.revision.after.version))
        .bind::<Array<Nullable<Timestamptz>>, _>(column(batch, |it| {
            it.revision.before.as_ref().map(|before| before.updated_at)
        }))
        .bind::<Array<Timestamptz>, _>(column(batch, |it| it.revision.after.updated_at))
        .bind::<Array<sql_types::Json>, _>(column(batch, |it| {
            Json(&it.revision.after.record.position)
        }))
        .bind::<Array<sql_types::Json>, _>(column(batch, |it| {
            Json(&it.revision.after.record.warnings)
        }))
        .bind::<Array<Int4>, _>(column(batch, |it| it.revision.after.record.move_count as i32))
        .bind::<Array<Int4>, _>(column(batch, |it| it.revision.after.record.round_count as i32))
        .bind::<Array<Nullable<Bytea>>, _>(column(batch, |it| {
            it.key.as_ref().map(|key| &key.key[..])
        }))
        .bind::<Array<Nullable<Bytea>>, _>(column(batch, |it| {
            it.key.as_ref().map(|key| &key.request[..])
        }))
        .bind::<Array<Nullable<Int8>>, _>(column(batch, |it| it.key.as_ref().map(RequestKey::lock)))
        .bind::<Array<MoveRecord>, Vec<_>>(moves.collect())
        .bind::<Array<RoundRecord>, Vec<_>>(rounds.collect())
        .bind::<Array<HistoryRecord>, Vec<_>>(history.collect())
        .load::<Stored>(conn)
        .await?;
    Ok(stored.into_iter().map(|it| it.match_id).collect())
}
