//! The route table. What is here is served and is in the spec, and nothing else of the API is.

use std::sync::LazyLock;

use http::Route;

use super::{health, metrics};

/// A heading of the spec.
pub struct Group {
    pub tag: &'static str,
    pub about: &'static str,
    routes: fn() -> Vec<Route>,
}

const fn group(tag: &'static str, about: &'static str, routes: fn() -> Vec<Route>) -> Group {
    Group { tag, about, routes }
}

pub const GROUPS: &[Group] = &[
    group("games", "The games' settings, and scoring without a club.", v1::games::routes),
    group("clubs", "A club owns everything else.", v1::clubs::routes),
    group("tokens", "Who may read and write a club.", v1::tokens::routes),
    group("players", "A club's members.", v1::players::routes),
    group("matches", "Recording games, and correcting them.", v1::matches::routes),
    group("activity", "Who changed what.", v1::activity::routes),
    group("feed", "Keeping a copy of a club, and following it live.", v1::feed::routes),
    group("webhooks", "Posting a club's news to its chat or an app.", v1::webhooks::routes),
    group("standings", "Tables, the house cup, statistics and honours.", v1::standings::routes),
    group("seasons", "Stretches of days with their own scoring.", v1::seasons::routes),
    group("titles", "The games that Duelbook has no rules for.", v1::titles::routes),
    group("tournaments", "Events with rounds and tables, and seatings.", v1::tournaments::routes),
    group("rulesets", "The numbers off a club's own box.", v1::rulesets::routes),
    group("imports", "Bringing a club's history in.", v1::imports::routes),
    group("exports", "Taking it out again.", v1::exports::routes),
    group("server", "For whoever runs the server.", server_routes),
];

fn server_routes() -> Vec<Route> {
    health::routes().into_iter().chain(metrics::routes()).collect()
}

pub fn all() -> &'static [Route] {
    static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
        let tagged = GROUPS.iter().flat_map(|group| {
            (group.routes)().into_iter().map(|mut route| {
                route.operation["tags"] = [group.tag].into();
                route
            })
        });
        tagged.collect()
    });
    &ROUTES
}
