//! A kept seating as the API shows it. What its tables are doing is worked out from the matches.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, TimeDelta, Utc};
use duelbook_domain::games::stupefy;
use duelbook_domain::schema::GameId;
use duelbook_domain::tournament::SeatedTableStatus;
use duelbook_domain::{House, games};
use model::{
    AppError, AppResult, ClubId, MatchId, Page, Paging, PlayerId, PlayerRef, SeatingId,
    StoredSeatingTable,
};
use serde::Serialize;
use serde_json::Value;
use store::seatings::{Loaded, SeatedGame};
use store::{Connection, Db};
use utoipa::ToSchema;

/// So long after it was made, a seating is still tonight's, whether or not midnight has passed.
const TONIGHT: TimeDelta = TimeDelta::hours(12);
/// More seatings than one night has.
pub(super) const MOST_A_NIGHT: i64 = 12;

/// One round of tables for a game night, which the club keeps.
#[derive(Debug, Serialize, ToSchema)]
pub struct KeptSeating {
    pub id: SeatingId,
    #[schema(value_type = GameId)]
    pub game: String,
    pub tables: Vec<KeptTable>,
    pub sitting_out: Vec<PlayerRef>,
    /// Whether it was made in the last 12 hours.
    pub tonight: bool,
    pub created_at: DateTime<Utc>,
}

/// One table of a kept seating.
#[derive(Debug, Serialize, ToSchema)]
pub struct KeptTable {
    /// From 1.
    pub number: i32,
    /// In seat order.
    pub players: Vec<PlayerRef>,
    /// For a game that is played in houses, a set-up for a match of these players.
    #[schema(required, value_type = Option<stupefy::Setup>)]
    pub setup: Option<Value>,
    /// The houses of that set-up. Empty for any other game.
    pub houses: Vec<House>,
    pub status: SeatedTableStatus,
    /// The match that is being played here, or else the last. Null while the table is `free`.
    #[schema(required)]
    pub match_id: Option<MatchId>,
}

/// A table has the matches that name it, and those that name none and have just its players.
pub(super) fn state(
    table: &StoredSeatingTable,
    games: &[SeatedGame],
) -> (SeatedTableStatus, Option<MatchId>) {
    let mut players = table.players.clone();
    players.sort_unstable();
    let own = Vec::from_iter(games.iter().filter(|game| {
        game.table_number.map_or_else(|| game.players == players, |number| number == table.number)
    }));
    let (status, game) = SeatedTableStatus::of(&own, |game| game.finished);
    (status, game.map(|game| game.id))
}

async fn show(
    conn: &mut Connection,
    club_id: ClubId,
    loaded: Vec<Loaded>,
) -> AppResult<Vec<KeptSeating>> {
    if loaded.is_empty() {
        return Ok(Vec::new());
    }
    let ids: HashSet<PlayerId> = loaded.iter().flat_map(|it| it.seating.players()).collect();
    let names = store::players::names_of(conn, club_id, &Vec::from_iter(ids)).await?;
    let names: HashMap<PlayerId, String> = names.into_iter().collect();
    let named = |ids: &[PlayerId]| {
        let player = |id: &PlayerId| Some(PlayerRef { id: *id, name: names.get(id)?.clone() });
        ids.iter().filter_map(player).collect()
    };
    let shown = loaded.into_iter().map(|Loaded { seating, games: played }| {
        let game = games::find(&seating.game).map_err(AppError::internal)?;
        let tables = seating.tables.into_iter().map(|table| {
            let (status, match_id) = state(&table, &played);
            let StoredSeatingTable { number, players, houses, .. } = table;
            let setup = game.setup_for_houses(&houses);
            KeptTable { number, players: named(&players), setup, houses, status, match_id }
        });
        Ok(KeptSeating {
            id: seating.id,
            game: seating.game,
            tables: tables.collect(),
            sitting_out: named(&seating.sitting_out),
            tonight: Utc::now() - seating.created_at < TONIGHT,
            created_at: seating.created_at,
        })
    });
    shown.collect()
}

pub(super) async fn one(
    conn: &mut Connection,
    club_id: ClubId,
    id: SeatingId,
) -> AppResult<KeptSeating> {
    let loaded = store::seatings::get(conn, club_id, id).await?;
    Ok(show(conn, club_id, vec![loaded]).await?.remove(0))
}

pub async fn get(db: &Db, club_id: ClubId, id: SeatingId) -> AppResult<KeptSeating> {
    one(db.snapshot().await?.conn(), club_id, id).await
}

/// The newest first.
pub async fn page(db: &Db, club_id: ClubId, paging: &Paging) -> AppResult<Page<KeptSeating>> {
    let mut snapshot = db.snapshot().await?;
    let Page { items, next } = store::seatings::page(snapshot.conn(), club_id, paging).await?;
    Ok(Page { items: show(snapshot.conn(), club_id, items).await?, next })
}

/// The newest first. Most of the time there is none, and that takes one statement.
pub async fn tonights(db: &Db, club_id: ClubId) -> AppResult<Vec<KeptSeating>> {
    let (mut conn, since) = (db.connect().await?, Utc::now() - TONIGHT);
    let loaded = store::seatings::newest(&mut conn, club_id, since, MOST_A_NIGHT).await?;
    show(&mut conn, club_id, loaded).await
}
