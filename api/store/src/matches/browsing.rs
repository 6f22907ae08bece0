//! What the pages need for leafing through matches, beside [`find`](super::find).

use chrono::{DateTime, NaiveDate, Utc};
use diesel::dsl::{count_star, min, sql};
use diesel::prelude::*;
use diesel::sql_types::{Bool, Date, Int8, Nullable, Timestamptz};
use diesel_async::RunQueryDsl;
use duelbook_domain::games;
use model::{AppResult, ClubId, MatchFilter, Paging, Scope};

use super::find::{PLACE, Place, newest_first, passing};
use crate::Connection;
use crate::schema::matches;

/// The first day of each month in which a match passes the filters, the latest first. `filter.text`
/// is not applied.
pub async fn months(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    filter: &MatchFilter,
) -> AppResult<Vec<NaiveDate>> {
    let month = || sql::<Date>("date_trunc('month', played_on::timestamp)::date");
    let months = passing(club_id, scope, filter).select(month()).distinct();
    Ok(months.order(month().desc()).load(conn).await?)
}

/// The page of newer matches before this one, unless this is the first. `filter.text` is not applied.
pub async fn page_before(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    filter: &MatchFilter,
    paging: &Paging,
) -> AppResult<Option<Paging>> {
    let Some((played_on, played_at, entry)) = paging.after::<Place>()? else { return Ok(None) };
    let newer = sql::<Bool>("(played_on, coalesce(played_at, '-infinity'), entry) >= (")
        .bind::<Date, _>(played_on)
        .sql(", coalesce(")
        .bind::<Nullable<Timestamptz>, Option<DateTime<Utc>>>(played_at)
        .sql(", '-infinity'), ")
        .bind::<Int8, _>(entry)
        .sql(")");
    let last_before: Option<Place> = newest_first(club_id, scope, filter, None)
        .filter(newer)
        .order(sql::<Bool>("played_on, coalesce(played_at, '-infinity'), entry"))
        .offset(paging.limit() as i64)
        .select(PLACE)
        .first(conn)
        .await
        .optional()?;
    Ok(Some(Paging { limit: paging.limit, after: last_before.as_ref().map(Paging::cursor) }))
}

/// The titles that the club has played, the most played first.
pub async fn titles(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<String>> {
    let titles: Vec<Option<String>> = matches::table
        .filter(matches::club_id.eq(club_id).and(matches::game.eq(games::OTHER)))
        .filter(matches::voided.eq(false))
        .group_by(matches::title_key)
        .select(min(matches::title))
        .order((count_star().desc(), min(matches::title)))
        .load(conn)
        .await?;
    Ok(titles.into_iter().flatten().collect())
}
