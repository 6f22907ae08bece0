//! A club's table.

use std::sync::Arc;
use tokio::task::spawn_blocking;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::Score;
use duelbook_domain::standings::{Rating, Results, Row, Scoring, TieBreak, WinLoss};
use serde::Serialize;
use utoipa::ToSchema;

use super::results::{Assumed, Names, Seats, fold, in_order};
use crate::model::{AppError, AppResult, Caller, ClubId, PlayerId, PlayerRef, ScopeFilter};
use crate::ops::cache::{Answer, Cache};
use crate::store::{self, Connection, Db};

/// A table of players.
#[derive(Debug, Serialize, ToSchema)]
pub struct Standings {
    /// Top row first. Players who share a rank are listed by name.
    pub rows: Vec<StandingsRow>,
    /// The tie-breaks, in the order in which they were applied.
    pub tie_breaks: Vec<TieBreak>,
    /// The settings behind any of these results that are Duelbook's placeholders, and neither the
    /// publisher's numbers nor the club's. Sorted by name.
    pub assumed: Vec<String>,
}

/// One player's line of the table.
#[derive(Debug, Serialize, ToSchema)]
pub struct StandingsRow {
    /// Players whom nothing parts share one: 1, 1, 3. Null below the season's `min_played`.
    #[schema(required)]
    pub rank: Option<usize>,
    pub player: PlayerRef,
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    #[schema(value_type = f64)]
    pub points: Score,
    pub rating: Rating,
    pub tie_breaks: TieBreakValues,
    /// The tie-break that put this row below the one above. Null if none did.
    #[schema(required)]
    pub decided_by: Option<TieBreak>,
}

macro_rules! tie_break_values {
    ($($field:ident: $tie_break:ident),*) => {
        /// A player's value for each tie-break that the table applies. The others are absent.
        #[derive(Debug, Default, Serialize, ToSchema)]
        pub struct TieBreakValues {
            $(
                #[serde(skip_serializing_if = "Option::is_none")]
                #[schema(nullable = false, value_type = Option<f64>)]
                $field: Option<Score>,
            )*
        }

        impl TieBreakValues {
            pub fn get(&self, tie_break: TieBreak) -> Option<f64> {
                match tie_break {
                    $(TieBreak::$tie_break => self.$field.map(|value| value.0),)*
                }
            }

            fn with(mut self, (tie_break, value): (TieBreak, f64)) -> Self {
                match tie_break {
                    $(TieBreak::$tie_break => self.$field = Some(Score(value)),)*
                }
                self
            }
        }
    };
}
tie_break_values!(
    wins: Wins, head_to_head: HeadToHead, buchholz: Buchholz, sonneborn_berger: SonnebornBerger,
    fewest_played: FewestPlayed, rating: Rating
);

pub async fn standings(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    filter: &ScopeFilter,
) -> AppResult<Arc<Answer<Standings>>> {
    let work_out = async |conn: &mut Connection| work_out(conn, caller.club_id, filter).await;
    cache.answer(db, caller, filter, work_out).await
}

async fn work_out(
    conn: &mut Connection,
    club_id: ClubId,
    filter: &ScopeFilter,
) -> AppResult<Standings> {
    let scope = store::scope::resolve(conn, club_id, filter).await?;
    let scoring = match filter.season {
        Some(id) => store::seasons::get(conn, club_id, id).await?.scoring(),
        None => Scoring::default(),
    };
    let query = in_order(club_id, &scope).select((Seats::as_select(), Assumed::column()));
    let rows = query.load_stream::<(Seats, String)>(conn).await?;
    let nothing = (Results::default(), Assumed::default());
    let (counted, assumed) = fold(rows, nothing, |(counted, assumed), (seats, list)| {
        counted.push(&seats.seatings());
        assumed.add(list);
    })
    .await?;
    let names = Names::load(conn, club_id, counted.players()).await?;
    let tabled = spawn_blocking(move || {
        let rows = counted.table(&scoring, |id| names.key(*id));
        let rows = rows.into_iter().map(|row| StandingsRow::of(row, &names)).collect();
        Standings { rows, tie_breaks: scoring.tie_breaks, assumed: assumed.names() }
    });
    tabled.await.map_err(AppError::internal)
}

impl StandingsRow {
    fn of(row: Row<PlayerId>, names: &Names) -> Self {
        let WinLoss { played, won, drawn, lost } = row.record;
        Self {
            rank: row.rank,
            player: names.player(row.player),
            played,
            won,
            drawn,
            lost,
            points: Score(row.points),
            rating: row.rating,
            tie_breaks: row.tie_breaks.into_iter().fold(Default::default(), TieBreakValues::with),
            decided_by: row.decided_by,
        }
    }
}
