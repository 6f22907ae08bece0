//! Results that enter, leave or change within a closed season.

use std::sync::LazyLock;

use chrono::NaiveDate;
use diesel::dsl::{count, now};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Date, Nullable, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use model::{AppResult, ClubId, MatchId, PlayerId, Revision, SeasonId};

use crate::schema::{late_matches, matches};
use crate::{ClubWrite, Connection, Statement};

/// Pairs each changed result with the closed seasons that it falls in, as `Scope::of_season` has
/// it. [`bind`] gives its parameters.
const IN_CLOSED_SEASONS: &str = "
    SELECT f.club_id, changed.id AS match_id, f.season_id
    FROM final_tables f
    JOIN seasons s ON s.club_id = f.club_id AND s.id = f.season_id
    JOIN unnest($2, $3, $4, $5, $6) AS changed (id, played_on, game, title_key, players)
      ON changed.played_on BETWEEN s.first_day AND s.last_day
     AND (s.players IS NULL OR string_to_array(nullif(changed.players, ''), ',')::uuid[] <@ s.players)
     AND CASE WHEN s.titles IS NULL THEN s.games IS NULL OR changed.game = ANY (s.games)
              WHEN changed.title_key IS NULL THEN changed.game = ANY (s.games)
              ELSE EXISTS (SELECT FROM titles t
                           WHERE t.club_id = s.club_id AND t.name = ANY (s.titles)
                             AND t.name_key = changed.title_key) END
    WHERE f.club_id = $1";

/// A result as it is or was: its match, its day, its game, its title's key and its players.
pub type ChangedResult = (MatchId, NaiveDate, String, Option<String>, Vec<Option<PlayerId>>);

/// Notes which of the revisions are late, and puts their seasons' final tables in doubt.
pub(super) async fn note(write: &mut ClubWrite, revisions: &[&Revision]) -> QueryResult<()> {
    static NOTE: LazyLock<String> = LazyLock::new(|| {
        format!(
            "WITH late AS ({IN_CLOSED_SEASONS}), doubted AS (
                 UPDATE final_tables SET doubt = gen_random_uuid()
                 WHERE club_id = $1 AND season_id IN (SELECT season_id FROM late)
             )
             INSERT INTO late_matches (club_id, match_id, season_id) SELECT DISTINCT * FROM late
             ON CONFLICT (match_id, club_id, season_id) DO UPDATE SET changed_at = now()"
        )
    });
    bind(Statement::new(&NOTE), write.club_id, revisions).execute(write.conn()).await.map(drop)
}

fn bind<'a>(statement: Statement<'a>, club_id: ClubId, revisions: &[&Revision]) -> Statement<'a> {
    let changed = revisions.iter().flat_map(|revision| revision.changed_results()).map(|stored| {
        let key = stored.record.title.as_deref().map(names::key);
        let players = stored.details.players.clone();
        (stored.id, stored.details.played_on, stored.record.game.clone(), key, players)
    });
    bind_results(statement, club_id, changed)
}

fn bind_results(
    statement: Statement<'_>,
    club_id: ClubId,
    changed: impl Iterator<Item = ChangedResult>,
) -> Statement<'_> {
    // PostgreSQL has no array of lists that differ in length, so each list goes as one text.
    let changed = changed.map(|(id, day, game, key, players)| {
        let players = Vec::from_iter(players.iter().flatten().map(PlayerId::to_string));
        (id, day, game, key, players.join(","))
    });
    let (ids, days, games, keys, players): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
        changed.collect();
    statement
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .bind::<Array<Date>, _>(days)
        .bind::<Array<Text>, _>(games)
        .bind::<Array<Nullable<Text>>, _>(keys)
        .bind::<Array<Text>, _>(players)
}

/// Whether saving these revisions would change a result within a closed season.
pub async fn would_be_late(write: &mut ClubWrite, revisions: &[Revision]) -> AppResult<bool> {
    static ANY: LazyLock<String> = LazyLock::new(|| format!("{IN_CLOSED_SEASONS} LIMIT 1"));
    let statement = bind(Statement::new(&ANY), write.club_id, &Vec::from_iter(revisions));
    Ok(statement.execute(write.conn()).await? > 0)
}

/// How many matches this transaction has changed within closed seasons.
pub async fn late_count(write: &mut ClubWrite) -> AppResult<usize> {
    let found: i64 = late_matches::table
        .filter(late_matches::club_id.eq(write.club_id).and(late_matches::changed_at.eq(now)))
        .select(count(late_matches::match_id).aggregate_distinct())
        .get_result(write.conn())
        .await?;
    Ok(found as usize)
}

/// The matches that have changed within a season since it was closed, in the order of play.
pub async fn late_in(
    conn: &mut Connection,
    club_id: ClubId,
    season: SeasonId,
) -> AppResult<Vec<(MatchId, NaiveDate)>> {
    let its_match =
        matches::club_id.eq(late_matches::club_id).and(matches::id.eq(late_matches::match_id));
    let late = late_matches::table
        .inner_join(matches::table.on(its_match))
        .filter(late_matches::club_id.eq(club_id).and(late_matches::season_id.eq(season)))
        .order((matches::played_on, matches::entry))
        .select((matches::id, matches::played_on));
    Ok(late.load(conn).await?)
}

/// Notes those of the results that fall in this closed season.
pub async fn mark_late_if_within(
    write: &mut ClubWrite,
    season: SeasonId,
    changed: &[ChangedResult],
) -> AppResult<()> {
    static MARK_WITHIN: LazyLock<String> = LazyLock::new(|| {
        format!(
            "INSERT INTO late_matches (club_id, match_id, season_id)
             {IN_CLOSED_SEASONS} AND f.season_id = $7 ON CONFLICT DO NOTHING"
        )
    });
    bind_results(Statement::new(&MARK_WITHIN), write.club_id, changed.iter().cloned())
        .bind::<sql_types::Uuid, _>(season)
        .execute(write.conn())
        .await?;
    Ok(())
}

const MARK: &str = "
    INSERT INTO late_matches (club_id, match_id, season_id, changed_at)
    SELECT club_id, id, $2, updated_at FROM matches WHERE club_id = $1 AND id = ANY ($3)
    ON CONFLICT DO NOTHING";

/// Notes that those of these matches which the club has were late in the club that exported them.
pub async fn mark_late(write: &mut ClubWrite, season: SeasonId, ids: &[MatchId]) -> AppResult<()> {
    Statement::new(MARK)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(season)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .execute(write.conn())
        .await?;
    Ok(())
}
