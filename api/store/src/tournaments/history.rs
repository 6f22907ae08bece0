//! Looking back on tournaments without loading them.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Bool, Date};
use diesel_async::RunQueryDsl;
use model::{AppResult, ClubId, MatchId, PlayerId, Scope, TournamentId};

use crate::matches::scope::within_scope;
use crate::schema::{matches, tournaments};
use crate::{Connection, Statement};

const LAST_GAMES: &str = "
    SELECT DISTINCT ON (link.tournament_id) link.tournament_id, m.id, m.played_on
    FROM table_matches link JOIN matches m ON m.club_id = link.club_id AND m.id = link.match_id
    WHERE link.club_id = $1 AND NOT m.voided
    ORDER BY link.tournament_id, m.played_on DESC, m.entry DESC";

#[derive(QueryableByName)]
struct LastGame {
    #[diesel(sql_type = sql_types::Uuid)]
    tournament_id: TournamentId,
    #[diesel(sql_type = sql_types::Uuid)]
    id: MatchId,
    #[diesel(sql_type = Date)]
    played_on: NaiveDate,
}

/// The tournaments whose last game is within a scope, each with the day of that game.
pub async fn last_days(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
) -> AppResult<HashMap<TournamentId, NaiveDate>> {
    let statement = Statement::new(LAST_GAMES).bind::<sql_types::Uuid, _>(club_id);
    let games: Vec<LastGame> = statement.load(conn).await?;
    let ids = Vec::from_iter(games.iter().map(|game| game.id));
    let last = matches::table.filter(matches::club_id.eq(club_id).and(matches::id.eq_any(ids)));
    let within = within_scope!(last.into_boxed(), matches, scope).select(matches::id);
    let within: HashSet<MatchId> = within.load::<MatchId>(conn).await?.into_iter().collect();
    let games = games.into_iter().filter(|game| within.contains(&game.id));
    Ok(games.map(|game| (game.tournament_id, game.played_on)).collect())
}

/// A tournament that a player has entered.
#[derive(QueryableByName)]
#[diesel(table_name = tournaments)]
pub struct EnteredTournament {
    pub id: TournamentId,
    pub name: String,
    pub created_at: DateTime<Utc>,
    #[diesel(sql_type = Bool)]
    pub has_won: bool,
}

const ENTERED: &str = "
    SELECT t.id, t.name, t.created_at, coalesce(e.entrant = ANY (t.winners), false) AS has_won
    FROM tournament_entrants e JOIN tournaments t ON t.club_id = e.club_id AND t.id = e.tournament_id
    WHERE e.club_id = $1 AND e.player_id = $2
    ORDER BY t.id DESC";

/// The newest first.
pub async fn of_player(
    conn: &mut Connection,
    club_id: ClubId,
    player: PlayerId,
) -> AppResult<Vec<EnteredTournament>> {
    let statement = Statement::new(ENTERED).bind::<sql_types::Uuid, _>(club_id);
    Ok(statement.bind::<sql_types::Uuid, _>(player).load(conn).await?)
}
