//! What a request does, where that is more than reading or writing one resource. The routes, the
//! pages and the command line all call these.

pub mod cache;
pub mod clubs;
pub mod entering;
pub mod export;
pub mod import;
pub mod lane;
pub mod live;
pub mod matches;
pub mod moves;
pub mod off_thread;
pub mod players;
pub mod rescore;
pub mod results;
pub mod running;
pub mod spreadsheet;
pub mod standings;
pub mod titles;
pub mod tournaments;
pub mod webhooks;
