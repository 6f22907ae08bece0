//! A club's seasons: which matches a table is about, and how it scores them.

mod adjustments;
mod closing;
mod handlers;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    let of_names = [Code::UnknownPlayer, Code::DuplicatePlayer];
    vec![
        route!(handlers::create_season).refuses(&of_names),
        route!(handlers::list_seasons),
        route!(handlers::get_season),
        route!(handlers::update_season).refuses(&of_names).refuses(&[Code::SeasonClosed]),
        route!(handlers::delete_season).refuses(&[Code::SeasonClosed]),
        route!(closing::close_season).refuses(&[Code::OpenDisputes]),
        route!(closing::reopen_season),
        route!(closing::get_season_differences),
        route!(adjustments::create_adjustment).refuses(&[Code::SeasonClosed, Code::UnknownPlayer]),
        route!(adjustments::list_adjustments),
        route!(adjustments::get_adjustment),
        route!(adjustments::delete_adjustment).refuses(&[Code::SeasonClosed]),
    ]
}
