use std::collections::HashMap;
use std::sync::LazyLock;

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Nullable};
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, ClubId, LoadedMatch, MatchId, PlayerId, PlayerRef, SeasonId, StoredMatch,
    TableLink,
};
use serde_json::value::RawValue;

use super::rows::MatchRow;
use crate::db::row::Row;
use crate::schema::matches;
use crate::{ClubWrite, Connection, Json, Statement};

/// One statement, so that all its parts are of one instant.
fn load_sql(id: &str) -> String {
    let columns = MatchRow::columns(&[], |column| format!("m.{column}"));
    format!("SELECT {columns}, {} AND m.id = {id}", include_str!("load.sql"))
}

// A single match has a text of its own, because PostgreSQL plans an array of ids anew on every call.
static LOAD_ONE: LazyLock<String> = LazyLock::new(|| load_sql("$2"));

// A batch is looked up id by id, and `OFFSET 0` keeps it so. With `id = ANY`, PostgreSQL reads the
// whole club for every batch while its statistics say that the club is empty, as after an import.
static LOAD_MANY: LazyLock<String> = LazyLock::new(|| {
    let one = load_sql("wanted.id");
    format!("SELECT found.* FROM unnest($2) AS wanted (id), LATERAL ({one} OFFSET 0) AS found")
});

const LOCK_MANY: &str = "
    SELECT FROM unnest($2) AS wanted (id), LATERAL (
        SELECT FROM matches m WHERE m.club_id = $1 AND m.id = wanted.id FOR NO KEY UPDATE
    ) AS found";

#[derive(QueryableByName)]
struct LoadedRow {
    #[diesel(embed)]
    stored: MatchRow,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    seated: Option<Json<Vec<(usize, PlayerId, String)>>>,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    rounds: Option<Json<Vec<Box<RawValue>>>>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    duplicate_of: Option<MatchId>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    late_in: Option<SeasonId>,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    at_table: Option<Json<TableLink>>,
}

impl From<LoadedRow> for LoadedMatch {
    fn from(row: LoadedRow) -> Self {
        let mut players = vec![None; row.stored.seat_count as usize];
        for (seat, id, name) in row.seated.into_iter().flat_map(|seated| seated.0) {
            if let Some(player) = players.get_mut(seat) {
                *player = Some(PlayerRef { id, name });
            }
        }
        let ids = players.iter().map(|player| player.as_ref().map(|player| player.id));
        Self {
            stored: row.stored.with_players(ids.collect()),
            players,
            rounds: row.rounds.map_or_else(Vec::new, |rounds| rounds.0),
            duplicate_of: row.duplicate_of,
            late_in: row.late_in,
            table: row.at_table.map(|link| link.0),
            upsets: Vec::new(),
        }
    }
}

pub async fn load(conn: &mut Connection, club_id: ClubId, id: MatchId) -> AppResult<LoadedMatch> {
    let found = Statement::new(&LOAD_ONE)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<sql_types::Uuid, _>(id)
        .bind::<Bool, _>(conn.sees_hidden_names())
        .get_result::<LoadedRow>(conn)
        .await;
    found
        .optional()?
        .map(LoadedMatch::from)
        .ok_or_else(|| AppError::not_found(msg!("no-such-match")))
}

/// Those of the matches that exist, in the order of `ids`.
pub async fn load_all(
    conn: &mut Connection,
    club_id: ClubId,
    ids: &[MatchId],
) -> AppResult<Vec<LoadedMatch>> {
    let rows = Statement::new(&LOAD_MANY)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .bind::<Bool, _>(conn.sees_hidden_names())
        .load::<LoadedRow>(conn)
        .await?;
    let loaded = rows.into_iter().map(LoadedMatch::from);
    let mut by_id: HashMap<_, _> = loaded.map(|loaded| (loaded.stored.id, loaded)).collect();
    Ok(ids.iter().filter_map(|id| by_id.remove(id)).collect())
}

/// Reads a match, and keeps moves away from it until the transaction ends.
pub async fn lock(write: &mut ClubWrite, id: MatchId) -> AppResult<StoredMatch> {
    Ok(lock_and_load(write, id).await?.stored)
}

/// [`lock`], with all that is shown of the match.
pub async fn lock_and_load(write: &mut ClubWrite, id: MatchId) -> AppResult<LoadedMatch> {
    let club_id = write.club_id;
    // Two statements: one that had waited for a move would see the rounds from before that move.
    let row = matches::table.find((club_id, id)).select(matches::id).for_no_key_update();
    row.execute(write.conn()).await?;
    load(write.conn(), club_id, id).await
}

/// [`lock`] for a batch.
pub async fn lock_all(write: &mut ClubWrite, ids: &[MatchId]) -> AppResult<Vec<StoredMatch>> {
    let club_id = write.club_id;
    Statement::new(LOCK_MANY)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .execute(write.conn())
        .await?;
    let loaded = load_all(write.conn(), club_id, ids).await?;
    Ok(loaded.into_iter().map(|loaded| loaded.stored).collect())
}
