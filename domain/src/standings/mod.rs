//! A club's table, ratings, house cup, records and players' statistics.
//!
//! Nothing here knows a game: a match is who sat on which side, and how the sides ranked. Matches
//! are given in the order in which they count. `P` is whatever identifies a player.

mod career;
mod exact;
mod house_cup;
mod ladder;
mod rating;
mod records;
mod results;
mod roles;
mod scoring;
mod table;
mod tallies;
#[cfg(test)]
mod tests;
mod tie_breaks;

pub use career::{Career, FigureSum, GameRecord, Meetings, Occasion, Statistics, Streak, Streaks};
pub use exact::Points;
pub use house_cup::{Cup, CupRow, CupSide};
pub use ladder::Ladder;
pub use rating::{Rating, win_probabilities};
pub use records::{Best, Feat, Records};
pub use results::{Finish, Results, Seating, WinLoss};
pub use roles::{RoleSummary, Roles};
pub use scoring::{ResultPoints, Scoring};
pub use table::Row;
pub use tallies::{Cooperative, ScoreSum};
pub use tie_breaks::TieBreak;
