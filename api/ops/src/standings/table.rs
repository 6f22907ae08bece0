//! A club's table.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use duelbook_domain::Score;
use duelbook_domain::standings::{Points, Rating, Results, Scoring, TieBreak, WinLoss};
use model::{
    AppError, AppResult, Caller, ClubId, FinalRow, MatchFilter, PlayerRef, RowFigures, Scope,
    ScopeFilter, Season, TieBreakValues,
};
use serde::Serialize;
use store::results::{self, Assumed};
use store::{Connection, Db};
use tokio::task::spawn_blocking;
use utoipa::ToSchema;

use super::names::Names;
use crate::cache::{Answer, Cache};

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
    /// How many matches that are meant to count here wait for numbers, and so do not count yet.
    pub waiting: usize,
    /// When the season was closed, if this is its final table.
    #[schema(required)]
    pub closed_at: Option<DateTime<Utc>>,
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
    /// With the adjustment.
    #[schema(value_type = f64)]
    pub points: Score,
    /// The sum of the player's penalties and bonuses in the season.
    #[schema(value_type = f64)]
    pub adjustment: Score,
    pub rating: Rating,
    pub tie_breaks: TieBreakValues,
    /// The tie-break that put this row below the one above. Null if none did.
    #[schema(required)]
    pub decided_by: Option<TieBreak>,
}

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
    let scope = store::matches::scope::resolve(conn, club_id, filter).await?;
    let (mut season, mut kept) = (None, None);
    if let Some(id) = filter.season {
        let found = store::seasons::get(conn, club_id, id).await?;
        if scope == Scope::of_season(&found) {
            kept = store::seasons::final_tables::get(conn, club_id, &found).await?;
        }
        season = Some(found);
    }
    let closed_at = kept.as_ref().map(|kept| kept.closed_at);
    let (rows, assumed, names) = match kept {
        Some(kept) => {
            let ids = Vec::from_iter(kept.rows.iter().map(|row| row.player));
            (kept.rows, kept.assumed, Names::load(conn, club_id, &ids).await?)
        }
        None => from_results(conn, club_id, &scope, season.as_ref()).await?,
    };
    let rows = rows.into_iter().map(|row| StandingsRow::of(row, &names)).collect();
    let tie_breaks = season.map_or_else(|| Scoring::default().tie_breaks, |it| it.tie_breaks);
    let waiting = MatchFilter { waiting: Some(true), counts: Some(true), ..MatchFilter::default() };
    let waiting = store::matches::count(conn, club_id, &scope, &waiting).await?;
    Ok(Standings { rows, tie_breaks, assumed, waiting, closed_at })
}

/// The rows, the assumed settings behind them, and their players' names. A season's adjustments
/// count only where the scope is the whole season.
pub(super) async fn from_results(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
    season: Option<&Season>,
) -> AppResult<(Vec<FinalRow>, Vec<String>, Names)> {
    let nothing = (Results::default(), Assumed::default());
    let (mut counted, assumed) =
        results::fold_seats(conn, club_id, scope, nothing, |(counted, assumed), (seats, list)| {
            counted.push(&seats.seatings());
            assumed.add(list);
        })
        .await?;
    if let Some(whole) = season.filter(|season| Scope::of_season(season) == *scope) {
        for (adjustment, _) in store::seasons::adjustments::all(conn, club_id, whole.id).await? {
            if whole.is_for(adjustment.player) {
                counted.adjust(adjustment.player, adjustment.points);
            }
        }
        // A chosen player has a row before their first match.
        whole.players.iter().flatten().for_each(|id| counted.adjust(*id, Points::whole(0)));
    }
    let names = Names::load(conn, club_id, counted.players()).await?;
    let scoring = season.map(Season::scoring).unwrap_or_default();
    let tabled = spawn_blocking(move || {
        let rows = counted.table(&scoring, |id| names.key(*id)).into_iter().map(|row| {
            let adjustment = counted.adjustment(&row.player);
            FinalRow::of(row, adjustment)
        });
        (rows.collect(), assumed.names(), names)
    });
    tabled.await.map_err(AppError::internal)
}

impl StandingsRow {
    fn of(FinalRow { player, figures }: FinalRow, names: &Names) -> Self {
        let RowFigures { rank, record, points, adjustment, rating, tie_breaks, decided_by } =
            figures;
        let (WinLoss { played, won, drawn, lost }, player) = (record, names.player(player));
        Self {
            rank,
            player,
            played,
            won,
            drawn,
            lost,
            points,
            adjustment,
            rating,
            tie_breaks,
            decided_by,
        }
    }
}
