//! What a table's games and forfeits come to.

use std::cmp::Ordering;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Entrant, Round, Table, Tournament};

/// How far a table has got.
///
/// - `waiting`: an earlier table has yet to say who plays here.
/// - `open`: it needs a game, or the next game of its series.
/// - `playing`: a game is on.
/// - `finished`: its games have decided it.
/// - `walkover`: too few came for a game. Whoever did come wins.
/// - `conflict`: after a correction, someone who played here no longer gets here.
/// - `cancelled`: nobody gets here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TableStatus {
    Waiting,
    Open,
    Playing,
    Finished,
    Walkover,
    Conflict,
    Cancelled,
}

impl TableStatus {
    /// Whether nothing more is awaited from the table.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Finished | Self::Walkover | Self::Cancelled)
    }
}

/// How one player came out of a game or a series.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub entrant: Entrant,
    /// Team-mates have the same number.
    pub side: usize,
    /// From 1. Sides that tie share one: 1, 1, 3.
    pub rank: usize,
    /// The side's score in the game itself, summed over a series. 0 if none was given.
    pub score: f64,
}

/// A table as it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct TableState {
    /// In seat order. In a knockout, only those who are known so far.
    pub players: Vec<Entrant>,
    pub status: TableStatus,
    pub no_shows: Vec<Entrant>,
    /// Empty until games have decided the table.
    pub places: Vec<Place>,
    /// At a table of two, the games that each seat has won.
    pub games_won: Vec<usize>,
    /// How many of the finished games count. A correction can decide a series before its last.
    pub games_counted: usize,
    /// In a conflict, those who get here now and have not played here.
    pub displaced: Vec<Entrant>,
}

impl TableState {
    pub(super) fn unplayed(players: Vec<Entrant>, status: TableStatus) -> Self {
        let (no_shows, places, games_won, displaced) = Default::default();
        Self { players, status, no_shows, places, games_won, games_counted: 0, displaced }
    }

    /// Its players, less those who did not show.
    pub fn present(&self) -> Vec<Entrant> {
        self.players.iter().copied().filter(|player| !self.no_shows.contains(player)).collect()
    }

    /// Those who came first, by playing or by a walkover. A draw among all has none.
    pub fn winners(&self) -> Vec<Entrant> {
        if self.status == TableStatus::Walkover {
            return self.present();
        }
        let is_decisive = self.places.iter().any(|place| place.rank > 1);
        let first = self.places.iter().filter(|place| is_decisive && place.rank == 1);
        first.map(|place| place.entrant).collect()
    }
}

impl Tournament {
    /// The state of a table at which these players sit. A result that was played outweighs a forfeit.
    pub(super) fn judge(
        &self,
        round: &Round,
        table: &Table,
        players: Vec<Entrant>,
        best_of: usize,
    ) -> TableState {
        let mut state = TableState::unplayed(players, TableStatus::Open);
        let mut finished = table.games.iter().filter_map(|game| game.places.as_deref());
        if self.rules.table_size == 2 {
            self.play_series(&mut state, finished, best_of);
        } else if let Some(places) = finished.next() {
            state.places = places.to_vec();
            state.games_counted = 1;
        }
        let stayed_away = |player: &Entrant| match table.games.first() {
            Some(game) if !game.players.contains(player) => true,
            _ if !state.places.is_empty() => false,
            _ => table.forfeits.contains(player) || round.absent.contains(player),
        };
        state.no_shows = state.players.iter().copied().filter(stayed_away).collect();
        let needed = 2.max(*self.game.profile().seats.start());
        if table.games.iter().any(|game| game.places.is_none()) {
            state.status = TableStatus::Playing;
            state.places.clear();
        } else if !state.places.is_empty() {
            state.status = TableStatus::Finished;
        } else if state.players.is_empty() {
            state.status = TableStatus::Cancelled;
        } else if state.players.len() - state.no_shows.len() < needed {
            state.status = TableStatus::Walkover;
        }
        state
    }

    /// Counts games until one player cannot be caught or none is left. In a knockout a drawn game
    /// is played again, so it uses up none of the series.
    fn play_series<'a>(
        &self,
        state: &mut TableState,
        games: impl Iterator<Item = &'a [Place]>,
        best_of: usize,
    ) {
        let &[first, second] = state.players.as_slice() else { return };
        let (mut won, mut scores, mut left) = ([0_usize; 2], [0.0; 2], best_of);
        for places in games {
            let place = |entrant| places.iter().find(|place| place.entrant == entrant);
            let (Some(one), Some(other)) = (place(first), place(second)) else { continue };
            state.games_counted += 1;
            scores = [scores[0] + one.score, scores[1] + other.score];
            match one.rank.cmp(&other.rank) {
                Ordering::Less => won[0] += 1,
                Ordering::Greater => won[1] += 1,
                Ordering::Equal if self.rules.format.is_knockout() => continue,
                Ordering::Equal => {}
            }
            left -= 1;
            if left == 0 || won[0].abs_diff(won[1]) > left {
                let place = |side: usize| Place {
                    entrant: state.players[side],
                    side,
                    rank: 1 + usize::from(won[side] < won[1 - side]),
                    score: scores[side],
                };
                state.places = vec![place(0), place(1)];
                break;
            }
        }
        state.games_won = won.to_vec();
    }
}
