//! What follows from a club's results: its table, its house cup, its players' statistics and its
//! honours.

mod handlers;
mod ratings;
mod sheets;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::get_standings),
        route!(handlers::get_house_cup),
        route!(handlers::get_player_statistics),
        route!(handlers::get_honours),
        route!(ratings::get_match_ratings),
        route!(ratings::forecast_match).refuses(&[Code::UnknownPlayer, Code::DuplicatePlayer]),
    ]
}
