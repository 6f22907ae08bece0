//! Clubs, and the transaction in which one is written to.

mod handlers;
pub mod store;
mod wire;
mod write;

pub use wire::Club;
pub use write::ClubWrite;

use crate::http::{Code, Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_club).refuses(&[Code::NameTaken]),
        route!(handlers::get_club),
        route!(handlers::update_club),
    ]
}
