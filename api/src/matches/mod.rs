//! Matches: a judged play, who played it and when, and every version that it has had.

mod corrections;
mod entry;
pub mod history;
mod log;
mod model;
pub mod reading;
mod requests;
mod revision;
pub mod store;
mod wire;

pub use model::{Details, LoadedMatch, StoredMatch};
pub use revision::Revision;
pub use wire::{Match, MatchList};

use crate::games::PLAY_CODES;
use crate::http::Code::*;
use crate::http::{Route, route};

pub fn routes() -> Vec<Route> {
    let conflicts = &[StaleVersion, MatchVoided];
    let seating = &[UnknownPlayer, DuplicatePlayer, InvalidSetup, InvalidPlacings];
    vec![
        route!(entry::create_match)
            .refuses(PLAY_CODES)
            .refuses(seating)
            .refuses(&[IdTaken, WrongGame]),
        route!(reading::list_matches),
        route!(reading::get_match),
        route!(corrections::update_match).refuses(conflicts).refuses(seating),
        route!(corrections::void_match),
        route!(corrections::restore_match),
        route!(log::add_moves).refuses(conflicts).refuses(&[IllegalMove, WrongGame]),
        route!(log::undo_moves).refuses(conflicts).refuses(&[IllegalMove, NothingToUndo]),
        route!(log::list_moves),
        route!(log::list_rounds),
        route!(corrections::replace_play)
            .refuses(conflicts)
            .refuses(PLAY_CODES)
            .refuses(seating)
            .refuses(&[WrongGame]),
        route!(corrections::set_result)
            .refuses(conflicts)
            .refuses(PLAY_CODES)
            .refuses(&[WrongGame]),
        route!(history::list_history),
    ]
}
