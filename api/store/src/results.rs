//! Reading a club's counted results, of which there may be a hundred thousand.

use std::collections::BTreeSet;
use std::pin::pin;

use chrono::NaiveDate;
use diesel::dsl::case_when;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::sql_types::{Array, Nullable, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::Figure;
use duelbook_domain::standings::Seating;
use futures_util::{Stream, TryStreamExt};
use model::{AppError, AppResult, BySeat, ClubId, MatchId, PlayerId, Scope};
use tokio::task::spawn_blocking;

use crate::matches::scope::within_scope;
use crate::schema::results;
use crate::{Connection, Json, List};

/// A game's tag, and for `other` the key of its title.
pub type GameKey = (String, Option<String>);
/// A match, and its day.
pub type Mark = (MatchId, NaiveDate);

const CHUNK_ROWS: usize = 2_048;

diesel::define_sql_function!(fn array_to_string(array: Array<Nullable<Text>>, separator: Text) -> Text);

/// The results within a scope, in the order in which they count.
fn in_order(club_id: ClubId, scope: &Scope) -> results::BoxedQuery<'_, Pg> {
    let of_club = results::table.filter(results::club_id.eq(club_id)).into_boxed();
    let order = (results::played_on, results::played_at.asc().nulls_first(), results::entry);
    within_scope!(of_club, results, scope).order(order)
}

/// Passes each row to `step`, a chunk at a time and on another thread. So memory stays flat, and
/// the worker goes on answering other requests.
async fn fold<R: Send + 'static, S: Send + 'static>(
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
pub struct Seats {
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
pub struct Assumed(BTreeSet<String>);

impl Assumed {
    fn column() -> array_to_string<results::assumed, &'static str> {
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

/// Folds each result's seats and assumed settings.
pub async fn fold_seats<S: Send + 'static>(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    state: S,
    step: fn(&mut S, (Seats, String)),
) -> AppResult<S> {
    let query = in_order(club_id, scope).select((Seats::as_select(), Assumed::column()));
    fold(query.load_stream(conn).await?, state, step).await
}

/// Folds the seats of each result up to the day of one match, with whether it is that match. Folds
/// nothing if the match is not among the results.
pub async fn fold_until<S: Send + 'static>(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    id: MatchId,
    state: S,
    step: fn(&mut S, (Seats, bool)),
) -> AppResult<S> {
    let own = in_order(club_id, scope).filter(results::match_id.eq(id)).select(results::played_on);
    let Some(day) = own.first::<NaiveDate>(conn).await.optional()? else { return Ok(state) };
    let until_then = in_order(club_id, scope).filter(results::played_on.le(day));
    let rows = until_then.select((Seats::as_select(), results::match_id.eq(id))).load_stream(conn);
    fold(rows.await?, state, step).await
}

/// The columns of a result that the house cup needs.
#[derive(Queryable, Selectable)]
#[diesel(table_name = results)]
pub struct Sides {
    pub game: String,
    pub houses: Vec<Option<String>>,
    pub ranks: List<i16>,
    pub scores: Vec<Option<f64>>,
}

/// Folds the sides and the assumed settings of each result of these games.
pub async fn fold_sides<S: Send + 'static>(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    games: Vec<&str>,
    state: S,
    step: fn(&mut S, (Sides, String)),
) -> AppResult<S> {
    let of_games = in_order(club_id, scope).filter(results::game.eq_any(games));
    let rows = of_games.select((Sides::as_select(), Assumed::column())).load_stream(conn);
    fold(rows.await?, state, step).await
}

/// All of a result: its seats, match, game, figures, sides' scores, assumed settings and roles.
pub type WholeResult = (
    Seats,
    Mark,
    GameKey,
    Option<Json<Vec<Figure>>>,
    Vec<Option<f64>>,
    String,
    Option<Json<BySeat>>,
);

/// Folds whole results. With a player, only that player's matches come with their figures.
pub async fn fold_whole<S: Send + 'static>(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    player: Option<PlayerId>,
    state: S,
    step: fn(&mut S, WholeResult),
) -> AppResult<S> {
    let columns = (
        Seats::as_select(),
        (results::match_id, results::played_on),
        (results::game, results::title_key),
        case_when(results::players.contains(Vec::from_iter(player.map(Some))), results::figures),
        results::scores,
        Assumed::column(),
        results::roles,
    );
    fold(in_order(club_id, scope).select(columns).load_stream(conn).await?, state, step).await
}
