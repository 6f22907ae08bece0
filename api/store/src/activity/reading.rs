//! Reading a page of the activity, and what its lines refer to.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Int4, Int8, Nullable, Text};
use diesel_async::RunQueryDsl;
use model::activity::Fact;
use model::{AppResult, ClubId, EarlierMatch, MatchId, Page, Paging, PlayerId, TokenId};
use uuid::Uuid;

use crate::schema::activity;
use crate::{Connection, Json, Statement};

pub struct ActivityFilter {
    pub token: Option<TokenId>,
    /// Whose tokens.
    pub player: Option<PlayerId>,
    pub only_corrections: bool,
}

/// A [`Line`](model::activity::Line), with who did it and when.
#[derive(QueryableByName)]
#[diesel(table_name = activity)]
pub struct StoredLine {
    number: i64,
    pub changed_at: DateTime<Utc>,
    pub token_id: Option<TokenId>,
    /// None if the club has no such token.
    #[diesel(sql_type = Nullable<Text>)]
    pub token_name: Option<String>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    pub player_id: Option<PlayerId>,
    pub kind: String,
    pub subject_id: Uuid,
    pub action: String,
    pub version: Option<i32>,
    pub correction: bool,
    pub match_count: i32,
    pub facts: Option<Json<Vec<Fact>>>,
}

const PAGE: &str = "
    SELECT a.*, t.name AS token_name, t.player_id
    FROM activity a LEFT JOIN tokens t ON t.club_id = a.club_id AND t.id = a.token_id
    WHERE a.club_id = $1 AND a.number < $2 AND ($3 IS NULL OR a.token_id = $3)
      AND ($4 IS NULL OR t.player_id = $4) AND (a.correction OR NOT $5)
    ORDER BY a.number DESC LIMIT $6";

/// The newest first.
pub async fn page(
    conn: &mut Connection,
    club_id: ClubId,
    filter: &ActivityFilter,
    paging: &Paging,
) -> AppResult<Page<StoredLine>> {
    let rows: Vec<StoredLine> = Statement::new(PAGE)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Int8, _>(paging.after::<i64>()?.unwrap_or(i64::MAX))
        .bind::<Nullable<sql_types::Uuid>, _>(filter.token)
        .bind::<Nullable<sql_types::Uuid>, _>(filter.player)
        .bind::<Bool, _>(filter.only_corrections)
        .bind::<Int8, _>(paging.rows_to_fetch())
        .load(conn)
        .await?;
    Ok(paging.page(rows, |row| row.number))
}

const NAMES: &str = "
    SELECT id, name FROM clubs WHERE id = $1
    UNION ALL SELECT id, name FROM tokens WHERE club_id = $1 AND id = ANY ($2)
    UNION ALL SELECT id, name FROM seasons WHERE club_id = $1 AND id = ANY ($2)
    UNION ALL SELECT id, name FROM titles WHERE club_id = $1 AND id = ANY ($2)
    UNION ALL SELECT id, name FROM rulesets WHERE club_id = $1 AND id = ANY ($2)
    UNION ALL SELECT id, name FROM tournaments WHERE club_id = $1 AND id = ANY ($2)";

/// The present name of each of these things that has one.
pub async fn names(
    conn: &mut Connection,
    club_id: ClubId,
    ids: &[Uuid],
) -> AppResult<HashMap<Uuid, String>> {
    #[derive(QueryableByName)]
    struct Named {
        #[diesel(sql_type = sql_types::Uuid)]
        id: Uuid,
        #[diesel(sql_type = Text)]
        name: String,
    }
    let statement = Statement::new(NAMES)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids);
    let things = statement.load::<Named>(conn).await?.into_iter().map(|it| (it.id, it.name));
    let as_players = Vec::from_iter(ids.iter().copied().map(PlayerId::from));
    let players = crate::players::names_of(conn, club_id, &as_players).await?;
    Ok(things.chain(players.into_iter().map(|(id, name)| (id.into(), name))).collect())
}

/// One version of a match, with what its history has on either side of it.
#[derive(QueryableByName)]
pub struct MatchChange {
    #[diesel(sql_type = sql_types::Uuid)]
    pub match_id: MatchId,
    #[diesel(sql_type = Int4)]
    pub version: i32,
    #[diesel(sql_type = Nullable<Text>)]
    pub reason: Option<String>,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    pub before: Option<Json<EarlierMatch>>,
    #[diesel(sql_type = Int4)]
    pub moves_before: i32,
    #[diesel(sql_type = Int4)]
    pub moves_after: i32,
    /// The next version that did more than add moves, and what it replaced.
    #[diesel(sql_type = Nullable<Int4>)]
    pub next_version: Option<i32>,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    pub before_next: Option<Json<EarlierMatch>>,
}

const MATCH_CHANGES: &str = "
    SELECT found.* FROM unnest($2, $3) AS wanted (id, version), LATERAL (
        SELECT h.match_id, h.version, h.reason, h.before, h.move_count AS moves_after,
               coalesce((SELECT move_count FROM history WHERE club_id = $1 AND match_id = h.match_id
                         AND version = h.version - 1), 0) AS moves_before,
               later.version AS next_version, later.before AS before_next
        FROM history h LEFT JOIN LATERAL (
            SELECT version, before FROM history
            WHERE club_id = $1 AND match_id = h.match_id AND version > h.version AND before IS NOT NULL
            ORDER BY version LIMIT 1
        ) AS later ON true
        WHERE h.club_id = $1 AND h.match_id = wanted.id AND h.version = wanted.version OFFSET 0
    ) AS found";

/// Those of the versions that exist. Undoing an import deletes a match with its history.
pub async fn match_changes(
    conn: &mut Connection,
    club_id: ClubId,
    wanted: &[(MatchId, i32)],
) -> AppResult<Vec<MatchChange>> {
    let (ids, versions): (Vec<MatchId>, Vec<i32>) = wanted.iter().copied().unzip();
    let statement = Statement::new(MATCH_CHANGES)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .bind::<Array<Int4>, _>(versions);
    Ok(statement.load(conn).await?)
}
