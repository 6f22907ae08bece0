//! Reading a club's counted results, of which there may be a hundred thousand.

use std::collections::{BTreeSet, HashMap};
use std::pin::pin;
use tokio::task::spawn_blocking;

use chrono::NaiveDate;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::sql_types::{Array, Nullable, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::standings::Seating;
use futures_util::{Stream, TryStreamExt};

use crate::model::{AppError, AppResult, ClubId, MatchId, PlayerId, PlayerRef, Scope};
use crate::store::schema::{players, results};
use crate::store::scope::within_scope;
use crate::store::{Connection, List};

/// A game's tag, and for `other` the key of its title.
pub(super) type GameKey = (String, Option<String>);
/// A match, and its day.
pub(super) type Mark = (MatchId, NaiveDate);

const CHUNK_ROWS: usize = 2_048;

diesel::define_sql_function!(fn array_to_string(array: Array<Nullable<Text>>, separator: Text) -> Text);

/// The results within a scope, in the order in which they count.
pub(super) fn in_order(club_id: ClubId, scope: &Scope) -> results::BoxedQuery<'_, Pg> {
    let of_club = results::table.filter(results::club_id.eq(club_id)).into_boxed();
    let order = (results::played_on, results::played_at.asc().nulls_first(), results::entry);
    within_scope!(of_club, results, scope).order(order)
}

/// Passes each row to `step`, a chunk at a time and on another thread. So memory stays flat, and
/// the worker goes on answering other requests.
pub(super) async fn fold<R: Send + 'static, S: Send + 'static>(
    rows: impl Stream<Item = QueryResult<R>>,
    mut state: S,
    step: fn(&mut S, R),
) -> AppResult<S> {
    let mut chunks = pin!(rows.try_chunks(CHUNK_ROWS));
    while let Some(chunk) = chunks.try_next().await.map_err(|cut_short| cut_short.1)? {
        let folded = spawn_blocking(move || {
            chunk.into_iter().for_each(|row| step(&mut state, row));
            state
        });
        state = folded.await.map_err(AppError::internal)?;
    }
    Ok(state)
}

/// The columns of a result that a table needs.
#[derive(Queryable, Selectable)]
#[diesel(table_name = results)]
pub(super) struct Seats {
    players: Vec<Option<PlayerId>>,
    sides: List<i16>,
    ranks: List<i16>,
}

impl Seats {
    pub fn seatings(&self) -> Vec<Seating<PlayerId>> {
        let seats = self.players.iter().zip(&self.sides.0).filter_map(|(&player, &side)| {
            Some(Seating {
                player,
                side: side as u8,
                rank: *self.ranks.0.get(side as usize)? as u8,
            })
        });
        seats.collect()
    }
}

/// Gathers the assumed settings of many results. Each list is read as one text, since nearly all
/// are the same few.
#[derive(Default)]
pub(super) struct Assumed(BTreeSet<String>);

impl Assumed {
    pub fn column() -> array_to_string<results::assumed, &'static str> {
        array_to_string(results::assumed, " ")
    }

    pub fn add(&mut self, list: String) {
        self.0.insert(list);
    }

    pub fn names(&self) -> Vec<String> {
        let names: BTreeSet<&str> =
            self.0.iter().flat_map(|list| list.split_whitespace()).collect();
        names.into_iter().map(String::from).collect()
    }
}

/// Players' names, and the keys by which they are listed.
pub(super) struct Names(HashMap<PlayerId, (String, String)>);

impl Names {
    pub async fn load(conn: &mut Connection, club_id: ClubId, ids: &[PlayerId]) -> AppResult<Self> {
        let rows: Vec<(PlayerId, (String, String))> = players::table
            .filter(players::club_id.eq(club_id).and(players::id.eq_any(ids)))
            .select((players::id, (players::name, players::name_key)))
            .load(conn)
            .await?;
        Ok(Self(rows.into_iter().collect()))
    }

    pub fn key(&self, id: PlayerId) -> Option<&str> {
        self.0.get(&id).map(|(_, key)| key.as_str())
    }

    pub fn player(&self, id: PlayerId) -> PlayerRef {
        PlayerRef { id, name: self.0.get(&id).map(|(name, _)| name.clone()).unwrap_or_default() }
    }
}
