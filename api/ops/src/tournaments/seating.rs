//! Tables for whoever came tonight.

use std::collections::HashMap;

use duelbook_domain::games::stupefy;
use duelbook_domain::schema::GameId;
use duelbook_domain::tournament::{Aim, Entrant, GameNight};
use duelbook_domain::{House, games};
use model::{AppResult, Caller, ClubId, PlayerId, PlayerRef};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::{Connection, Db};
use utoipa::ToSchema;

use super::creation::ratings;
use super::pairing::Turn;
use crate::cache::Cache;
use crate::seatings::history;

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

/// Stores nothing.
pub async fn seat(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    asked: SeatingRequest,
) -> AppResult<Seating> {
    let skills = skills(db, cache, caller, &asked).await?;
    let draw = Draw::prepare(&mut *db.connect().await?, caller.club_id, asked, &skills).await?;
    draw.seat(caller.club_id).await
}

/// The players' estimates of skill, if the request's aim needs them.
pub(crate) async fn skills(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    asked: &SeatingRequest,
) -> AppResult<HashMap<PlayerId, f64>> {
    if asked.aim != Some(Aim::Balance) {
        return Ok(HashMap::new());
    }
    Ok(ratings(db, cache, caller).await?.into_iter().map(|(id, it)| (id, it.mu)).collect())
}

/// All that drawing the tables needs from the database.
pub(crate) struct Draw {
    players: Vec<PlayerRef>,
    night: GameNight,
    seed: u32,
}

impl Draw {
    pub(crate) async fn prepare(
        conn: &mut Connection,
        club_id: ClubId,
        asked: SeatingRequest,
        skills: &HashMap<PlayerId, f64>,
    ) -> AppResult<Self> {
        let game = games::find(asked.game.as_deref().unwrap_or(games::OTHER))?;
        let players =
            store::players::seating::find_all(conn, club_id, &asked.players, "/players").await?;
        let ids: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
        let skills = ids.iter().map(|id| skills.get(id).copied().unwrap_or(NEWCOMER));
        let mut night = GameNight::new(game, skills.collect());
        (night.table_size, night.aim) = (asked.table_size, asked.aim.unwrap_or_default());
        night.exact = asked.exact.unwrap_or_default();
        night.recent = history::recent(conn, club_id, &ids).await?;
        Ok(Self { players, night, seed: asked.seed.unwrap_or_else(|| fastrand::u32(..)) })
    }

    pub(crate) fn game(&self) -> &'static str {
        self.night.game.profile().id
    }

    pub(crate) async fn seat(self, club_id: ClubId) -> AppResult<Seating> {
        let (game, Self { players, night, seed }) = (self.night.game, self);
        let seats = Turn::wait(club_id).await.run(move || night.seat(seed)).await??;
        let list =
            |chosen: Vec<Entrant>| chosen.into_iter().map(|at| players[at].clone()).collect();
        let tables = seats.tables.into_iter().map(|(seated, houses)| SeatingTable {
            players: list(seated),
            setup: game.setup_for_houses(&houses),
            houses,
        });
        Ok(Seating { tables: tables.collect(), sitting_out: list(seats.sitting_out) })
    }
}
