//! Tables for whoever came tonight.

use std::collections::HashMap;

use duelbook_domain::games::stupefy;
use duelbook_domain::schema::GameId;
use duelbook_domain::tournament::{Aim, Entrant, GameNight, RecentGame};
use duelbook_domain::{House, games};
use model::{AppResult, Caller, PlayerId, PlayerRef};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::Db;
use store::matches::recent_games::PastGame;
use utoipa::ToSchema;

use super::creation::ratings;
use super::pairing::Turn;
use crate::cache::Cache;

/// How many matches are looked back on, for each player who came.
const RECENT_GAMES_A_PLAYER: usize = 3;

/// The estimate of skill of a player with no result.
const NEWCOMER: f64 = 25.0;

/// Who came, and how to seat them.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatingRequest {
    /// Ids or names.
    #[schema(max_items = 512)]
    pub players: Vec<String>,
    /// It sets the smallest and the largest table; `other` if left out.
    #[schema(value_type = Option<GameId>)]
    pub game: Option<String>,
    /// The most players at a table. If left out, the game's most, or 4 for `other`.
    #[schema(minimum = 2, maximum = 16)]
    pub table_size: Option<usize>,
    /// Whether every table has exactly `table_size` players, and the rest sit out.
    pub exact: Option<bool>,
    /// `mix` if left out.
    pub aim: Option<Aim>,
    /// The number from which lots are drawn; if left out, one that follows from the
    /// `Idempotency-Key`, or else a random one.
    #[schema(minimum = 0)]
    pub seed: Option<u32>,
}

/// Who sits where.
#[derive(Serialize, ToSchema)]
pub struct Seating {
    pub tables: Vec<SeatingTable>,
    /// Only if not everyone fits. Those who played most on the latest day of play go first.
    pub sitting_out: Vec<PlayerRef>,
}

/// One table of a seating.
#[derive(Serialize, ToSchema)]
pub struct SeatingTable {
    /// In seat order.
    pub players: Vec<PlayerRef>,
    /// For a game that is played in houses, a set-up for a match of these players.
    #[schema(required, value_type = Option<stupefy::Setup>)]
    pub setup: Option<Value>,
    /// The houses of that set-up. Empty for any other game.
    pub houses: Vec<House>,
}

pub async fn seat(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    asked: SeatingRequest,
) -> AppResult<Seating> {
    let game = games::find(asked.game.as_deref().unwrap_or(games::OTHER))?;
    let aim = asked.aim.unwrap_or_default();
    let known =
        if aim == Aim::Balance { ratings(db, cache, caller).await? } else { HashMap::new() };
    let mut conn = db.connect().await?;
    let players =
        store::players::seating::find_all(&mut conn, caller.club_id, &asked.players, "/players")
            .await?;
    let ids: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
    let most = RECENT_GAMES_A_PLAYER * ids.len();
    let past = store::matches::recent_games::of(&mut conn, caller.club_id, &ids, most).await?;
    drop(conn);

    let skills = ids.iter().map(|id| known.get(id).map_or(NEWCOMER, |rating| rating.mu));
    let mut night = GameNight::new(game, skills.collect());
    (night.table_size, night.aim, night.recent) = (asked.table_size, aim, recent(&past, &ids));
    night.exact = asked.exact.unwrap_or_default();
    let seed = asked.seed.unwrap_or_else(|| fastrand::u32(..));
    let seats = Turn::wait(caller.club_id).await.run(move || night.seat(seed)).await??;
    let list = |chosen: Vec<Entrant>| chosen.into_iter().map(|at| players[at].clone()).collect();
    let tables = seats.tables.into_iter().map(|(seated, houses)| SeatingTable {
        players: list(seated),
        setup: game.setup_for_houses(&houses),
        houses,
    });
    Ok(Seating { tables: tables.collect(), sitting_out: list(seats.sitting_out) })
}

/// Each game with only tonight's players in it, and aged by the days of play that came after it.
fn recent(past: &[PastGame], tonight: &[PlayerId]) -> Vec<RecentGame> {
    let index: HashMap<PlayerId, Entrant> = tonight.iter().copied().zip(0..).collect();
    let days = past.chunk_by(|one, other| one.played_on == other.played_on).enumerate();
    let games = days.flat_map(|(age, games)| games.iter().map(move |game| (age, game)));
    let games = games.map(|(age, game)| {
        let sides = || game.outcome.iter().flat_map(|outcome| &outcome.0.sides);
        let house = |seat| sides().find(|side| side.seats.contains(&seat))?.house;
        let seats = game.players.iter().enumerate();
        let seats =
            seats.filter_map(|(seat, player)| Some((*index.get(&(*player)?)?, house(seat))));
        let (players, houses): (Vec<_>, Vec<_>) = seats.unzip();
        RecentGame::new(age, players, houses.into_iter().collect::<Option<_>>().unwrap_or_default())
    });
    games.collect()
}
