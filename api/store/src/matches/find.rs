use chrono::{DateTime, NaiveDate, Utc};
use diesel::dsl::{not, sql};
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::sql_types::{Bool, Date, Int8, Nullable, Timestamptz};
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use model::{
    AppError, AppResult, ClubId, MatchFilter, MatchId, Page, Paging, PlayerId, Scope, Status,
    Voided,
};
use tokio::task::spawn_blocking;

use crate::Connection;
use crate::matches::scope::within_scope;
use crate::matches::unsettled::{UNCONFIRMED, is_not};
use crate::schema::{matches, seats};

/// A match's place in the order of play.
pub(super) type Place = (NaiveDate, Option<DateTime<Utc>>, i64);
pub(super) const PLACE: (matches::played_on, matches::played_at, matches::entry) =
    (matches::played_on, matches::played_at, matches::entry);

/// Matches whose text is in memory at once.
const TEXT_BATCH: i64 = 500;

/// The ids of a page of matches, newest first. A search for text by a `member` covers only theirs.
pub async fn find(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    filter: &MatchFilter,
    member: Option<PlayerId>,
    paging: &Paging,
) -> AppResult<Page<MatchId>> {
    let (after, wanted) = (paging.after::<Place>()?, paging.rows_to_fetch());
    let from = |after| newest_first(club_id, scope, filter, after);
    let rows = match &filter.text {
        None => from(after).limit(wanted).select((matches::id, PLACE)).load(conn).await?,
        Some(text) => {
            let readable = |after| seating(from(after), club_id, member);
            with_text(conn, readable, after, text, wanted as usize).await?
        }
    };
    Ok(paging.page(rows, |(_, place)| *place).map(|(id, _)| id))
}

/// How many matches pass every filter but `text`.
pub async fn count(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    filter: &MatchFilter,
) -> AppResult<usize> {
    Ok(passing(club_id, scope, filter).count().get_result::<i64>(conn).await? as usize)
}

/// Reads on until it has `wanted` matches. The search is done here, since PostgreSQL's idea of
/// letter case depends on its locale.
async fn with_text<'q>(
    conn: &mut Connection,
    from: impl Fn(Option<Place>) -> matches::BoxedQuery<'q, Pg>,
    mut after: Option<Place>,
    text: &str,
    wanted: usize,
) -> AppResult<Vec<(MatchId, Place)>> {
    let mut found = Vec::new();
    while found.len() < wanted {
        let batch: Vec<(MatchId, Place, Option<String>, Option<String>)> = from(after)
            .filter(matches::notes.is_not_null().or(matches::location.is_not_null()))
            .limit(TEXT_BATCH)
            .select((matches::id, PLACE, matches::notes, matches::location))
            .load(conn)
            .await?;
        let Some((_, last, ..)) = batch.last() else { break };
        after = Some(*last);
        let sought = names::loose_key(text);
        let searched = spawn_blocking(move || {
            let has_it = |text: &String| names::loose_key(text).contains(&sought);
            let hits =
                batch.into_iter().filter(|(.., notes, at)| notes.iter().chain(at).any(has_it));
            hits.map(|(id, place, ..)| (id, place)).collect::<Vec<_>>()
        });
        found.extend(searched.await.map_err(AppError::internal)?);
    }
    Ok(found)
}

/// The matches that pass every filter but `text`.
pub(super) fn newest_first<'q>(
    club_id: ClubId,
    scope: &'q Scope,
    filter: &MatchFilter,
    after: Option<Place>,
) -> matches::BoxedQuery<'q, Pg> {
    let mut query = passing(club_id, scope, filter);
    if let Some((played_on, played_at, entry)) = after {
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
    query.order(sql::<Bool>("played_on DESC, coalesce(played_at, '-infinity') DESC, entry DESC"))
}

pub(super) fn passing<'q>(
    club_id: ClubId,
    scope: &'q Scope,
    filter: &MatchFilter,
) -> matches::BoxedQuery<'q, Pg> {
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
    query = match filter.waiting {
        Some(true) => query.filter(not(matches::finished).and(matches::needs.is_not_null())),
        Some(false) => query.filter(matches::needs.is_null()),
        None => query,
    };
    query = match filter.disputed {
        Some(true) => query.filter(matches::disputes.is_not_null()),
        Some(false) => query.filter(matches::disputes.is_null()),
        None => query,
    };
    query = match filter.unconfirmed {
        Some(true) => query.filter(sql::<Bool>(UNCONFIRMED)),
        Some(false) => query.filter(is_not(UNCONFIRMED)),
        None => query,
    };
    if let Some(counts) = filter.counts {
        query = query.filter(matches::counts.eq(counts));
    }
    seating(query, club_id, filter.player.into_iter().chain(filter.second_player))
}

/// Those of the matches in which all of these players sit.
fn seating(
    mut query: matches::BoxedQuery<'_, Pg>,
    club_id: ClubId,
    players: impl IntoIterator<Item = PlayerId>,
) -> matches::BoxedQuery<'_, Pg> {
    for player in players {
        let sat_in =
            seats::table.filter(seats::club_id.eq(club_id).and(seats::player_id.eq(player)));
        query = query.filter(matches::id.eq_any(sat_in.select(seats::match_id)));
    }
    query
}
