//! Who is likely to win a match that has not been played.

use duelbook_domain::MAX_SEATS;
use duelbook_domain::standings::{Rating, win_probabilities};
use duelbook_messages::msg;
use model::{AppError, AppResult, Caller, Code, PlayerRef, ScopeFilter};
use serde::{Deserialize, Serialize};
use store::Db;
use utoipa::ToSchema;

use super::table::standings;
use crate::cache::Cache;

/// A match to forecast.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ForecastRequest {
    /// Each side's players, by id or name, with null for a guest. At most 64 players in all.
    #[schema(min_items = 2, max_items = 64)]
    sides: Vec<Vec<Option<String>>>,
}

/// The chances of a match's sides.
#[derive(Serialize, ToSchema)]
pub struct Forecast {
    /// In the order in which they were given.
    sides: Vec<ForecastSide>,
}

/// One side's chance.
#[derive(Serialize, ToSchema)]
pub struct ForecastSide {
    /// Null is a guest.
    players: Vec<Option<PlayerRef>>,
    /// Of coming first, from 0 to 1. The sides' add up to 1: a draw is not forecast.
    win_probability: f64,
}

pub async fn forecast(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    filter: &ScopeFilter,
    asked: &ForecastRequest,
) -> AppResult<Forecast> {
    let sides = find_sides(db, caller, &asked.sides).await?;
    let table = standings(db, cache, caller, filter).await?;
    let rating = |player: &Option<PlayerRef>| {
        let row =
            table.rows.iter().find(|row| player.as_ref().is_some_and(|it| it.id == row.player.id));
        row.map_or_else(Rating::default, |row| row.rating)
    };
    let ratings: Vec<_> = sides.iter().map(|side| side.iter().map(rating).collect()).collect();
    let sides = sides.into_iter().zip(win_probabilities(&ratings));
    let sides = sides.map(|(players, win_probability)| ForecastSide { players, win_probability });
    Ok(Forecast { sides: sides.collect() })
}

async fn find_sides(
    db: &Db,
    caller: Caller,
    given: &[Vec<Option<String>>],
) -> AppResult<Vec<Vec<Option<PlayerRef>>>> {
    if given.iter().map(Vec::len).sum::<usize>() > MAX_SEATS {
        let detail = msg!("match-too-many-players", limit = MAX_SEATS);
        return Err(AppError::invalid_field("/sides", detail));
    }
    let mut conn = db.connect().await?;
    let (mut sides, mut seen) = (Vec::new(), Vec::new());
    for (side, entries) in given.iter().enumerate() {
        if entries.is_empty() {
            return Err(AppError::invalid_field(
                format!("/sides/{side}"),
                msg!("match-side-needs-player"),
            ));
        }
        let mut players = vec![None; entries.len()];
        for (at, entry) in entries.iter().enumerate() {
            let (Some(entry), pointer) = (entry, format!("/sides/{side}/{at}")) else { continue };
            let found = store::players::seating::find(&mut conn, caller.club_id, entry).await;
            let player = found.map_err(|refusal| refusal.at(&pointer))?;
            if seen.contains(&player.id) {
                let detail = msg!("player-named-twice", name = player.name);
                return Err(AppError::new(Code::DuplicatePlayer, detail).at(pointer));
            }
            seen.push(player.id);
            players[at] = Some(PlayerRef { id: player.id, name: player.name });
        }
        sides.push(players);
    }
    Ok(sides)
}
