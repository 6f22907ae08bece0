//! A club's tokens.

mod handlers;
pub mod store;
mod wire;

use crate::http::{Code, Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::get_me),
        route!(handlers::create_token),
        route!(handlers::list_tokens),
        route!(handlers::revoke_token).refuses(&[Code::LastOwner]),
    ]
}
