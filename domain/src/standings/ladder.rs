use std::hash::Hash;

use super::rating::Ratings;
use super::results::{Entry, Roster};
use super::{Rating, Seating};

/// Everyone's rating, as a club's matches are added one by one.
#[derive(Debug)]
pub struct Ladder<P> {
    roster: Roster<P>,
    ratings: Ratings,
    entries: Vec<Entry>,
}

impl<P> Default for Ladder<P> {
    fn default() -> Self {
        Self { roster: Roster::default(), ratings: Ratings::default(), entries: Vec::new() }
    }
}

impl<P: Copy + Eq + Hash> Ladder<P> {
    /// Rates the next match. Gives false for one of fewer than two sides, which changes nothing.
    pub fn add(&mut self, seats: &[Seating<P>]) -> bool {
        self.entries.clear();
        let contest = self.roster.seat(seats, &mut self.entries);
        contest.map(|contest| self.ratings.rate(contest)).is_some()
    }

    /// A new player's rating for one who has had no match.
    pub fn rating(&self, player: &P) -> Rating {
        self.roster.find(player).map_or_else(Rating::default, |number| self.ratings.of(number))
    }
}
