//! What a request does: its transaction and its rules. The routes, the pages and the command line
//! all call these. A function that takes a `Writer` is a whole write, from the club's lock to the
//! commit. One that takes a `ClubWrite` is a step of somebody else's.

pub mod activity;
pub mod cache;
pub mod clubs;
pub mod export;
pub mod import;
pub mod lane;
pub mod live;
pub mod matches;
pub mod numbers;
pub mod off_thread;
pub mod pads;
pub mod players;
pub mod rescore;
pub mod rulesets;
pub mod seasons;
pub mod seatings;
pub mod spreadsheet;
pub mod standings;
pub mod titles;
pub mod tokens;
pub mod tournaments;
pub mod webhooks;
