//! Who has lately played with whom, for a seating.

use chrono::NaiveDate;
use diesel::QueryableByName;
use diesel::sql_types::{self, Array, Date, Nullable};
use diesel_async::RunQueryDsl;
use duelbook_domain::Outcome;
use model::{AppResult, ClubId, MatchId, PlayerId};

use crate::{Connection, Json, Statement};

const RECENT_GAMES: &str = "
    SELECT m.id, m.played_on, m.outcome,
           ARRAY(SELECT s.player_id
                 FROM generate_series(0, m.seat_count - 1) AS place (seat)
                 LEFT JOIN seats s
                     ON s.match_id = m.id AND s.club_id = m.club_id AND s.seat = place.seat
                 ORDER BY place.seat) AS players
    FROM matches m
    WHERE m.club_id = $1 AND NOT m.voided
      AND EXISTS (SELECT FROM seats s
                  WHERE s.match_id = m.id AND s.club_id = m.club_id AND s.player_id = ANY ($2))
    ORDER BY m.played_on DESC, coalesce(m.played_at, '-infinity') DESC, m.entry DESC
    LIMIT $3";

/// A match that a seating takes into account.
#[derive(QueryableByName)]
pub struct PastGame {
    #[diesel(sql_type = sql_types::Uuid)]
    pub id: MatchId,
    #[diesel(sql_type = Date)]
    pub played_on: NaiveDate,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    pub outcome: Option<Json<Outcome>>,
    /// By seat.
    #[diesel(sql_type = Array<Nullable<sql_types::Uuid>>)]
    pub players: Vec<Option<PlayerId>>,
}

/// The latest matches in which any of these players sat, running ones too. The newest first.
pub async fn of(
    conn: &mut Connection,
    club_id: ClubId,
    players: &[PlayerId],
    most: usize,
) -> AppResult<Vec<PastGame>> {
    Ok(Statement::new(RECENT_GAMES)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<sql_types::Uuid>, _>(players)
        .bind::<sql_types::BigInt, _>(most as i64)
        .load(conn)
        .await?)
}
