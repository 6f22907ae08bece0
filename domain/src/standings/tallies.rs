//! What a player's statistics count beside their contests.

use serde::Serialize;
use utoipa::ToSchema;

use super::Seating;
use super::exact::{MILLION, millionths, quotient};

/// Matches of one side against the game itself. They give no points and move no rating.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Cooperative {
    pub played: u32,
    pub won: u32,
}

impl Cooperative {
    /// Adds a match, if it has one side and the player sat in it.
    pub fn add<P: PartialEq>(&mut self, player: &P, seats: &[Seating<P>]) {
        let own = seats.iter().find(|seat| seat.player.as_ref() == Some(player));
        if let Some(own) = own.filter(|_| Seating::are_one_side(seats)) {
            self.played += 1;
            self.won += u32::from(own.rank == 1);
        }
    }
}

/// One or more scores, added up to six decimals.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ScoreSum {
    pub matches: u32,
    pub highest: f64,
    pub lowest: f64,
    millionths: i128,
}

impl ScoreSum {
    pub fn of(score: f64) -> Self {
        Self { matches: 1, highest: score, lowest: score, millionths: millionths(score) }
    }

    pub fn and(self, score: f64) -> Self {
        Self {
            matches: self.matches + 1,
            highest: self.highest.max(score),
            lowest: self.lowest.min(score),
            millionths: self.millionths + millionths(score),
        }
    }

    pub fn total(&self) -> f64 {
        quotient(self.millionths, MILLION)
    }

    pub fn mean(&self) -> f64 {
        quotient(self.millionths, MILLION * i64::from(self.matches))
    }
}
