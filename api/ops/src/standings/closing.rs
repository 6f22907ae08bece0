//! Closing a season, and what has changed in it since.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use chrono::NaiveDate;
use duelbook_domain::{House, Score};
use model::{
    AppResult, Caller, ClubId, FinalRow, FinalTable, HouseCupRow, MatchId, PlayerId, PlayerRef,
    RowFigures, Scope, Season, SeasonId, fields,
};
use serde::Serialize;
use store::seasons::final_tables;
use store::{ClubWrite, Connection, Db, Writer};
use utoipa::ToSchema;
use uuid::Uuid;

use super::names::Names;
use super::{house_cup, table};
use crate::cache::{Answer, Cache};
use crate::matches::disputes::DespiteDisputes;

const MOST_LISTED: usize = 500;

/// What reopening a season would change. All empty for one that is open.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct SeasonDifferences {
    /// Whether any number of the table or the house cup would change, ratings and tie-breaks too.
    pub differs: bool,
    /// The players whose rank, points or number of matches would change, in their new order.
    pub players: Vec<PlayerDifference>,
    /// The same for the house cup.
    pub houses: Vec<HouseDifference>,
    /// How many matches have had their result entered, changed or taken out since the closing.
    pub late_count: usize,
    /// The first 500 of them, oldest first.
    pub late_matches: Vec<LateMatch>,
    /// The final table's, at the instant of this comparison.
    #[serde(skip)]
    doubt: Option<Uuid>,
}

/// A player's line in a final table, and as the results give it now.
#[derive(Debug, Serialize, ToSchema)]
pub struct PlayerDifference {
    pub player: PlayerRef,
    /// Null if the final table has no row for the player.
    #[schema(required)]
    pub kept: Option<TablePlace>,
    /// Null if the row would go.
    #[schema(required)]
    pub now: Option<TablePlace>,
}

/// A house's line in a final house cup, and as the results give it now.
#[derive(Debug, Serialize, ToSchema)]
pub struct HouseDifference {
    pub house: House,
    pub kept: TablePlace,
    pub now: TablePlace,
}

/// Where a player or a house stands.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct TablePlace {
    /// Null below the season's `min_played`.
    #[schema(required)]
    pub rank: Option<usize>,
    #[schema(value_type = f64)]
    pub points: Score,
    pub played: u32,
}

/// A match that has changed within a closed season.
#[derive(Debug, Serialize, ToSchema)]
pub struct LateMatch {
    pub match_id: MatchId,
    pub played_on: NaiveDate,
}

/// Closes or reopens a season, unless it is so already.
pub async fn set_closed(
    writer: Writer,
    id: SeasonId,
    closed: bool,
    terms: DespiteDisputes,
) -> AppResult<Season> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    let season = store::seasons::get(write.conn(), club_id, id).await?;
    if write.claim_with(&id).await?.is_some() || season.closed_at.is_some() == closed {
        return write.commit().await.map(|()| season);
    }
    if closed {
        terms.check(store::matches::unsettled_in(&mut write, &Scope::of_season(&season)).await?)?;
        close(&mut write, &season).await?;
    } else {
        final_tables::delete(&mut write, id).await?;
    }
    let season = store::seasons::get(write.conn(), club_id, id).await?;
    write.commit().await?;
    Ok(season)
}

/// Keeps an open season's table as it is now.
pub async fn close(write: &mut ClubWrite, season: &Season) -> AppResult<()> {
    let club_id = write.club_id;
    let table = as_of_now(write.conn(), club_id, season).await?;
    final_tables::keep(write, season.id, &table).await
}

/// The season with its `differs` filled in.
pub async fn compared(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    mut season: Season,
) -> AppResult<Season> {
    compare(db, cache, caller, std::slice::from_mut(&mut season)).await?;
    Ok(season)
}

/// Fills in each season's `differs`. Only one whose final table is in doubt is worked out, and it
/// is in doubt no more if its results still give that table.
pub async fn compare(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    seasons: &mut [Season],
) -> AppResult<()> {
    let doubts = final_tables::doubts(&mut *db.connect().await?, caller.club_id).await?;
    for season in
        seasons.iter_mut().filter(|it| it.closed_at.is_some() && doubts.contains_key(&it.id))
    {
        let found = differences(db, cache, caller, season.id).await?;
        season.differs = found.differs;
        if let (false, Some(doubt)) = (found.differs, found.doubt) {
            final_tables::settle(&mut *db.connect().await?, caller.club_id, season.id, doubt)
                .await?;
        }
    }
    Ok(())
}

pub async fn differences(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    id: SeasonId,
) -> AppResult<Arc<Answer<SeasonDifferences>>> {
    let work_out = async |conn: &mut Connection| work_out(conn, caller.club_id, id).await;
    cache.answer(db, caller, &id, work_out).await
}

async fn as_of_now(
    conn: &mut Connection,
    club_id: ClubId,
    season: &Season,
) -> AppResult<FinalTable> {
    let scope = Scope::of_season(season);
    let (rows, assumed, _) = table::from_results(conn, club_id, &scope, Some(season)).await?;
    let house_cup = house_cup::from_results(conn, club_id, &scope).await?;
    Ok(FinalTable { closed_at: fields::now(), rows, assumed, house_cup })
}

async fn work_out(
    conn: &mut Connection,
    club_id: ClubId,
    id: SeasonId,
) -> AppResult<SeasonDifferences> {
    let season = store::seasons::get(conn, club_id, id).await?;
    let Some(kept) = final_tables::get(conn, club_id, &season).await? else {
        return Ok(SeasonDifferences::default());
    };
    let now = as_of_now(conn, club_id, &season).await?;
    let pairs = pair_up(&kept.rows, &now.rows);
    let agree =
        |(_, kept, now): &Pair| kept.zip(*now).is_some_and(|(kept, now)| kept.agree_with(now));
    let differs = !pairs.iter().all(agree) || kept.house_cup.rows != now.house_cup.rows;

    let places = pairs.into_iter().map(|(id, kept, now)| (id, kept.map(place), now.map(place)));
    let moved: Vec<_> = places.filter(|(_, kept, now)| kept != now).collect();
    let names = Names::load(conn, club_id, &Vec::from_iter(moved.iter().map(|it| it.0))).await?;
    let players = moved.into_iter().map(|(id, kept, now)| PlayerDifference {
        player: names.player(id),
        kept,
        now,
    });
    let houses = now.house_cup.rows.iter().filter_map(|now| {
        let kept = kept.house_cup.rows.iter().find(|kept| kept.house == now.house)?;
        Some(HouseDifference { house: now.house, kept: house_place(kept), now: house_place(now) })
    });
    let late = store::matches::late_in(conn, club_id, id).await?;
    let listed = late.iter().take(MOST_LISTED);
    Ok(SeasonDifferences {
        differs,
        doubt: final_tables::doubts(conn, club_id).await?.remove(&id),
        players: players.collect(),
        houses: houses.filter(|house| house.kept != house.now).collect(),
        late_count: late.len(),
        late_matches: listed
            .map(|&(match_id, played_on)| LateMatch { match_id, played_on })
            .collect(),
    })
}

/// A player, their kept row and their present one.
type Pair<'r> = (PlayerId, Option<&'r RowFigures>, Option<&'r RowFigures>);

/// The present rows, then the kept ones that would go. Of two that a merge has given one player,
/// the lower would go.
fn pair_up<'r>(kept: &'r [FinalRow], now: &'r [FinalRow]) -> Vec<Pair<'r>> {
    let highest: BTreeMap<_, _> = kept.iter().rev().map(|row| (row.player, &row.figures)).collect();
    let mut unpaired: HashSet<_> = now.iter().map(|row| row.player).collect();
    let going = kept.iter().filter(|row| !unpaired.remove(&row.player));
    let present =
        now.iter().map(|it| (it.player, highest.get(&it.player).copied(), Some(&it.figures)));
    present.chain(going.map(|row| (row.player, Some(&row.figures), None))).collect()
}

fn place(row: &RowFigures) -> TablePlace {
    TablePlace { rank: row.rank, points: row.points, played: row.record.played }
}

fn house_place(row: &HouseCupRow) -> TablePlace {
    TablePlace { rank: Some(row.rank), points: row.total_points, played: row.played }
}
