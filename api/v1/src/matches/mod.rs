//! Recording matches, reading them and correcting them.

mod approval;
mod corrections;
mod entry;
mod history;
mod log;
mod reading;
mod wire;

pub use wire::Match;

use http::{Route, route};
use model::Code::*;

use crate::games::PLAY_CODES;

pub fn routes() -> Vec<Route> {
    let conflicts = &[StaleVersion, MatchVoided, TournamentClosed];
    let seating = &[UnknownPlayer, DuplicatePlayer, InvalidSetup, InvalidPlacings];
    let at_table = &[WrongGame, TableClosed, TournamentClosed];
    vec![
        route!(entry::create_match).refuses(PLAY_CODES).refuses(seating).refuses(&[
            IdTaken,
            WrongGame,
            TableClosed,
            TournamentClosed,
        ]),
        route!(reading::list_matches),
        route!(reading::get_match),
        route!(corrections::update_match).refuses(conflicts).refuses(seating).refuses(at_table),
        route!(corrections::void_match).refuses(&[TournamentClosed]),
        route!(corrections::restore_match).refuses(at_table).refuses(&[InvalidField]),
        route!(log::add_moves).refuses(conflicts).refuses(&[IllegalMove, WrongGame]),
        route!(log::undo_moves).refuses(conflicts).refuses(&[IllegalMove, NothingToUndo]),
        route!(log::list_moves),
        route!(log::list_positions).refuses(&[IllegalMove]),
        route!(log::list_rounds),
        route!(corrections::replace_play)
            .refuses(conflicts)
            .refuses(PLAY_CODES)
            .refuses(seating)
            .refuses(at_table),
        route!(corrections::set_result)
            .refuses(conflicts)
            .refuses(PLAY_CODES)
            .refuses(&[WrongGame]),
        route!(approval::confirm_match).refuses(conflicts).refuses(&[NoResult, TournamentClosed]),
        route!(approval::dispute_match).refuses(conflicts).refuses(&[NoResult]),
        route!(approval::let_match_stand).refuses(conflicts).refuses(&[TournamentClosed]),
        route!(corrections::revert_match)
            .refuses(&[StaleVersion, InvalidField])
            .refuses(seating)
            .refuses(at_table),
        route!(history::list_history),
    ]
}
