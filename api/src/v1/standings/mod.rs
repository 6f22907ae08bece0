//! What follows from a club's results: its table, its house cup, its players' statistics and its
//! honours.

mod handlers;
mod sheets;

use crate::http::{Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::get_standings),
        route!(handlers::get_house_cup),
        route!(handlers::get_player_statistics),
        route!(handlers::get_honours),
    ]
}
