//! Listing all of a club's matches that some long work is about.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::dsl::{not, sql};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Date, Nullable, Text};
use diesel_async::RunQueryDsl;
use model::{AppResult, ClubId, MatchId, PlayerId, ScopeFilter};

use super::scope::{self, within_scope};
use super::unsettled::{HELD_BACK, is_not};
use crate::schema::matches;
use crate::{ClubWrite, Connection, Statement};

/// Every match, with its number of moves and versions together.
pub async fn in_order_of_entry(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<Vec<(MatchId, i32)>> {
    let all = matches::table.filter(matches::club_id.eq(club_id)).order(matches::entry);
    Ok(all.select((matches::id, matches::move_count + matches::version)).load(conn).await?)
}

/// Every finished match that is neither voided nor held back, with its number of moves and versions together.
pub async fn results_in_order_of_play(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<Vec<(MatchId, i32)>> {
    let results = matches::table
        .filter(matches::club_id.eq(club_id).and(matches::finished).and(not(matches::voided)))
        .filter(is_not(HELD_BACK))
        .order(sql::<Bool>("played_on, coalesce(played_at, '-infinity'), entry"));
    Ok(results.select((matches::id, matches::move_count + matches::version)).load(conn).await?)
}

/// The matches that pass the filters, oldest first, each with whether it has placings.
pub async fn within(
    write: &mut ClubWrite,
    filter: &ScopeFilter,
) -> AppResult<Vec<(MatchId, bool)>> {
    let club_id = write.club_id;
    let scope = scope::resolve(write.conn(), club_id, filter).await?;
    let of_club = matches::table.filter(matches::club_id.eq(club_id)).into_boxed();
    let found = within_scope!(of_club, matches, &scope)
        .order((matches::played_on, matches::played_at.asc().nulls_first(), matches::entry))
        .select((matches::id, matches::placings.is_not_null()));
    Ok(found.load(write.conn()).await?)
}

/// The running and waiting matches of a game that are not voided, oldest first.
pub async fn unfinished(write: &mut ClubWrite, game: &str) -> AppResult<Vec<MatchId>> {
    let found = matches::table
        .filter(matches::club_id.eq(write.club_id).and(matches::game.eq(game)))
        .filter(not(matches::finished).and(not(matches::voided)))
        .order((matches::played_on, matches::played_at.asc().nulls_first(), matches::entry));
    Ok(found.select(matches::id).load(write.conn()).await?)
}

/// The titles of these matches, by their keys.
pub async fn titles_by_key(
    conn: &mut Connection,
    club_id: ClubId,
    ids: Vec<MatchId>,
) -> AppResult<HashMap<String, String>> {
    let rows = matches::table
        .filter(matches::club_id.eq(club_id).and(matches::id.eq_any(ids)))
        .select((matches::title_key.assume_not_null(), matches::title.assume_not_null()));
    Ok(rows.load::<(String, String)>(conn).await?.into_iter().collect())
}

const ON_DATES: &str = "
    SELECT m.id, m.played_on, m.game, m.title_key,
           ARRAY(SELECT player_id FROM seats s
                 WHERE s.club_id = m.club_id AND s.match_id = m.id ORDER BY player_id) AS players
    FROM matches m
    WHERE m.club_id = $1 AND m.played_on = ANY ($2)
    ORDER BY m.entry DESC";

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = sql_types::Uuid)]
    id: MatchId,
    #[diesel(sql_type = Nullable<Text>)]
    title_key: Option<String>,
    #[diesel(embed)]
    occasion: Occasion,
}

/// When, what and who.
#[derive(Clone, PartialEq, Eq, Hash, QueryableByName)]
pub struct Occasion {
    #[diesel(sql_type = Date)]
    pub played_on: NaiveDate,
    #[diesel(sql_type = Text)]
    pub game: String,
    /// Sorted, and without guests.
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    pub players: Vec<PlayerId>,
}

/// The matches on these dates, the last entered first, each with its title's key.
pub async fn on_dates(
    write: &mut ClubWrite,
    dates: Vec<NaiveDate>,
) -> AppResult<Vec<(MatchId, Option<String>, Occasion)>> {
    let statement = Statement::new(ON_DATES)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<Date>, _>(dates);
    let rows = statement.load::<Row>(write.conn()).await?;
    Ok(rows.into_iter().map(|row| (row.id, row.title_key, row.occasion)).collect())
}
