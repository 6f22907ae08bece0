//! A club's webhooks.

mod handlers;
mod wire;

use http::{Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_webhook),
        route!(handlers::list_webhooks),
        route!(handlers::get_webhook),
        route!(handlers::delete_webhook),
        route!(handlers::test_webhook),
        route!(handlers::resume_webhook),
        route!(handlers::list_deliveries),
    ]
}
