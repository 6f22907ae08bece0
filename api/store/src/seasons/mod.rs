pub mod adjustments;
pub mod final_tables;

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::standings::Scoring;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, Change, ChangeKind, ClubId, Page, Paging, PlayerId, Season, SeasonId,
};

use crate::schema::seasons;
use crate::{ClubWrite, Connection, Json};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = seasons, treat_none_as_null = true)]
struct SeasonRow {
    id: SeasonId,
    name: String,
    first_day: NaiveDate,
    last_day: NaiveDate,
    games: Option<Vec<Option<String>>>,
    scoring: Json<Scoring>,
    created_at: DateTime<Utc>,
    titles: Option<Vec<Option<String>>>,
    closed_at: Option<DateTime<Utc>>,
    updated_at: DateTime<Utc>,
    players: Option<Vec<Option<PlayerId>>>,
}

impl From<SeasonRow> for Season {
    fn from(row: SeasonRow) -> Self {
        let Scoring { points, points_by_rank, best_of, min_played, tie_breaks } = row.scoring.0;
        Self {
            id: row.id,
            name: row.name,
            from: row.first_day,
            to: row.last_day,
            games: row.games.map(|games| games.into_iter().flatten().collect()),
            points,
            points_by_rank,
            best_of,
            min_played,
            tie_breaks,
            titles: row.titles.map(|titles| titles.into_iter().flatten().collect()),
            players: row.players.map(|players| players.into_iter().flatten().collect()),
            closed_at: row.closed_at,
            differs: false,
            created_at: row.created_at,
            updated_at: row.updated_at,
        }
    }
}

/// Stores a new season, or one that the caller has [`lock`]ed.
pub async fn save(write: &mut ClubWrite, season: &Season) -> AppResult<()> {
    let row = SeasonRow {
        id: season.id,
        name: season.name.clone(),
        first_day: season.from,
        last_day: season.to,
        games: season.games.clone().map(|games| games.into_iter().map(Some).collect()),
        scoring: Json(season.scoring()),
        created_at: season.created_at,
        titles: season.titles.clone().map(|titles| titles.into_iter().map(Some).collect()),
        closed_at: season.closed_at,
        updated_at: season.updated_at,
        players: season.players.clone().map(|players| players.into_iter().map(Some).collect()),
    };
    diesel::insert_into(seasons::table)
        .values((seasons::club_id.eq(write.club_id), &row))
        .on_conflict((seasons::club_id, seasons::id))
        .do_update()
        .set(&row)
        .execute(write.conn())
        .await?;
    write.announce(Change::changed(ChangeKind::Season, season.id));
    Ok(())
}

/// Notes that something of a season has changed at this time.
pub async fn touch(write: &mut ClubWrite, id: SeasonId, at: DateTime<Utc>) -> AppResult<()> {
    let row = seasons::table.find((write.club_id, id));
    diesel::update(row).set(seasons::updated_at.eq(at)).execute(write.conn()).await?;
    write.announce(Change::changed(ChangeKind::Season, id));
    Ok(())
}

/// Makes the seasons that count the title named `from` count the one named `to`.
pub async fn retitle(write: &mut ClubWrite, from: &str, to: &str) -> AppResult<()> {
    let counting = seasons::table
        .filter(seasons::club_id.eq(write.club_id).and(seasons::titles.contains(vec![Some(from)])))
        .select(SeasonRow::as_select());
    for row in counting.load(write.conn()).await? {
        let mut season = Season::from(row);
        let titles = season.titles.get_or_insert_default();
        titles.retain(|name| name != to);
        titles.iter_mut().filter(|name| *name == from).for_each(|name| to.clone_into(name));
        save(write, &season).await?;
    }
    Ok(())
}

/// Takes a player who is gone out of the seasons that chose them, and puts any heir in their place.
pub(crate) async fn replace_player(
    write: &mut ClubWrite,
    gone: PlayerId,
    heir: Option<PlayerId>,
) -> AppResult<()> {
    let choosing = seasons::table
        .filter(seasons::club_id.eq(write.club_id).and(seasons::players.contains(vec![Some(gone)])))
        .select(SeasonRow::as_select());
    for row in choosing.load(write.conn()).await? {
        let mut season = Season::from(row);
        let players = season.players.get_or_insert_default();
        players.retain(|id| *id != gone && Some(*id) != heir);
        players.extend(heir);
        save(write, &season).await?;
    }
    Ok(())
}

pub async fn get(conn: &mut Connection, club_id: ClubId, id: SeasonId) -> AppResult<Season> {
    found(seasons::table.find((club_id, id)).select(SeasonRow::as_select()).first(conn).await)
}

pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<Season>> {
    let mut query = seasons::table.filter(seasons::club_id.eq(club_id)).into_boxed();
    if let Some((day, id)) = paging.after::<(NaiveDate, SeasonId)>()? {
        let same_day = seasons::first_day.eq(day).and(seasons::id.lt(id));
        query = query.filter(seasons::first_day.lt(day).or(same_day));
    }
    let rows: Vec<SeasonRow> = query
        .order((seasons::first_day.desc(), seasons::id.desc()))
        .limit(paging.rows_to_fetch())
        .select(SeasonRow::as_select())
        .load(conn)
        .await?;
    Ok(paging.page(rows, |row| (row.first_day, row.id)).map(Season::from))
}

pub async fn all(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<Season>> {
    let of_club = seasons::table.filter(seasons::club_id.eq(club_id)).order(seasons::id);
    let rows: Vec<SeasonRow> = of_club.select(SeasonRow::as_select()).load(conn).await?;
    Ok(rows.into_iter().map(Season::from).collect())
}

pub async fn delete(write: &mut ClubWrite, id: SeasonId) -> AppResult<()> {
    if diesel::delete(seasons::table.find((write.club_id, id))).execute(write.conn()).await? == 0 {
        return Err(AppError::not_found(msg!("no-such-season")));
    }
    write.announce(Change::removed(ChangeKind::Season, id));
    Ok(())
}

fn found(row: QueryResult<SeasonRow>) -> AppResult<Season> {
    row.optional()?.map(Season::from).ok_or_else(|| AppError::not_found(msg!("no-such-season")))
}
