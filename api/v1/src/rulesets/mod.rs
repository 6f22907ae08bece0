//! The numbers that a club has read off its own box.

mod handlers;
mod numbers;
mod rescore;
mod wire;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(numbers::list_numbers),
        route!(numbers::give_numbers).refuses(&[Code::InvalidRules, Code::AlreadyGiven]),
        route!(handlers::create_ruleset).refuses(&[Code::InvalidRules]),
        route!(handlers::list_rulesets),
        route!(handlers::get_ruleset),
        route!(handlers::update_ruleset),
        route!(handlers::delete_ruleset).refuses(&[Code::RulesetInUse]),
        route!(rescore::rescore_matches),
    ]
}
