//! Taking a club's history out.

mod handlers;

use http::{Route, route};

pub fn routes() -> Vec<Route> {
    vec![route!(handlers::export_club), route!(handlers::export_player)]
}
