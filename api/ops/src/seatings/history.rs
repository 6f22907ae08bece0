//! What a new seating learns from: the latest matches, and the tables whose results are not in.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chrono::{NaiveDate, TimeDelta, Utc};
use chrono_tz::Tz;
use duelbook_domain::House;
use duelbook_domain::tournament::{Entrant, RecentGame, SeatedTableStatus};
use model::{AppResult, ClubId, MatchId, PlayerId};
use store::Connection;
use store::matches::recent_games::PastGame;
use store::seatings::Loaded;

use super::reading::{MOST_A_NIGHT, state};

/// How many matches are looked back on, for each player who came.
const RECENT_GAMES_A_PLAYER: usize = 3;

/// A table that has had no result for longer is forgotten.
const AWAITED_FOR: TimeDelta = TimeDelta::days(30);

/// Players who sat together.
struct Sitting {
    day: NaiveDate,
    seats: Vec<(PlayerId, Option<House>)>,
}

impl From<PastGame> for Sitting {
    fn from(game: PastGame) -> Self {
        let sides = || game.outcome.iter().flat_map(|outcome| &outcome.0.sides);
        let house = |seat| sides().find(|side| side.seats.contains(&seat))?.house;
        let seats = game.players.iter().enumerate();
        let seats = seats.filter_map(|(seat, player)| Some(((*player)?, house(seat))));
        Self { day: game.played_on, seats: seats.collect() }
    }
}

/// Each game with only tonight's players in it, and aged by the days of play that came after it.
pub(crate) async fn recent(
    conn: &mut Connection,
    club_id: ClubId,
    tonight: &[PlayerId],
) -> AppResult<Vec<RecentGame>> {
    let most = RECENT_GAMES_A_PLAYER * tonight.len();
    let past = store::matches::recent_games::of(conn, club_id, tonight, most).await?;
    let (mut all, running) = awaited(conn, club_id).await?;
    all.extend(past.into_iter().filter(|game| !running.contains(&game.id)).map(Sitting::from));
    let index: HashMap<PlayerId, Entrant> = tonight.iter().copied().zip(0..).collect();
    all.retain(|sitting| sitting.seats.iter().any(|(player, _)| index.contains_key(player)));
    all.sort_by_key(|sitting| Reverse(sitting.day));

    let days = all.chunk_by(|one, other| one.day == other.day).enumerate();
    let aged = days.flat_map(|(age, sittings)| sittings.iter().map(move |it| (age, it)));
    let games = aged.map(|(age, Sitting { seats, .. })| {
        let seats = seats.iter().filter_map(|(player, house)| Some((*index.get(player)?, *house)));
        let (players, houses): (Vec<_>, Vec<_>) = seats.unzip();
        RecentGame::new(age, players, houses.into_iter().collect::<Option<_>>().unwrap_or_default())
    });
    Ok(games.collect())
}

/// The tables of recent seatings that have no result, and the running matches that they stand for.
async fn awaited(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<(Vec<Sitting>, HashSet<MatchId>)> {
    let since = Utc::now() - AWAITED_FOR;
    let kept = store::seatings::newest(conn, club_id, since, MOST_A_NIGHT).await?;
    let zone = store::clubs::get(conn, club_id).await?.time_zone.parse().unwrap_or(Tz::UTC);
    let (mut sittings, mut running) = (Vec::new(), HashSet::new());
    for Loaded { seating, games } in kept {
        let day = seating.created_at.with_timezone(&zone).date_naive();
        for table in &seating.tables {
            let (status, game) = state(table, &games);
            if status != SeatedTableStatus::Done {
                let seats = table.players.iter().enumerate();
                let seats = seats.map(|(seat, player)| (*player, table.houses.get(seat).copied()));
                sittings.push(Sitting { day, seats: seats.collect() });
                running.extend(game);
            }
        }
    }
    Ok((sittings, running))
}
