//! Where a player has left a trace, for their own export.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use model::activity::{Line, Subject};
use model::{Action, AppResult, ClubId, MatchId, Player, PlayerId, Role, TokenId, TournamentId};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::Connection;
use crate::schema::{activity, history, matches, seats, tokens, tournament_entrants};

/// A token that is or was a player's, without its secret.
#[derive(Serialize, ToSchema, Queryable)]
pub struct HeldToken {
    pub id: TokenId,
    pub name: String,
    pub role: Role,
    pub created_at: DateTime<Utc>,
    #[schema(required)]
    pub expires_at: Option<DateTime<Utc>>,
    #[schema(required)]
    pub revoked_at: Option<DateTime<Utc>>,
}

/// A version of a match that was made with one of a player's tokens.
#[derive(Serialize, ToSchema, Queryable)]
pub struct MadeVersion {
    pub match_id: MatchId,
    pub version: i32,
    pub action: Action,
    pub changed_at: DateTime<Utc>,
}

/// An entry of the club's activity, less its values.
#[derive(Serialize, ToSchema, Queryable)]
pub struct ActivityTrace {
    pub changed_at: DateTime<Utc>,
    pub kind: String,
    pub subject_id: Uuid,
    pub action: String,
}

/// What was done to the player, and what their tokens did to anything but a match. The oldest first.
pub async fn activity(
    conn: &mut Connection,
    club: ClubId,
    player: PlayerId,
    held: &[HeldToken],
) -> AppResult<Vec<ActivityTrace>> {
    use activity::{action, changed_at, club_id, kind, number, subject_id, token_id};
    let ids = Vec::from_iter(held.iter().map(|token| token.id));
    let lines = activity::table
        .filter(club_id.eq(club).and(kind.ne(Line::MATCH)))
        .filter(kind.eq(Player::KIND).and(subject_id.eq(player)).or(token_id.eq_any(ids)))
        .order(number);
    Ok(lines.select((changed_at, kind, subject_id, action)).load(conn).await?)
}

/// The oldest first.
pub async fn tokens(
    conn: &mut Connection,
    club: ClubId,
    player: PlayerId,
) -> AppResult<Vec<HeldToken>> {
    use tokens::{club_id, created_at, expires_at, id, name, player_id, revoked_at, role};
    let held = tokens::table.filter(club_id.eq(club).and(player_id.eq(player))).order(id);
    Ok(held.select((id, name, role, created_at, expires_at, revoked_at)).load(conn).await?)
}

/// The oldest first.
pub async fn versions(
    conn: &mut Connection,
    club: ClubId,
    held: &[HeldToken],
) -> AppResult<Vec<MadeVersion>> {
    use history::{action, changed_at, club_id, match_id, token_id, version};
    if held.is_empty() {
        return Ok(Vec::new());
    }
    let ids = Vec::from_iter(held.iter().map(|token| token.id));
    let made = history::table.filter(club_id.eq(club).and(token_id.eq_any(ids)));
    let made = made.order((changed_at, match_id, version));
    Ok(made.select((match_id, version, action, changed_at)).load(conn).await?)
}

/// The tournaments that the player has entered, the oldest first.
pub async fn tournaments(
    conn: &mut Connection,
    club: ClubId,
    player: PlayerId,
) -> AppResult<Vec<TournamentId>> {
    use tournament_entrants::{club_id, player_id, tournament_id};
    let entries = tournament_entrants::table.filter(club_id.eq(club).and(player_id.eq(player)));
    Ok(entries.order(tournament_id).select(tournament_id).load(conn).await?)
}

/// The matches in which the player sits, in the order of entry, each with its number of moves and
/// versions together.
pub async fn matches(
    conn: &mut Connection,
    club: ClubId,
    player: PlayerId,
) -> AppResult<Vec<(MatchId, i32)>> {
    let sat_in = seats::table.filter(seats::club_id.eq(club).and(seats::player_id.eq(player)));
    let theirs = matches::table
        .filter(matches::club_id.eq(club).and(matches::id.eq_any(sat_in.select(seats::match_id))))
        .order(matches::entry);
    Ok(theirs.select((matches::id, matches::move_count + matches::version)).load(conn).await?)
}
