//! Clubs.

mod handlers;
mod wire;

use crate::http::{Route, route};
use crate::model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_club).refuses(&[Code::NameTaken]),
        route!(handlers::list_clubs),
        route!(handlers::get_club),
        route!(handlers::update_club),
        route!(handlers::erase_club),
    ]
}
