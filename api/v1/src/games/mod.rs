//! The routes that need no club: what Duelbook knows of each game, and scoring a play.

mod assessment;
mod cards;
mod catalogue;

use http::{Route, route};
use model::Code;

pub use assessment::Warning;

/// How judging a play can fail.
pub const PLAY_CODES: &[Code] = &[
    Code::InvalidSetup,
    Code::InvalidRules,
    Code::InvalidSheet,
    Code::InvalidPlacings,
    Code::VariantNotInPlay,
    Code::IllegalMove,
];

pub fn routes() -> Vec<Route> {
    vec![
        route!(assessment::score_play).refuses(PLAY_CODES),
        route!(catalogue::list_games),
        route!(catalogue::get_game).refuses(&[Code::NotFound]),
        route!(cards::list_dark_arts_cards),
    ]
}
