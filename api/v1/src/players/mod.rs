//! A club's players.

mod anonymising;
mod batch;
mod handlers;
mod removal;
mod wire;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_player).refuses(&[Code::NameTaken]),
        route!(batch::create_players).refuses(&[Code::NameTaken]),
        route!(handlers::list_players),
        route!(handlers::get_player),
        route!(handlers::update_player).refuses(&[Code::NameTaken]),
        route!(removal::delete_player).refuses(&[Code::PlayerHasMatches, Code::LastOwner]),
        route!(removal::merge_player).refuses(&[Code::MergeConflict, Code::LastOwner]),
        route!(anonymising::anonymise_player).refuses(&[Code::LastOwner]),
    ]
}
