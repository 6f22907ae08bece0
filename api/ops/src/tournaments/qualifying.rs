//! Entrants who come from an earlier stage.

use duelbook_domain::tournament::Status;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, Caller, Code, PlayerId, PlayerRef, ScopeFilter, SeasonId, TournamentId,
};
use serde::Deserialize;
use store::Db;
use utoipa::ToSchema;

use super::reading;
use crate::cache::Cache;
use crate::standings::table::standings;

/// The best of one finished tournament, or of one season as it stands. Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Qualifiers {
    pub tournament: Option<TournamentId>,
    pub season: Option<SeasonId>,
    /// How many qualify. Those who have withdrawn are passed over. A tie for the last place is
    /// refused.
    #[schema(minimum = 1, maximum = 512)]
    pub top: usize,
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
        let best = async { top(ranking(db, cache, caller, source).await?, source.top) };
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
        (None, season @ Some(_)) => {
            let filter = ScopeFilter { season, ..ScopeFilter::default() };
            let table = standings(db, cache, caller, &filter).await?;
            Ok(table.rows.iter().filter_map(|row| Some((row.rank?, row.player.clone()))).collect())
        }
        _ => Err(AppError::new(Code::InvalidField, msg!("tournament-one-source"))),
    }
}

fn top(ranking: Vec<(usize, PlayerRef)>, count: usize) -> AppResult<Vec<PlayerId>> {
    let detail = match ranking.get(count.saturating_sub(1)..) {
        None | Some([]) => msg!("tournament-too-few-qualify", limit = ranking.len(), count),
        Some([(last, _), (next, _), ..]) if last == next => {
            let tied = ranking.iter().filter(|(rank, _)| rank == last);
            let names: Vec<&str> = tied.map(|(_, player)| player.name.as_str()).collect();
            msg!("tournament-qualifiers-level", count, names)
        }
        Some(_) => return Ok(ranking.into_iter().take(count).map(|(_, it)| it.id).collect()),
    };
    Err(AppError::new(Code::InvalidField, detail))
}
