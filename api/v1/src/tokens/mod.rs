//! A club's tokens.

mod handlers;
mod wire;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::get_me),
        route!(handlers::create_token).refuses(&[Code::UnknownPlayer]),
        route!(handlers::list_tokens),
        route!(handlers::get_token),
        route!(handlers::revoke_token).refuses(&[Code::LastOwner]),
    ]
}
