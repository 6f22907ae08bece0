//! A club's house cup.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use duelbook_domain::standings::{Cup, CupSide};
use duelbook_domain::{HouseCup, games};
use model::{AppResult, Caller, ClubId, FinalHouseCup, HouseCupRow, Scope, ScopeFilter};
use serde::Serialize;
use store::results::{self, Assumed, Sides};
use store::{Connection, Db};
use utoipa::ToSchema;

use crate::cache::{Answer, Cache};

/// A table of the four houses.
#[derive(Debug, Serialize, ToSchema)]
pub struct HouseCupTable {
    /// Top row first.
    pub rows: Vec<HouseCupRow>,
    /// The settings behind any of these points that are Duelbook's placeholders. Sorted by name.
    pub assumed: Vec<String>,
    /// When the season was closed, if this is the house cup that it kept.
    #[schema(required)]
    pub closed_at: Option<DateTime<Utc>>,
}

pub async fn house_cup(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    filter: &ScopeFilter,
) -> AppResult<Arc<Answer<HouseCupTable>>> {
    let work_out = async |conn: &mut Connection| work_out(conn, caller.club_id, filter).await;
    cache.answer(db, caller, filter, work_out).await
}

async fn work_out(
    conn: &mut Connection,
    club_id: ClubId,
    filter: &ScopeFilter,
) -> AppResult<HouseCupTable> {
    let scope = store::matches::scope::resolve(conn, club_id, filter).await?;
    let mut kept = None;
    if let Some(id) = filter.season {
        let season = store::seasons::get(conn, club_id, id).await?;
        if scope == Scope::of_season(&season) {
            kept = store::seasons::final_tables::get(conn, club_id, &season).await?;
        }
    }
    let (FinalHouseCup { rows, assumed }, closed_at) = match kept {
        Some(kept) => (kept.house_cup, Some(kept.closed_at)),
        None => (from_results(conn, club_id, &scope).await?, None),
    };
    Ok(HouseCupTable { rows, assumed, closed_at })
}

pub(super) async fn from_results(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
) -> AppResult<FinalHouseCup> {
    let in_cup =
        games::all().map(|game| game.profile()).filter(|it| it.house_cup != HouseCup::Nothing);
    let in_cup = in_cup.map(|profile| profile.id).collect();
    let (cup, assumed) =
        results::fold_sides(conn, club_id, scope, in_cup, Default::default(), add).await?;
    let rows = cup.rows().into_iter().map(HouseCupRow::from).collect();
    Ok(FinalHouseCup { rows, assumed: assumed.names() })
}

fn add((cup, assumed): &mut (Cup, Assumed), (row, list): (Sides, String)) {
    let Ok(game) = games::find(&row.game) else { return };
    let sides = row.houses.iter().zip(row.ranks.0).zip(row.scores).map(|((house, rank), score)| {
        CupSide { house: house.as_ref().and_then(|id| id.parse().ok()), rank: rank as u8, score }
    });
    cup.add(game.profile().house_cup, &sides.collect::<Vec<_>>());
    assumed.add(list);
}
