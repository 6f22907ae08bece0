//! What a live listener must know of its club.

use std::collections::{BTreeMap, HashSet};

use diesel::QueryableByName;
use diesel::sql_types::{self, Array, Bool, Bytea, Int4, Int8, Nullable};
use diesel_async::RunQueryDsl;
use model::{AppResult, ClubId, Cursor, MatchId, TokenId};
use uuid::Uuid;

use crate::{Connection, Statement};

/// All of one instant.
#[derive(PartialEq, Eq)]
pub struct ClubState {
    /// The end of the feed.
    pub head: Cursor,
    /// The version of each running match.
    pub running: BTreeMap<MatchId, i32>,
    pub public: bool,
    pub valid_tokens: HashSet<TokenId>,
    pub admin_hash: Option<Vec<u8>>,
}

// Club by club, so that the cost does not depend on what the planner believes of the tables' sizes.
// A cursor has its entry's stamp, which the feed's own may have left behind. At the feed's start,
// any stamp that stays the same will do.
const READ: &str = "
    SELECT found.* FROM unnest($1) AS wanted (id), LATERAL (
        SELECT feeds.club_id, feeds.seq, running.*,
               coalesce((SELECT stamp FROM changes WHERE club_id = wanted.id AND seq = feeds.seq),
                        wanted.id) AS stamp,
               (SELECT public FROM clubs WHERE id = wanted.id),
               ARRAY (SELECT id FROM tokens
                      WHERE club_id = wanted.id AND revoked_at IS NULL
                        AND (expires_at IS NULL OR expires_at > now())) AS valid_tokens,
               (SELECT hash FROM admin_token WHERE only_one) AS admin_hash
        FROM feeds,
             (SELECT coalesce(array_agg(id), '{}') AS ids, coalesce(array_agg(version), '{}') AS versions
              FROM matches WHERE club_id = wanted.id AND NOT finished AND NOT voided) AS running
        WHERE feeds.club_id = wanted.id OFFSET 0
    ) AS found";

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = sql_types::Uuid)]
    club_id: ClubId,
    #[diesel(sql_type = Int8)]
    seq: i64,
    #[diesel(sql_type = sql_types::Uuid)]
    stamp: Uuid,
    #[diesel(sql_type = Bool)]
    public: bool,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    ids: Vec<MatchId>,
    #[diesel(sql_type = Array<Int4>)]
    versions: Vec<i32>,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    valid_tokens: Vec<TokenId>,
    #[diesel(sql_type = Nullable<Bytea>)]
    admin_hash: Option<Vec<u8>>,
}

/// The state of each of these clubs that exists, by one statement.
pub async fn read(conn: &mut Connection, ids: &[ClubId]) -> AppResult<Vec<(ClubId, ClubState)>> {
    let rows: Vec<Row> =
        Statement::new(READ).bind::<Array<sql_types::Uuid>, _>(ids).load(conn).await?;
    let states = rows.into_iter().map(|row| {
        let state = ClubState {
            head: Cursor { seq: row.seq, stamp: row.stamp },
            running: row.ids.into_iter().zip(row.versions).collect(),
            public: row.public,
            valid_tokens: row.valid_tokens.into_iter().collect(),
            admin_hash: row.admin_hash,
        };
        (row.club_id, state)
    });
    Ok(states.collect())
}
