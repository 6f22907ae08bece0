//! The numbers that a club has read off its own box.

mod handlers;
mod report;
mod rescore;
pub mod store;
mod wire;

pub use wire::Ruleset;

use crate::http::{Code, Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_ruleset).refuses(&[Code::InvalidRules]),
        route!(handlers::list_rulesets),
        route!(handlers::get_ruleset),
        route!(handlers::update_ruleset),
        route!(rescore::rescore_matches),
    ]
}
