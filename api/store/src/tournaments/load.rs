use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Nullable};
use diesel_async::RunQueryDsl;
use duelbook_domain::tournament::{Entry, Plan, Round, Rules, TableGame, Tournament};
use duelbook_domain::{Outcome, Wins, games};
use model::{
    AppError, AppResult, ClubId, MatchId, Page, Paging, PlayerId, StoredTable, StoredTournament,
    TableId, TournamentId,
};

use crate::schema::{
    players, tournament_entrants, tournament_rounds, tournament_tables, tournaments,
};
use crate::titles::Catalogue;
use crate::{Connection, Json, Statement};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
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
}

const GAMES: &str = "
    SELECT link.table_id, m.id, m.voided, m.outcome,
           ARRAY(SELECT s.player_id FROM seats s
                 WHERE s.match_id = m.id AND s.club_id = m.club_id ORDER BY s.seat) AS players
    FROM table_matches link JOIN matches m ON m.club_id = link.club_id AND m.id = link.match_id
    WHERE link.club_id = $1 AND link.tournament_id = ANY ($2)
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
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    players: Vec<PlayerId>,
}

/// It takes several statements, so `conn` must be in a snapshot or in a write.
pub async fn get(
    conn: &mut Connection,
    club_id: ClubId,
    id: TournamentId,
) -> AppResult<StoredTournament> {
    load_all(conn, club_id, &[id]).await?.pop().ok_or_else(|| AppError::not_found("tournament"))
}

/// Those of the tournaments that exist, in the order of `ids`.
pub async fn load_all(
    conn: &mut Connection,
    club_id: ClubId,
    ids: &[TournamentId],
) -> AppResult<Vec<StoredTournament>> {
    let rows: Vec<TournamentRow> = tournaments::table
        .filter(tournaments::club_id.eq(club_id).and(tournaments::id.eq_any(ids)))
        .select(TournamentRow::as_select())
        .load(conn)
        .await?;
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let titles = match rows.iter().any(|row| row.title.is_some()) {
        true => Some(Catalogue::load(conn, club_id).await?),
        false => None,
    };
    let mut found = HashMap::new();
    for row in rows {
        found.insert(row.id, row.into_stored(titles.as_ref())?);
    }
    add_entrants(conn, club_id, &mut found).await?;
    add_rounds(conn, club_id, &mut found).await?;
    add_tables(conn, club_id, &mut found).await?;
    Ok(ids.iter().filter_map(|id| found.remove(id)).collect())
}

type Found = HashMap<TournamentId, StoredTournament>;

impl TournamentRow {
    fn into_stored(self, titles: Option<&Catalogue>) -> AppResult<StoredTournament> {
        let game = games::find(&self.game).map_err(AppError::internal)?;
        let mut event = Tournament::resume(game, self.rules.0, Vec::new(), self.seed as u32);
        let known = self.title.as_deref().zip(titles).and_then(|(name, all)| all.find(name));
        event.plan = self.plan.0;
        event.lowest_score_wins = known.is_some_and(|title| title.wins == Wins::Lowest);
        Ok(StoredTournament {
            id: self.id,
            name: self.name,
            title: known.map(|title| title.name.clone()).or(self.title),
            counts: self.counts,
            event,
            players: Vec::new(),
            tables: Vec::new(),
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

async fn add_entrants(conn: &mut Connection, club_id: ClubId, found: &mut Found) -> AppResult<()> {
    use tournament_entrants::{entrant, player_id, tournament_id, withdrawn};
    let their_player = players::club_id.eq(club_id).and(players::id.eq(player_id));
    let rows: Vec<(TournamentId, PlayerId, String, bool)> = tournament_entrants::table
        .inner_join(players::table.on(their_player))
        .filter(tournament_entrants::club_id.eq(club_id).and(tournament_id.eq_any(found.keys())))
        .order(entrant)
        .select((tournament_id, player_id, players::name, withdrawn))
        .load(conn)
        .await?;
    for (id, player, name, has_withdrawn) in rows {
        let mut entry = Entry::new(name);
        entry.withdrawn = has_withdrawn;
        found.entry(id).and_modify(|stored| {
            stored.players.push(player);
            stored.event.entrants.push(entry);
        });
    }
    Ok(())
}

async fn add_rounds(conn: &mut Connection, club_id: ClubId, found: &mut Found) -> AppResult<()> {
    use tournament_rounds::{number, pairings, tournament_id};
    let rows: Vec<(TournamentId, Json<Round>)> = tournament_rounds::table
        .filter(tournament_rounds::club_id.eq(club_id).and(tournament_id.eq_any(found.keys())))
        .order(number)
        .select((tournament_id, pairings))
        .load(conn)
        .await?;
    for (id, Json(round)) in rows {
        found.entry(id).and_modify(|stored| {
            stored.event.rounds.push(round);
            stored.tables.push(Vec::new());
        });
    }
    Ok(())
}

async fn add_tables(conn: &mut Connection, club_id: ClubId, found: &mut Found) -> AppResult<()> {
    use tournament_tables::{id, number, round, tournament_id};
    let ids: Vec<TournamentId> = found.keys().copied().collect();
    let tables: Vec<(TournamentId, i32, TableId)> = tournament_tables::table
        .filter(tournament_tables::club_id.eq(club_id).and(tournament_id.eq_any(&ids)))
        .order(number)
        .select((tournament_id, round, id))
        .load(conn)
        .await?;
    let statement = Statement::new(GAMES).bind::<sql_types::Uuid, _>(club_id);
    let mut games: HashMap<TableId, Vec<GameRow>> = HashMap::new();
    for game in statement.bind::<Array<sql_types::Uuid>, _>(ids).load::<GameRow>(conn).await? {
        games.entry(game.table_id).or_default().push(game);
    }
    for (tournament, round_number, table_id) in tables {
        let Some(stored) = found.get_mut(&tournament) else { continue };
        let (mut table, mut played) = (StoredTable::empty(table_id), Vec::new());
        for game in games.remove(&table_id).unwrap_or_default() {
            if game.voided {
                table.voided_match_ids.push(game.id);
                continue;
            }
            // Anyone else gets a number beyond the field, which `Tournament::validate` refuses.
            let entrant = |player: &PlayerId| stored.entrant(*player).unwrap_or(usize::MAX);
            let outcome = game.outcome.as_ref().map(|outcome| &outcome.0);
            played.push(TableGame::new(game.players.iter().map(entrant).collect(), outcome));
            table.match_ids.push(game.id);
        }
        let index = round_number as usize - 1;
        stored.event.rounds[index].tables[stored.tables[index].len()].games = played;
        stored.tables[index].push(table);
    }
    Ok(())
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

/// Those that were changed, or had a game entered, since then. The latest first.
pub async fn recently_changed(
    conn: &mut Connection,
    club_id: ClubId,
    since: DateTime<Utc>,
) -> AppResult<Vec<TournamentId>> {
    let recent = tournaments::club_id.eq(club_id).and(tournaments::updated_at.ge(since));
    let query = tournaments::table.filter(recent).order(tournaments::id.desc());
    Ok(query.select(tournaments::id).load(conn).await?)
}
