//! Finding the results that are disputed or not confirmed.

use diesel::dsl::{not, sql};
use diesel::expression::SqlLiteral;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::sql_types::Bool;
use diesel_async::RunQueryDsl;
use model::{AppResult, MatchId, Scope, TournamentId};

use super::scope::within_scope;
use crate::ClubWrite;
use crate::schema::{matches, table_matches};

/// The condition of the index `unconfirmed_matches`. It is null for most matches.
pub(super) const UNCONFIRMED: &str = "approval ->> 'confirmation' IN ('awaited', 'required')";

/// As `Approval::holds_back`. It is null for most matches.
pub(super) const HELD_BACK: &str = "approval ->> 'confirmation' = 'required'";

pub(super) fn is_not(condition: &str) -> SqlLiteral<Bool> {
    sql(&format!("({condition}) IS NOT TRUE"))
}

/// Every match that counts only once it is confirmed, voided and waiting ones too.
pub async fn held_back(write: &mut ClubWrite) -> AppResult<Vec<MatchId>> {
    let of_club = matches::table.filter(matches::club_id.eq(write.club_id));
    let found = of_club.filter(sql::<Bool>(HELD_BACK)).order(matches::entry);
    Ok(found.select(matches::id).load(write.conn()).await?)
}

/// The matches of a table that are disputed or held back, the oldest first.
pub async fn unsettled_in(write: &mut ClubWrite, scope: &Scope) -> AppResult<Vec<MatchId>> {
    let counting = matches::table.filter(matches::counts).into_boxed();
    unsettled(write, within_scope!(counting, matches, scope)).await
}

/// [`unsettled_in`] for a tournament's games.
pub async fn unsettled_at(write: &mut ClubWrite, id: TournamentId) -> AppResult<Vec<MatchId>> {
    let games = table_matches::table
        .filter(table_matches::club_id.eq(write.club_id).and(table_matches::tournament_id.eq(id)))
        .select(table_matches::match_id);
    unsettled(write, matches::table.filter(matches::id.eq_any(games)).into_boxed()).await
}

async fn unsettled(
    write: &mut ClubWrite,
    among: matches::BoxedQuery<'_, Pg>,
) -> AppResult<Vec<MatchId>> {
    let found = among
        .filter(matches::club_id.eq(write.club_id).and(not(matches::voided)))
        .filter(matches::disputes.is_not_null().or(sql::<Bool>(HELD_BACK)))
        .order((matches::played_on, matches::entry));
    Ok(found.select(matches::id).load(write.conn()).await?)
}
