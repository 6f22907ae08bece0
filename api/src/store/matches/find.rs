use chrono::{DateTime, NaiveDate, Utc};
use diesel::dsl::{not, sql};
use diesel::prelude::*;
use diesel::sql_types::{Bool, Date, Int8, Nullable, Timestamptz};
use diesel_async::RunQueryDsl;

use crate::model::{AppResult, ClubId, MatchFilter, MatchId, Page, Paging, Scope, Status, Voided};
use crate::store::Connection;
use crate::store::schema::{matches, seats};
use crate::store::scope::within_scope;

/// A match's place in the order of play.
type Place = (NaiveDate, Option<DateTime<Utc>>, i64);

/// The ids of a page of matches, newest first.
pub async fn find(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    filter: &MatchFilter,
    paging: &Paging,
) -> AppResult<Page<MatchId>> {
    let of_club = matches::table.filter(matches::club_id.eq(club_id)).into_boxed();
    let mut query = within_scope!(of_club, matches, scope);
    // Flags are written into the SQL, not bound, so that the partial indexes apply.
    query = match filter.voided.unwrap_or_default() {
        Voided::False => query.filter(not(matches::voided)),
        Voided::True => query.filter(matches::voided),
        Voided::Any => query,
    };
    query = match filter.status {
        Some(Status::InProgress) => query.filter(not(matches::finished)),
        Some(Status::Finished) => query.filter(matches::finished),
        None => query,
    };
    if let Some(player) = filter.player {
        let sat_in =
            seats::table.filter(seats::club_id.eq(club_id).and(seats::player_id.eq(player)));
        query = query.filter(matches::id.eq_any(sat_in.select(seats::match_id)));
    }
    if let Some((played_on, played_at, entry)) = paging.after::<Place>()? {
        query = query.filter(
            sql::<Bool>("(played_on, coalesce(played_at, '-infinity'), entry) < (")
                .bind::<Date, _>(played_on)
                .sql(", coalesce(")
                .bind::<Nullable<Timestamptz>, _>(played_at)
                .sql(", '-infinity'), ")
                .bind::<Int8, _>(entry)
                .sql(")"),
        );
    }
    let rows: Vec<(MatchId, Place)> = query
        .order(sql::<Bool>("played_on DESC, coalesce(played_at, '-infinity') DESC, entry DESC"))
        .limit(paging.rows_to_fetch())
        .select((matches::id, (matches::played_on, matches::played_at, matches::entry)))
        .load(conn)
        .await?;
    Ok(paging.page(rows, |(_, place)| *place).map(|(id, _)| id))
}
