//! Penalties and bonuses. The feed tells of each as a change to its season.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::Score;
use duelbook_messages::msg;
use model::{Adjustment, AdjustmentId, AppError, AppResult, ClubId, PlayerId, SeasonId, fields};

use crate::schema::{adjustments, players};
use crate::{ClubWrite, Connection, seasons};

const MOST_IN_A_SEASON: i64 = 5_000;

type Row = (AdjustmentId, PlayerId, f64, String, DateTime<Utc>, String);

/// A season's adjustments, oldest first, each with its player's name.
pub async fn all(
    conn: &mut Connection,
    club_id: ClubId,
    season: SeasonId,
) -> AppResult<Vec<(Adjustment, String)>> {
    use adjustments::{created_at, id, player_id, points, reason};
    let its_player = players::club_id.eq(adjustments::club_id).and(players::id.eq(player_id));
    let rows: Vec<Row> = adjustments::table
        .inner_join(players::table.on(its_player))
        .filter(adjustments::club_id.eq(club_id).and(adjustments::season_id.eq(season)))
        .order(id)
        .select((id, player_id, points, reason, created_at, crate::players::seen_name(conn)))
        .load(conn)
        .await?;
    rows.into_iter().map(named).collect()
}

/// With its player's name.
pub async fn get(
    conn: &mut Connection,
    club_id: ClubId,
    season: SeasonId,
    id: AdjustmentId,
) -> AppResult<(Adjustment, String)> {
    let found = all(conn, club_id, season).await?.into_iter().find(|(it, _)| it.id == id);
    found.ok_or_else(|| AppError::not_found(msg!("no-such-adjustment")))
}

fn named((id, player, points, reason, created_at, name): Row) -> AppResult<(Adjustment, String)> {
    let points = points.try_into().map_err(AppError::internal)?;
    Ok((Adjustment { id, player, points, reason, created_at }, name))
}

/// Passes over any that the club has already.
pub async fn add(write: &mut ClubWrite, season: SeasonId, new: &[Adjustment]) -> AppResult<()> {
    let club_id = write.club_id;
    let mut added = 0;
    for batch in new.chunks(crate::BATCH_ROWS) {
        let rows = batch.iter().map(|adjustment| {
            (
                adjustments::club_id.eq(club_id),
                adjustments::id.eq(adjustment.id),
                adjustments::season_id.eq(season),
                adjustments::player_id.eq(adjustment.player),
                adjustments::points.eq(Score::from(adjustment.points).0),
                adjustments::reason.eq(&adjustment.reason),
                adjustments::created_at.eq(adjustment.created_at),
            )
        });
        let insert = diesel::insert_into(adjustments::table).values(rows.collect::<Vec<_>>());
        added += insert.on_conflict_do_nothing().execute(write.conn()).await?;
    }
    if added == 0 {
        return Ok(());
    }
    let of_season = adjustments::club_id.eq(club_id).and(adjustments::season_id.eq(season));
    let count: i64 = adjustments::table.filter(of_season).count().get_result(write.conn()).await?;
    if count > MOST_IN_A_SEASON {
        let detail = msg!("season-too-many-adjustments", limit = MOST_IN_A_SEASON);
        return Err(AppError::invalid_field("", detail));
    }
    seasons::touch(write, season, fields::now()).await
}

pub async fn delete(write: &mut ClubWrite, season: SeasonId, id: AdjustmentId) -> AppResult<()> {
    let row =
        adjustments::table.find((write.club_id, id)).filter(adjustments::season_id.eq(season));
    if diesel::delete(row).execute(write.conn()).await? == 0 {
        return Err(AppError::not_found(msg!("no-such-adjustment")));
    }
    seasons::touch(write, season, fields::now()).await
}

/// The seasons in which a player has an adjustment.
pub async fn seasons_of(write: &mut ClubWrite, player: PlayerId) -> AppResult<Vec<SeasonId>> {
    let theirs = adjustments::club_id.eq(write.club_id).and(adjustments::player_id.eq(player));
    let seasons = adjustments::table.filter(theirs).select(adjustments::season_id).distinct();
    Ok(seasons.load(write.conn()).await?)
}

/// Gives one player's adjustments to another.
pub async fn hand_over(write: &mut ClubWrite, from: PlayerId, to: PlayerId) -> AppResult<()> {
    for season in seasons_of(write, from).await? {
        seasons::touch(write, season, fields::now()).await?;
    }
    diesel::update(adjustments::table)
        .filter(adjustments::club_id.eq(write.club_id).and(adjustments::player_id.eq(from)))
        .set(adjustments::player_id.eq(to))
        .execute(write.conn())
        .await?;
    Ok(())
}
