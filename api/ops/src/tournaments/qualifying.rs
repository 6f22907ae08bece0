//! Entrants who come from an earlier stage.

use duelbook_domain::tournament::{Cut, Status};
use duelbook_messages::msg;
use model::{
    AppError, AppResult, Caller, Code, EarlierStage, PlayerId, PlayerRef, ScopeFilter, SeasonId,
    TournamentId,
};
use serde::Deserialize;
use store::Db;
use utoipa::ToSchema;

use super::reading;
use crate::cache::Cache;
use crate::standings::table::standings;

/// The top or the bottom of one finished tournament, or of one season as it stands. Give one of
/// `tournament` and `season`, and one of `top` and `bottom`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Qualifiers {
    pub tournament: Option<TournamentId>,
    pub season: Option<SeasonId>,
    /// How many of the best qualify. Those who have withdrawn are passed over. A tie for the last
    /// place is refused.
    #[schema(nullable = false, minimum = 1, maximum = 512)]
    pub top: Option<usize>,
    /// The same for the lowest, as for a play-off against relegation.
    #[schema(nullable = false, minimum = 1, maximum = 512)]
    pub bottom: Option<usize>,
}

impl Qualifiers {
    fn cut(&self) -> AppResult<Cut> {
        match (self.top, self.bottom) {
            (Some(count), None) => Ok(Cut::Top(count)),
            (None, Some(count)) => Ok(Cut::Bottom(count)),
            _ => Err(AppError::new(Code::InvalidField, msg!("tournament-top-or-bottom"))),
        }
    }

    /// None for a season.
    pub(super) fn earlier_stage(&self) -> Option<EarlierStage> {
        Some(EarlierStage { tournament: self.tournament?, cut: self.cut().ok()? })
    }
}

/// The first of each source, then the second of each, and so on. Nobody comes twice.
pub async fn qualified(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    sources: &[Qualifiers],
) -> AppResult<Vec<PlayerId>> {
    let mut placed = Vec::new();
    for (at, source) in sources.iter().enumerate() {
        let best = async { take(&ranking(db, cache, caller, source).await?, source.cut()?) };
        let best = best.await.map_err(|refusal| refusal.at(format!("/qualifiers/{at}")))?;
        placed.extend(best.into_iter().enumerate());
    }
    placed.sort_by_key(|(place, _)| *place);
    let mut seen = std::collections::HashSet::new();
    Ok(placed.into_iter().map(|(_, id)| id).filter(|id| seen.insert(*id)).collect())
}

/// Each player who can qualify, with their rank.
async fn ranking(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    source: &Qualifiers,
) -> AppResult<Vec<(usize, PlayerRef)>> {
    match (source.tournament, source.season) {
        (Some(id), None) => {
            let report = reading::report(db, cache, caller, id).await?;
            if report.tournament.status != Status::Finished {
                let name = &report.tournament.name;
                let detail = msg!("tournament-source-not-finished", name);
                return Err(AppError::new(Code::RoundOpen, detail));
            }
            let staying = report.standings.rows.iter().filter(|row| !row.withdrawn);
            Ok(staying.map(|row| (row.rank, row.player.clone())).collect())
        }
        (None, Some(id)) => {
            let filter = ScopeFilter { season: Some(id), ..ScopeFilter::default() };
            let table = standings(db, cache, caller, &filter).await?;
            let season = store::seasons::get(&mut *db.connect().await?, caller.club_id, id).await?;
            // In a division, whoever has played too few for a rank is at the bottom.
            let unranked = season.players.and(source.bottom).map(|_| usize::MAX);
            let ranked =
                table.rows.iter().map(|row| Some((row.rank.or(unranked)?, row.player.clone())));
            Ok(ranked.flatten().collect())
        }
        _ => Err(AppError::new(Code::InvalidField, msg!("tournament-one-source"))),
    }
}

fn take(ranking: &[(usize, PlayerRef)], cut: Cut) -> AppResult<Vec<PlayerId>> {
    let (taken, count) = (cut.of(ranking), cut.count());
    let level_with = |row: &(usize, PlayerRef)| {
        let tied = taken.iter().filter(|(rank, _)| *rank == row.0);
        Vec::from_iter(tied.map(|(_, player)| player.name.as_str()))
    };
    let detail = match (cut, taken) {
        _ if taken.len() == count => return Ok(taken.iter().map(|(_, it)| it.id).collect()),
        (Cut::Top(_), [.., last]) if taken.len() > count => {
            msg!("tournament-qualifiers-level", count, names = level_with(last))
        }
        (Cut::Bottom(_), [first, ..]) if taken.len() > count => {
            msg!("tournament-bottom-level", count, names = level_with(first))
        }
        _ => msg!("tournament-too-few-qualify", limit = ranking.len(), count),
    };
    Err(AppError::new(Code::InvalidField, detail))
}
