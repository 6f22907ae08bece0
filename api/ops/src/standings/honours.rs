//! A club's hall of fame.

use std::cmp::Reverse;
use std::sync::Arc;

use chrono::{DateTime, Datelike, NaiveDate, Utc};
use duelbook_domain::Score;
use model::{AppResult, Caller, ClubId, HouseCupRow, PlayerRef, ScopeFilter, Season, SeasonId};
use serde::{Deserialize, Serialize};
use store::{Connection, Db};
use utoipa::{IntoParams, ToSchema};

use super::names::Names;
use super::records::{self, GameHonours};
use crate::cache::{Answer, Cache};
use crate::tournaments::honours::TournamentHonours;

const LOWEST_PODIUM_RANK: usize = 3;

/// A club's hall of fame.
#[derive(Debug, Serialize, ToSchema)]
pub struct Honours {
    /// The closed seasons, the latest last day first.
    pub seasons: Vec<SeasonHonours>,
    /// The finished tournaments that have a winner, the newest first. One whose best have gone on
    /// to a later stage is left out.
    pub tournaments: Vec<TournamentHonours>,
    /// Each game and title that has a record, the most played first.
    pub games: Vec<GameHonours>,
    /// The settings behind any of this that are Duelbook's placeholders. Sorted by name.
    pub assumed: Vec<String>,
}

/// The top of a closed season's final table.
#[derive(Debug, Serialize, ToSchema)]
pub struct SeasonHonours {
    pub id: SeasonId,
    pub name: String,
    pub from: NaiveDate,
    pub to: NaiveDate,
    pub closed_at: DateTime<Utc>,
    /// Everyone ranked third or better, so a tie can make it more than three.
    pub podium: Vec<PodiumPlace>,
    /// Top row first. Empty if no house played for points.
    pub house_cup: Vec<HouseCupRow>,
}

/// One of the first three places of a season.
#[derive(Debug, Serialize, ToSchema)]
pub struct PodiumPlace {
    pub rank: usize,
    pub player: PlayerRef,
    #[schema(value_type = f64)]
    pub points: Score,
}

/// Which honours to give. With neither, those of all time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
pub struct HonoursFilter {
    /// Only this season, the tournaments whose last game is within it, and its records.
    pub season: Option<SeasonId>,
    /// Only the seasons and tournaments that ended in this year, and its records.
    #[param(minimum = 1, maximum = 9999)]
    pub year: Option<i32>,
}

pub async fn honours(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    filter: HonoursFilter,
) -> AppResult<Arc<Answer<Honours>>> {
    let work_out = async |conn: &mut Connection| work_out(conn, caller.club_id, filter).await;
    cache.answer(db, caller, &filter, work_out).await
}

async fn work_out(
    conn: &mut Connection,
    club_id: ClubId,
    filter: HonoursFilter,
) -> AppResult<Honours> {
    let HonoursFilter { season, year } = filter;
    let day = |month, day| NaiveDate::from_ymd_opt(year?, month, day);
    let matches =
        ScopeFilter { season, from: day(1, 1), to: day(12, 31), ..ScopeFilter::default() };
    let scope = store::matches::scope::resolve(conn, club_id, &matches).await?;
    let (games, mut assumed) = records::of_club(conn, club_id, &scope).await?;
    let mut all = store::seasons::all(conn, club_id).await?;
    all.retain(|it| {
        season.is_none_or(|id| id == it.id) && year.is_none_or(|year| year == it.to.year())
    });
    all.sort_by_key(|season| Reverse((season.to, season.from, season.id)));
    let mut seasons = Vec::new();
    for season in all {
        let Some(kept) = store::seasons::final_tables::get(conn, club_id, &season).await? else {
            continue;
        };
        assumed.add(kept.assumed.join(" "));
        let on_top = kept.rows.iter().filter_map(|row| {
            let rank = row.figures.rank.filter(|rank| *rank <= LOWEST_PODIUM_RANK)?;
            Some((rank, row.player, row.figures.points))
        });
        let mut on_top: Vec<_> = on_top.collect();
        let names =
            Names::load(conn, club_id, &Vec::from_iter(on_top.iter().map(|it| it.1))).await?;
        on_top.sort_by_key(|(rank, id, _)| (*rank, names.key(*id)));
        let place = |(rank, id, points)| PodiumPlace { rank, player: names.player(id), points };
        let podium = on_top.into_iter().map(place).collect();
        let mut house_cup = kept.house_cup.rows;
        if house_cup.iter().all(|row| row.played == 0) {
            house_cup.clear();
        }
        let (Season { id, name, from, to, .. }, closed_at) = (season, kept.closed_at);
        seasons.push(SeasonHonours { id, name, from, to, closed_at, podium, house_cup });
    }
    let tournaments = crate::tournaments::honours::of_club(conn, club_id, &scope).await?;
    tournaments.iter().for_each(|tournament| assumed.add(tournament.assumed.join(" ")));
    Ok(Honours { seasons, tournaments, games, assumed: assumed.names() })
}
