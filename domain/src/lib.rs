//! The rules of Duelbook's games, their scores, and a club's standings.
//!
//! Everything here is a pure function: no I/O, clock, randomness or async.
//!
//! - A game implements [`Game`], and is listed in [`games`].
//! - A [`Log`] plays the typed moves of one game.
//! - A [`Record`] does the same for a [`Play`] of any game, in the JSON in which it is sent and stored.

mod eraser;
mod error;
mod game;
pub mod games;
mod house;
mod log;
pub mod names;
mod outcome;
mod packed;
mod placings;
mod play;
mod playout;
mod profile;
mod record;
mod referee;
pub mod schema;
mod sentence;
mod settings;
pub mod standings;
#[cfg(test)]
mod testing;
pub mod tournament;
mod warning;
mod wins;

pub use eraser::Eraser;
pub use error::PlayError;
pub use game::{Code, Game, Part, Refusal, Report, Seat, SeatNames, Team, Terms};
pub use house::House;
pub use log::{Log, Progress};
pub use outcome::{Ending, Figure, Line, Outcome, Score, Side, Tally};
pub use packed::Packed;
pub use placings::Placing;
pub use play::Play;
pub use playout::{Dice, Playout};
pub use profile::{FigureKind, HouseCup, Profile, Setting, Source};
pub use record::{Judgement, Record, Tail};
pub use referee::{Basis, Followed, PartKind, Referee, Verdict};
pub use settings::{RuleValues, Settings};
pub use warning::Warning;
pub use wins::Wins;

/// The most moves that one log may hold.
pub const MAX_MOVES: usize = 5_000;

/// The most warnings about its moves that a [`Record`] keeps. They are the latest.
pub const MAX_WARNINGS: usize = 200;

/// The most seats that any match may have.
pub const MAX_SEATS: usize = 64;
