//! Clubs.

mod embed_link;
mod handlers;
mod wire;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::create_club).refuses(&[Code::NameTaken]),
        route!(handlers::list_clubs),
        route!(handlers::get_club),
        route!(handlers::update_club).refuses(&[model::Code::TournamentClosed]),
        route!(handlers::erase_club),
        route!(embed_link::get_embed_link),
        route!(embed_link::make_embed_link),
        route!(embed_link::revoke_embed_link),
    ]
}
