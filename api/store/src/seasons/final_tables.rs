//! What closed seasons keep.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::dsl::exists;
use diesel::prelude::*;
use diesel::sql_types;
use diesel_async::RunQueryDsl;
use model::{
    AppResult, Cause, Change, ChangeKind, ClubId, FinalHouseCup, FinalRow, FinalTable, PlayerId,
    RowFigures, Season, SeasonId, fields,
};
use uuid::Uuid;

use crate::schema::{final_rows, final_tables, seasons};
use crate::{BATCH_ROWS, ClubWrite, Connection, Json, Statement};

/// None for a season that is open.
pub async fn get(
    conn: &mut Connection,
    club_id: ClubId,
    season: &Season,
) -> AppResult<Option<FinalTable>> {
    let Some(closed_at) = season.closed_at else { return Ok(None) };
    let (Json(assumed), Json(house_cup)): (Json<Vec<String>>, Json<FinalHouseCup>) =
        (final_tables::table.find((club_id, season.id)))
            .select((final_tables::assumed, final_tables::house_cup))
            .first(conn)
            .await?;
    let rows: Vec<(PlayerId, Json<RowFigures>)> = final_rows::table
        .filter(final_rows::club_id.eq(club_id).and(final_rows::season_id.eq(season.id)))
        .order(final_rows::place)
        .select((final_rows::player_id, final_rows::figures))
        .load(conn)
        .await?;
    let rows = rows.into_iter().map(|(player, Json(figures))| FinalRow { player, figures });
    let mut rows: Vec<FinalRow> = rows.collect();
    if !conn.sees_hidden_names() {
        order_level_rows_anew(conn, club_id, &mut rows).await?;
    }
    Ok(Some(FinalTable { closed_at, rows, assumed, house_cup }))
}

/// Level rows are stored in the order of their players' real names, which would hint at hidden ones.
async fn order_level_rows_anew(
    conn: &mut Connection,
    club_id: ClubId,
    rows: &mut [FinalRow],
) -> AppResult<()> {
    let is_level = |FinalRow { figures: above, .. }: &FinalRow,
                    FinalRow { figures, .. }: &FinalRow| {
        (above.rank, above.points) == (figures.rank, figures.points) && figures.decided_by.is_none()
    };
    let groups = Vec::from_iter(rows.chunk_by_mut(is_level).filter(|group| group.len() > 1));
    let ids = Vec::from_iter(groups.iter().flat_map(|group| group.iter().map(|row| row.player)));
    if ids.is_empty() {
        return Ok(());
    }
    let mut named = crate::players::names_of(conn, club_id, &ids).await?;
    model::Alphabet::sort(&mut named, |(_, name)| name);
    let places: HashMap<PlayerId, usize> = named.into_iter().map(|(id, _)| id).zip(0..).collect();
    for group in groups {
        let decided_by = group[0].figures.decided_by.take();
        group.sort_by_key(|row| places.get(&row.player));
        group[0].figures.decided_by = decided_by;
    }
    Ok(())
}

/// Closes an open season.
pub async fn keep(write: &mut ClubWrite, season: SeasonId, table: &FinalTable) -> AppResult<()> {
    let club_id = write.club_id;
    diesel::insert_into(final_tables::table)
        .values((
            final_tables::club_id.eq(club_id),
            final_tables::season_id.eq(season),
            final_tables::assumed.eq(Json(&table.assumed)),
            final_tables::house_cup.eq(Json(&table.house_cup)),
        ))
        .execute(write.conn())
        .await?;
    for (first, batch) in (0..).step_by(BATCH_ROWS).zip(table.rows.chunks(BATCH_ROWS)) {
        let rows = (first..).zip(batch).map(|(place, row): (i32, _)| {
            (
                final_rows::club_id.eq(club_id),
                final_rows::season_id.eq(season),
                final_rows::place.eq(place),
                final_rows::player_id.eq(row.player),
                final_rows::figures.eq(Json(&row.figures)),
            )
        });
        let insert = diesel::insert_into(final_rows::table).values(rows.collect::<Vec<_>>());
        insert.execute(write.conn()).await?;
    }
    set_closed_at(write, season, Some(table.closed_at)).await
}

/// Reopens a season.
pub async fn delete(write: &mut ClubWrite, season: SeasonId) -> AppResult<()> {
    diesel::delete(final_tables::table.find((write.club_id, season))).execute(write.conn()).await?;
    set_closed_at(write, season, None).await
}

async fn set_closed_at(
    write: &mut ClubWrite,
    season: SeasonId,
    time: Option<DateTime<Utc>>,
) -> AppResult<()> {
    let row = seasons::table.find((write.club_id, season));
    let times = (seasons::closed_at.eq(time), seasons::updated_at.eq(fields::now()));
    diesel::update(row).set(times).execute(write.conn()).await?;
    let cause = if time.is_some() { Cause::Closed } else { Cause::Reopened };
    write.announce(Change::changed(ChangeKind::Season, season).because(cause));
    Ok(())
}

pub async fn have_player(write: &mut ClubWrite, player: PlayerId) -> AppResult<bool> {
    let theirs = final_rows::club_id.eq(write.club_id).and(final_rows::player_id.eq(player));
    Ok(diesel::select(exists(final_rows::table.filter(theirs))).get_result(write.conn()).await?)
}

/// Gives one player's rows to another, with their figures as they are.
pub async fn hand_over(write: &mut ClubWrite, from: PlayerId, to: PlayerId) -> AppResult<()> {
    diesel::update(final_rows::table)
        .filter(final_rows::club_id.eq(write.club_id).and(final_rows::player_id.eq(from)))
        .set(final_rows::player_id.eq(to))
        .execute(write.conn())
        .await?;
    doubt_all(write).await
}

/// The closed seasons whose results may no longer give their final table, each with a value that is
/// new after every change that could be the cause. A table starts in doubt.
pub async fn doubts(conn: &mut Connection, club_id: ClubId) -> AppResult<HashMap<SeasonId, Uuid>> {
    let doubted = final_tables::table
        .filter(final_tables::club_id.eq(club_id).and(final_tables::doubt.is_not_null()))
        .select((final_tables::season_id, final_tables::doubt.assume_not_null()));
    Ok(doubted.load(conn).await?.into_iter().collect())
}

/// For a merge, which can change what a season's results give without making any of them late.
pub async fn doubt_all(write: &mut ClubWrite) -> AppResult<()> {
    diesel::update(final_tables::table.filter(final_tables::club_id.eq(write.club_id)))
        .set(final_tables::doubt.eq(Uuid::new_v4()))
        .execute(write.conn())
        .await?;
    Ok(())
}

const SETTLE: &str = "
    UPDATE final_tables SET doubt = NULL WHERE (club_id, season_id) = (
        SELECT club_id, season_id FROM final_tables
        WHERE club_id = $1 AND season_id = $2 AND doubt = $3 FOR NO KEY UPDATE SKIP LOCKED)";

/// Remembers that a season's results gave its final table while it had this one of the [`doubts`].
/// A read calls this, so it waits for no write, and does nothing if one has come in between.
pub async fn settle(
    conn: &mut Connection,
    club_id: ClubId,
    season: SeasonId,
    doubt: Uuid,
) -> AppResult<()> {
    Statement::new(SETTLE)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<sql_types::Uuid, _>(season)
        .bind::<sql_types::Uuid, _>(doubt)
        .execute(conn)
        .await?;
    Ok(())
}
