//! A club's seasons: which matches a table is about, and how it scores them.

mod handlers;

use crate::http::{Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_season),
        route!(handlers::list_seasons),
        route!(handlers::get_season),
        route!(handlers::update_season),
        route!(handlers::delete_season),
    ]
}
