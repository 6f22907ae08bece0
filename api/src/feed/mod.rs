//! A club's feed: which players, results, seasons and rulesets changed, in the order of commit.
//! Apps page through it, or follow it live together with the running matches.

mod changes;
mod events;
mod publish;
mod pulse;

pub use publish::{Change, ChangeAction, ChangeKind, publish};
pub use pulse::Pulses;

use crate::http::{Code, Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(changes::list_changes).refuses(&[Code::CursorGone]),
        route!(events::follow_events).refuses(&[Code::CursorGone]),
    ]
}
