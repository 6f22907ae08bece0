//! A club's table.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::{self, Data};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::Score;
use duelbook_domain::standings::{Rating, Results, Row, Scoring, TieBreak, WinLoss};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::cache::{Answer, Cache};
use super::format::{Format, Tabular, cell};
use super::results::{self, Assumed, Names, Seats};
use crate::access::{Caller, Visitor};
use crate::db::{Connection, Db};
use crate::http::{ApiError, ApiResult, Conditional, Query};
use crate::players::PlayerRef;
use crate::scope::ScopeFilter;
use crate::{seasons, spreadsheet};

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

/// Read the standings
///
/// They reflect every write that has been acknowledged. With `season`, its points and tie-breaks
/// apply; otherwise 3, 1, 0, then `wins` and `head_to_head`. Ratings run over the same matches as
/// the table. `Accept: text/csv` gives a spreadsheet.
#[utoipa::path(get, path = "/v1/clubs/{club}/standings",
    responses((status = 200, description = "The table",
        content((Standings = "application/json"), (String = "text/csv")))))]
pub async fn get_standings(
    Visitor(caller): Visitor,
    db: Data<Db>,
    cache: Data<Cache>,
    Query(filter): Query<ScopeFilter>,
    format: Format,
    conditional: Conditional,
) -> ApiResult<HttpResponse> {
    format.respond(&*standings(&db, &cache, caller, &filter).await?, &conditional)
}

pub async fn standings(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    filter: &ScopeFilter,
) -> ApiResult<Arc<Answer<Standings>>> {
    let work_out = async |conn: &mut Connection| work_out(conn, caller.club_id, filter).await;
    cache.tables.answer(db, caller, filter.clone(), work_out).await
}

async fn work_out(
    conn: &mut Connection,
    club_id: Uuid,
    filter: &ScopeFilter,
) -> ApiResult<Standings> {
    let scope = filter.resolve(conn, club_id).await?;
    let scoring = match filter.season {
        Some(id) => seasons::store::get(conn, club_id, id).await?.scoring(),
        None => Scoring::default(),
    };
    let query = results::in_order(club_id, &scope).select((Seats::as_select(), Assumed::column()));
    let rows = query.load_stream::<(Seats, String)>(conn).await?;
    let nothing = (Results::default(), Assumed::default());
    let (counted, assumed) = results::fold(rows, nothing, |(counted, assumed), (seats, list)| {
        counted.push(&seats.seatings());
        assumed.add(list);
    })
    .await?;
    let names = Names::load(conn, club_id, counted.players()).await?;
    let tabled = web::block(move || {
        let rows = counted.table(&scoring, |id| names.key(*id));
        let rows = rows.into_iter().map(|row| StandingsRow::of(row, &names)).collect();
        Standings { rows, tie_breaks: scoring.tie_breaks, assumed: assumed.names() }
    });
    tabled.await.map_err(ApiError::internal)
}

impl StandingsRow {
    fn of(row: Row<Uuid>, names: &Names) -> Self {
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

impl Tabular for Standings {
    fn lines(&self) -> Vec<Vec<String>> {
        let before = "rank player played won drawn lost points mu sigma ordinal".split(' ');
        let header = (before.chain(self.tie_breaks.iter().map(<&str>::from))).chain([
            "decided_by",
            "player_id",
            "assumed",
        ]);
        let rows = self.rows.iter().map(|row| {
            let Rating { mu, sigma, ordinal } = row.rating;
            let mut line = vec![cell(row.rank), spreadsheet::text_cell(&row.player.name).into()];
            line.extend([row.played, row.won, row.drawn, row.lost].map(|count| count.to_string()));
            line.extend([row.points.0, mu, sigma, ordinal].map(|number| number.to_string()));
            line.extend(self.tie_breaks.iter().map(|kind| cell(row.tie_breaks.get(*kind))));
            line.push(cell(row.decided_by.map(<&str>::from)));
            line.extend([row.player.id.to_string(), self.assumed.join(" ")]);
            line
        });
        std::iter::once(header.map(String::from).collect()).chain(rows).collect()
    }
}
