use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Nullable, Text, Timestamptz};
use diesel_async::RunQueryDsl;
use duelbook_domain::tournament::{Entry, Plan, Round, Rules, Table, TableGame, Tournament};
use duelbook_domain::{Outcome, Wins, games};
use duelbook_messages::msg;
use model::{
    Adjustment, AppError, AppResult, Approval, ClubId, EarlierStage, LaterStage, MatchId, Page,
    Paging, PlayerId, StoredTable, StoredTournament, TableId, TournamentId,
};

use crate::schema::{tournament_rounds, tournaments};
use crate::{Connection, Json, Statement};

#[derive(QueryableByName, Insertable, AsChangeset)]
#[diesel(table_name = tournaments, treat_none_as_null = true)]
pub(super) struct TournamentRow {
    pub id: TournamentId,
    pub name: String,
    pub game: String,
    pub title: Option<String>,
    pub counts: bool,
    pub rules: Json<Rules>,
    pub seed: i64,
    pub plan: Json<Plan>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
    pub closed_at: Option<DateTime<Utc>>,
    pub lowest_score_wins: Option<bool>,
    pub adjustments: Json<Vec<Adjustment>>,
    pub earlier_stages: Json<Vec<EarlierStage>>,
}

const TOURNAMENT: &str = "
    SELECT t.*,
           (SELECT coalesce(json_agg(json_build_object(
                       'tournament', later.id, 'name', later.name, 'cut', stage -> 'cut'
                   ) ORDER BY later.id), '[]')
            FROM tournaments later, json_array_elements(later.earlier_stages) AS stage
            WHERE later.club_id = $1 AND (stage ->> 'tournament')::uuid = $2) AS later_stages,
           (SELECT coalesce(json_agg(json_build_array(player_id, (
                       SELECT seen_name($3, name, hidden_name)
                       FROM players WHERE club_id = $1 AND id = player_id
                   ), withdrawn) ORDER BY entrant), '[]')
            FROM tournament_entrants WHERE club_id = $1 AND tournament_id = $2) AS entrants,
           ARRAY(SELECT pairings FROM tournament_rounds
                 WHERE club_id = $1 AND tournament_id = $2 ORDER BY number) AS rounds,
           ARRAY(SELECT id FROM tournament_tables
                 WHERE club_id = $1 AND tournament_id = $2 ORDER BY round, number) AS table_ids
    FROM tournaments t WHERE club_id = $1 AND id = $2";

#[derive(QueryableByName)]
struct LoadedRow {
    #[diesel(embed)]
    own: TournamentRow,
    #[diesel(sql_type = sql_types::Json)]
    later_stages: Json<Vec<LaterStage>>,
    /// Each one's id and name, and whether they have withdrawn.
    #[diesel(sql_type = sql_types::Json)]
    entrants: Json<Vec<(PlayerId, String, bool)>>,
    #[diesel(sql_type = Array<sql_types::Json>)]
    rounds: Vec<Json<Round>>,
    /// One for each table of the rounds, in their order.
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    table_ids: Vec<TableId>,
}

const GAMES: &str = "
    SELECT link.table_id, m.id, m.voided, m.outcome, m.approval,
           ARRAY(SELECT s.player_id FROM seats s
                 WHERE s.match_id = m.id AND s.club_id = m.club_id ORDER BY s.seat) AS players
    FROM table_matches link JOIN matches m ON m.club_id = link.club_id AND m.id = link.match_id
    WHERE link.club_id = $1 AND link.tournament_id = $2
    ORDER BY m.entry";

#[derive(QueryableByName)]
struct GameRow {
    #[diesel(sql_type = sql_types::Uuid)]
    table_id: TableId,
    #[diesel(sql_type = sql_types::Uuid)]
    id: MatchId,
    #[diesel(sql_type = Bool)]
    voided: bool,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    outcome: Option<Json<Outcome>>,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    approval: Option<Json<Approval>>,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    players: Vec<PlayerId>,
}

/// It takes several statements, so `conn` must be in a snapshot or in a write.
pub async fn get(
    conn: &mut Connection,
    club_id: ClubId,
    id: TournamentId,
) -> AppResult<StoredTournament> {
    let statement = |sql| {
        Statement::new(sql).bind::<sql_types::Uuid, _>(club_id).bind::<sql_types::Uuid, _>(id)
    };
    let found = statement(TOURNAMENT).bind::<Bool, _>(conn.sees_hidden_names());
    let found = found.get_result(conn).await.optional()?;
    let LoadedRow { own: row, later_stages, entrants: Json(entrants), rounds, table_ids } =
        found.ok_or_else(|| AppError::not_found(msg!("no-such-tournament")))?;
    let game = games::find(&row.game).map_err(AppError::internal)?;
    let mut event = Tournament::resume(game, row.rules.0, Vec::new(), row.seed as u32);
    event.plan = row.plan.0;
    event.rounds = rounds.into_iter().map(|round| round.0).collect();
    event.closed = row.closed_at.is_some();
    if let Some(as_when_closed) = row.lowest_score_wins {
        event.lowest_score_wins = as_when_closed;
    } else if let Some(name) = &row.title {
        let title = crate::titles::spelt(conn, club_id, name).await?;
        event.lowest_score_wins = title.is_some_and(|title| title.wins == Wins::Lowest);
    }
    let mut players = Vec::new();
    for (player, name, has_withdrawn) in entrants {
        let mut entry = Entry::new(name);
        entry.withdrawn = has_withdrawn;
        event.entrants.push(entry);
        players.push(player);
    }
    let games = statement(GAMES).load(conn).await?;
    let tables = seat_games(&mut event.rounds, table_ids, games, &players);
    let TournamentRow { name, title, counts, created_at, updated_at, closed_at, .. } = row;
    let mut stored = StoredTournament {
        id,
        name,
        title,
        counts,
        event,
        players,
        tables,
        created_at,
        updated_at,
        closed_at,
        adjustments: row.adjustments.0,
        earlier_stages: row.earlier_stages.0,
        later_stages: later_stages.0,
        upsets: Vec::new(),
    };
    stored.count_adjustments();
    Ok(stored)
}

/// Gives each table of the rounds its games, and answers with the ids of both, round by round.
fn seat_games(
    rounds: &mut [Round],
    table_ids: Vec<TableId>,
    games: Vec<GameRow>,
    players: &[PlayerId],
) -> Vec<Vec<StoredTable>> {
    let mut by_table: HashMap<TableId, Vec<GameRow>> = HashMap::new();
    games.into_iter().for_each(|game| by_table.entry(game.table_id).or_default().push(game));
    // Anyone else gets a number beyond the field, which `Tournament::validate` refuses.
    let entrant = |player| players.iter().position(|it| *it == player).unwrap_or(usize::MAX);
    let mut seat = |(table, id): (&mut Table, TableId)| {
        let mut stored = StoredTable::empty(id);
        for game in by_table.remove(&id).unwrap_or_default() {
            if game.voided {
                stored.voided_match_ids.push(game.id);
                continue;
            }
            // A result that must be confirmed leaves its table playing.
            let is_held_back = game.approval.is_some_and(|approval| approval.0.holds_back());
            let outcome = game.outcome.as_ref().filter(|_| !is_held_back).map(|it| &it.0);
            table
                .games
                .push(TableGame::new(game.players.into_iter().map(entrant).collect(), outcome));
            stored.match_ids.push(game.id);
        }
        stored
    };
    let mut ids = table_ids.into_iter();
    rounds
        .iter_mut()
        .map(|it| it.tables.iter_mut().zip(&mut ids).map(&mut seat).collect())
        .collect()
}

pub async fn round_count(
    conn: &mut Connection,
    club_id: ClubId,
    id: TournamentId,
) -> AppResult<usize> {
    let its = tournament_rounds::club_id.eq(club_id).and(tournament_rounds::tournament_id.eq(id));
    let count: i64 = tournament_rounds::table.filter(its).count().get_result(conn).await?;
    Ok(count as usize)
}

/// The newest first.
pub async fn ids(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<TournamentId>> {
    let of_club = tournaments::table.filter(tournaments::club_id.eq(club_id));
    Ok(of_club.order(tournaments::id.desc()).select(tournaments::id).load(conn).await?)
}

/// The newest first.
pub async fn page_of_ids(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<TournamentId>> {
    let mut query = tournaments::table.filter(tournaments::club_id.eq(club_id)).into_boxed();
    if let Some((last,)) = paging.after::<(TournamentId,)>()? {
        query = query.filter(tournaments::id.lt(last));
    }
    let query = query.order(tournaments::id.desc()).limit(paging.rows_to_fetch());
    Ok(paging.page(query.select(tournaments::id).load(conn).await?, |id| (*id,)))
}

/// A tournament that has been paired, and in which something has happened of late.
#[derive(QueryableByName)]
#[diesel(table_name = tournaments)]
pub struct RecentTournament {
    pub id: TournamentId,
    pub name: String,
    /// Their names, if it is finished and they are known without loading it.
    #[diesel(sql_type = Nullable<Array<Text>>)]
    pub winners: Option<Vec<String>>,
}

const RECENT: &str = "
    SELECT id, name, CASE WHEN winners IS NOT NULL THEN ARRAY(
               SELECT (SELECT seen_name($4, name, hidden_name)
                       FROM players WHERE club_id = $1 AND id = player_id)
               FROM tournament_entrants
               WHERE club_id = $1 AND tournament_id = t.id AND entrant = ANY (winners)
               ORDER BY entrant
           ) END AS winners
    FROM tournaments t
    WHERE club_id = $1 AND updated_at >= CASE WHEN known_finished THEN $3 ELSE $2 END
      AND EXISTS (SELECT FROM tournament_rounds WHERE club_id = $1 AND tournament_id = t.id)
    ORDER BY known_finished, id DESC";

/// The unfinished ones that were changed or had a game entered since `unfinished_since`, and then
/// the finished ones likewise. In each group the newest is first.
pub async fn recent(
    conn: &mut Connection,
    club_id: ClubId,
    unfinished_since: DateTime<Utc>,
    finished_since: DateTime<Utc>,
) -> AppResult<Vec<RecentTournament>> {
    let statement = Statement::new(RECENT)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Timestamptz, _>(unfinished_since)
        .bind::<Timestamptz, _>(finished_since)
        .bind::<Bool, _>(conn.sees_hidden_names());
    Ok(statement.load(conn).await?)
}
