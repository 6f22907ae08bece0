//! One round of tables for whoever came tonight.

use std::cmp::Reverse;

use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::pairing::{Meetings, houses, mix, tables};
use super::{Entrant, Lot, MAX_ENTRANTS, Result, TournamentError, rules};
use crate::{House, Referee};

/// What a game counts for on the latest day of play, on the one before, and on any earlier.
const WEIGHTS_BY_AGE: [u16; 3] = [4, 2, 1];

/// The most times that balancing goes through all swaps. It seldom takes more than five.
const BALANCING_PASSES: usize = 30;

/// `mix` parts those who have lately played together. `balance` makes tables, and houses, of even
/// rating.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SeatingAim)]
pub enum Aim {
    #[default]
    Mix,
    Balance,
}

/// Who came, and what is known of them. A player is an index into `ratings`.
#[derive(Clone)]
pub struct GameNight {
    pub game: &'static dyn Referee,
    pub ratings: Vec<f64>,
    /// The game's largest table if `None`, or four if it has no limit.
    pub table_size: Option<usize>,
    /// Whether every table is full, and the rest sit out.
    pub exact: bool,
    pub aim: Aim,
    pub recent: Vec<RecentGame>,
}

/// A game that some of tonight's players were in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecentGame {
    age: usize,
    players: Vec<Entrant>,
    houses: Vec<House>,
}

impl RecentGame {
    /// `age` is 0 on the latest day of play, 1 on the one before, and so on. `houses` gives each
    /// player's, or is empty.
    pub fn new(age: usize, players: Vec<Entrant>, houses: Vec<House>) -> Self {
        Self { age, players, houses }
    }

    fn weight(&self) -> u16 {
        WEIGHTS_BY_AGE[self.age.min(WEIGHTS_BY_AGE.len() - 1)]
    }
}

/// Who sits where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seats {
    /// Each table's players, and their houses if the game is played in houses.
    pub tables: Vec<(Vec<Entrant>, Vec<House>)>,
    pub sitting_out: Vec<Entrant>,
}

/// A table of a seating is `free` until it has a match, `playing` while one has no result, and
/// then `done`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SeatedTableStatus {
    Free,
    Playing,
    Done,
}

impl SeatedTableStatus {
    /// The status of a table with these games, the oldest first, and the game that decides it.
    pub fn of<G>(games: &[G], is_finished: impl Fn(&G) -> bool) -> (Self, Option<&G>) {
        match (games.iter().rfind(|game| !is_finished(game)), games.last()) {
            (Some(running), _) => (Self::Playing, Some(running)),
            (None, Some(last)) => (Self::Done, Some(last)),
            (None, None) => (Self::Free, None),
        }
    }
}

impl GameNight {
    pub fn new(game: &'static dyn Referee, ratings: Vec<f64>) -> Self {
        Self { game, ratings, table_size: None, exact: false, aim: Aim::Mix, recent: Vec::new() }
    }

    /// If some must sit out, it is those who played most on the latest day, so that it rotates.
    pub fn seat(&self, seed: u32) -> Result<Seats> {
        let sizes = self.sizes()?;
        let mut lot = Lot::new(seed);
        let mut players: Vec<Entrant> = (0..self.ratings.len()).collect();
        lot.shuffle(&mut players);
        let mut meetings = Meetings::none(players.len());
        let mut played = vec![(0, 0); players.len()];
        for game in &self.recent {
            meetings.add(&game.players, game.weight());
            for &player in &game.players {
                played[player].0 += usize::from(game.age == 0);
                played[player].1 += usize::from(game.weight());
            }
        }
        players.sort_by_key(|&player| played[player]);
        let mut sitting_out = players.split_off(sizes.iter().sum());
        sitting_out.sort_unstable();
        lot.shuffle(&mut players);
        let tables = match self.aim {
            Aim::Mix => {
                let drawn = vec![tables::cut(&players, &sizes)];
                mix::improve(drawn, meetings, None, &mut lot, mix::WORK / 4).concat()
            }
            Aim::Balance => self.balance(players, &sizes),
        };
        let tables = tables.into_iter().map(|players| self.with_houses(players)).collect();
        Ok(Seats { tables, sitting_out })
    }

    fn sizes(&self) -> Result<Vec<usize>> {
        let (game, players) = (self.game.profile(), self.ratings.len());
        let most = self.table_size.unwrap_or_else(|| rules::usual_table_size(game));
        rules::check_table_size(game, most)?;
        let needed = if self.exact { most } else { 2.max(*game.seats.start()) };
        if !(needed..=MAX_ENTRANTS).contains(&players) {
            let detail = msg!("tournament-seating-size", least = needed, limit = MAX_ENTRANTS);
            return Err(TournamentError::invalid("/players", detail));
        }
        Ok(tables::sizes(players, most.min(3).min(players).max(needed), most))
    }

    fn with_houses(&self, players: Vec<Entrant>) -> (Vec<Entrant>, Vec<House>) {
        let Some(split) = self.game.usual_split(players.len()) else {
            return (players, Vec::new());
        };
        if self.aim == Aim::Mix {
            let earlier = self.recent.iter().map(|game| (game.players.clone(), &game.houses[..]));
            let houses = houses::deal(&players, split, earlier, &[]);
            return (players, houses);
        }
        let teams = self.balance(players, split);
        // One from each house in turn, so that team-mates sit apart.
        let turns = (0..split[0]).flat_map(|turn| {
            let teams = teams.iter().zip(House::VARIANTS);
            teams.filter_map(move |(team, house)| Some((*team.get(turn)?, *house)))
        });
        turns.unzip()
    }

    /// Groups of these sizes whose mean ratings are close: dealt there and back from the strongest,
    /// then improved by swaps.
    fn balance(&self, mut players: Vec<Entrant>, sizes: &[usize]) -> Vec<Vec<Entrant>> {
        // Whole thousandths, so that sums are exact and no swap is made for a rounding error.
        let rating = |player: Entrant| (self.ratings[player] * 1e3).round();
        players.sort_by_key(|&player| Reverse(rating(player) as i64));
        let mut groups = vec![Vec::new(); sizes.len()];
        let mut snake = (0..sizes.len()).chain((0..sizes.len()).rev()).cycle();
        let mean = players.iter().map(|&player| rating(player)).sum::<f64>() / players.len() as f64;
        for player in players {
            let with_room = snake.find(|&group| groups[group].len() < sizes[group]);
            groups[with_room.unwrap_or_default()].push(player);
        }
        let mut sums: Vec<f64> =
            groups.iter().map(|it| it.iter().map(|&p| rating(p)).sum()).collect();
        let unevenness = |group: usize, sum: f64| {
            let off = sum / sizes[group] as f64 - mean;
            off * off
        };
        let seats =
            sizes.iter().enumerate().flat_map(|(at, &size)| (0..size).map(move |it| (at, it)));
        let seats: Vec<(usize, usize)> = seats.collect();
        for _ in 0..BALANCING_PASSES {
            let mut is_settled = true;
            for &(one, seat) in &seats {
                for &(other, other_seat) in seats.iter().filter(|(other, _)| *other > one) {
                    let (leaving, coming) = (groups[one][seat], groups[other][other_seat]);
                    let gain = rating(coming) - rating(leaving);
                    let after =
                        unevenness(one, sums[one] + gain) + unevenness(other, sums[other] - gain);
                    if after < unevenness(one, sums[one]) + unevenness(other, sums[other]) {
                        (groups[one][seat], groups[other][other_seat]) = (coming, leaving);
                        (sums[one], sums[other]) = (sums[one] + gain, sums[other] - gain);
                        is_settled = false;
                    }
                }
            }
            if is_settled {
                break;
            }
        }
        groups
    }
}
