//! The rules of Duelbook's games, their scores, and a club's standings.
//!
//! ```
//! use duelbook_domain::{Play, PlayError, Record, RuleValues};
//! use serde_json::json;
//!
//! // A duel of Defence Against the Dark Arts, which seat 0 opens with an attack.
//! let turn = |seat, attack| json!({"type": "turn", "seat": seat, "attack": attack});
//! let play = Play { game: "dark_arts".into(), moves: Some(vec![turn(0, 2)]), ..Play::default() };
//! let duel = Record::judge(play, RuleValues::new())?.record;
//! assert_eq!(duel.outcome, None);
//!
//! // A move that breaks a rule is refused, and the others give a new record.
//! let refusal = duel.extend("dark_arts", vec![turn(0, 1)]).unwrap_err();
//! assert!(matches!(refusal, PlayError::IllegalMove { violation: "out_of_turn", .. }));
//! assert_eq!(duel.extend("dark_arts", vec![turn(1, 1)])?.record.move_count, 2);
//!
//! // A finished game can be entered from its score sheet.
//! let sheet = Some(json!({"round_winners": [1, 0, 1, 1]}));
//! let play = Play { game: "dark_arts".into(), sheet, ..Play::default() };
//! let outcome = Record::judge(play, RuleValues::new())?.record.outcome.unwrap();
//! let winner = outcome.sides.iter().find(|side| side.rank == 1).unwrap();
//! assert_eq!(winner.seats, [1]);
//! # Ok::<(), PlayError>(())
//! ```
//!
//! Everything here is a pure function: no I/O, clock, randomness or async.
//!
//! - A game implements [`Game`], and is listed in [`games`].
//! - A [`Log`] plays the typed moves of one game.
//! - A [`Record`] does the same for a [`Play`] of any game, in the JSON in which it is sent and stored.
//! - [`standings`] and [`tournament`] work from results alone, and know no game.
//!
//! # Glossary
//!
//! | Name | What it is |
//! |---|---|
//! | [`Referee`] | A game's rules behind JSON, so that a caller need not know which game it is |
//! | [`Terms`] | What the players agreed before the first move: the set-up and the settings, typed and checked |
//! | [`Basis`] | The same as it is stored with a match, with the version of the rules |
//! | Box numbers | The settings that score and whose values only the club's box has. A play that needs one waits for it. |
//! | Stand-ins | Our placeholders for box numbers, which count only where a play or a ruleset chooses them |
//! | [`Packed`] | JSON that is kept as text, because it is mostly passed along unread |
//! | [`Tail`] | A change to the end of a list of moves or rounds: how many stay, and which are added |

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
mod settings;
pub mod standings;
#[cfg(test)]
mod testing;
pub mod tournament;
mod warning;
mod wins;

pub use eraser::{Eraser, NearMatches};
pub use error::PlayError;
pub use game::{Code, Game, Part, Refusal, Report, Seat, SeatNames, StateOf, Team, Terms};
pub use house::House;
pub use log::{Log, Progress};
pub use outcome::{Ending, Figure, Line, Outcome, Score, Side, Tally};
pub use packed::Packed;
pub use placings::Placing;
pub use play::Play;
pub use playout::{Dice, Playout};
pub use profile::{FigureKind, HouseCup, Profile, Setting, Source};
pub use record::{Judgement, Record, Tail, title_rules};
pub use referee::{Basis, Followed, PartKind, Referee, Verdict};
pub use settings::{RuleValues, STAND_INS, Settings, chooses_stand_ins};
pub use warning::Warning;
pub use wins::Wins;

/// The most moves that one log may hold.
pub const MAX_MOVES: usize = 5_000;

/// The most warnings about its moves that a [`Record`] keeps. They are the latest.
pub const MAX_WARNINGS: usize = 200;

/// The most seats that any match may have.
pub const MAX_SEATS: usize = 64;
