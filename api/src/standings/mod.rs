//! What follows from a club's results: its table, its house cup and its players' statistics.

mod cache;
mod format;
pub mod house_cup;
mod results;
pub mod statistics;
pub mod table;

pub use cache::Cache;

use crate::http::{Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(table::get_standings),
        route!(house_cup::get_house_cup),
        route!(statistics::get_player_statistics),
    ]
}
