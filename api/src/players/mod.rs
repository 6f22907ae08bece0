//! A club's players.

mod anonymise;
mod handlers;
mod mentions;
mod name;
mod removal;
pub mod seating;
pub mod store;
mod wire;

pub use name::PlayerName;
pub use wire::{Player, PlayerRef};

use crate::http::{Code, Route, route};

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_player).refuses(&[Code::NameTaken]),
        route!(handlers::list_players),
        route!(handlers::get_player),
        route!(handlers::update_player).refuses(&[Code::NameTaken]),
        route!(removal::delete_player).refuses(&[Code::PlayerHasMatches]),
        route!(removal::merge_player).refuses(&[Code::MergeConflict]),
        route!(anonymise::anonymise_player),
    ]
}
