//! The games that a club plays and Duelbook has no rules for.

mod handlers;
mod wire;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_title).refuses(&[Code::NameTaken]),
        route!(handlers::add_pad).refuses(&[Code::PadExists]),
        route!(handlers::list_titles),
        route!(handlers::get_title),
        route!(handlers::update_title).refuses(&[Code::NameTaken]),
        route!(handlers::delete_title).refuses(&[Code::TitleInUse]),
        route!(handlers::merge_title),
        route!(handlers::rescore_title),
    ]
}
