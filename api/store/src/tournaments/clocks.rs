//! The clocks of rounds. They go by the database's time, on which all processes agree.

use diesel::prelude::*;
use diesel::sql_types::{self, Bool, Int4, Int8};
use diesel_async::RunQueryDsl;
use duelbook_domain::tournament::{Clock, ClockStatus};
use model::{AppResult, ClubId, TournamentId};

use crate::schema::round_clocks;
use crate::{ClubWrite, Connection, Statement};

const READ: &str = "
    SELECT running_since IS NOT NULL AS is_running,
           greatest(0, milliseconds_left
               - greatest(0, 1000 * extract(epoch FROM clock_timestamp() - running_since)))::bigint AS rest
    FROM round_clocks WHERE club_id = $1 AND tournament_id = $2 AND round = $3";

const SET: &str = "
    INSERT INTO round_clocks (club_id, tournament_id, round, milliseconds_left, running_since)
    VALUES ($1, $2, $3, $4, CASE WHEN $5 THEN clock_timestamp() END)
    ON CONFLICT (club_id, tournament_id, round) DO UPDATE
    SET milliseconds_left = excluded.milliseconds_left, running_since = excluded.running_since";

#[derive(QueryableByName)]
struct Reading {
    #[diesel(sql_type = Bool)]
    is_running: bool,
    #[diesel(sql_type = Int8)]
    rest: i64,
}

/// The clock of the round with this number, as it stands now.
pub async fn get(
    conn: &mut Connection,
    club_id: ClubId,
    id: TournamentId,
    round: usize,
) -> AppResult<Clock> {
    let read = Statement::new(READ)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<sql_types::Uuid, _>(id)
        .bind::<Int4, _>(round as i32);
    let found: Option<Reading> = read.get_result(conn).await.optional()?;
    Ok(found.map_or_else(Clock::default, |Reading { is_running, rest }| Clock {
        status: if is_running { ClockStatus::Running } else { ClockStatus::Paused },
        milliseconds_left: rest as u32,
    }))
}

/// It counts as a change to the tournament, which brings that back to the television.
pub async fn set(
    write: &mut ClubWrite,
    id: TournamentId,
    round: usize,
    clock: Clock,
) -> AppResult<()> {
    if clock.status == ClockStatus::Unset {
        let row = round_clocks::table.find((write.club_id, id, round as i32));
        diesel::delete(row).execute(write.conn()).await?;
    } else {
        Statement::new(SET)
            .bind::<sql_types::Uuid, _>(write.club_id)
            .bind::<sql_types::Uuid, _>(id)
            .bind::<Int4, _>(round as i32)
            .bind::<Int8, _>(i64::from(clock.milliseconds_left))
            .bind::<Bool, _>(clock.status == ClockStatus::Running)
            .execute(write.conn())
            .await?;
    }
    super::games::touch(write, id).await
}
