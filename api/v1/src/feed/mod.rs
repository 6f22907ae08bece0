//! A club's feed: which players, results, seasons and rulesets changed, in the order of commit.
//! Apps page through it, or follow it live together with the running matches.

mod changes;
mod events;

pub use events::{MatchEvent, ReadyEvent};

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(changes::list_changes).refuses(&[Code::CursorGone]),
        route!(events::follow_events).refuses(&[Code::CursorGone]),
    ]
}
