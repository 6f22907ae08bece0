//! Tournaments with their rounds and tables, and seatings for a game night.

mod entrants;
mod handlers;
mod paths;
mod rounds;
mod seatings;
mod standings;
mod tables;

use http::{Route, route};
use model::Code::*;

pub fn routes() -> Vec<Route> {
    let of_names = [UnknownPlayer, DuplicatePlayer];
    vec![
        route!(handlers::create_tournament).refuses(&of_names).refuses(&[RoundOpen]),
        route!(handlers::list_tournaments),
        route!(handlers::get_tournament),
        route!(handlers::update_tournament).refuses(&of_names).refuses(&[TooLate]),
        route!(handlers::delete_tournament),
        route!(entrants::enter_tournament).refuses(&[UnknownPlayer, TournamentOver, TooLate]),
        route!(entrants::withdraw_from_tournament).refuses(&[TournamentOver]),
        route!(rounds::pair_round).refuses(&of_names).refuses(&[RoundOpen, TournamentOver]),
        route!(rounds::list_tournament_rounds),
        route!(rounds::get_tournament_round),
        route!(rounds::pair_round_again).refuses(&of_names).refuses(&[
            RoundOpen,
            TournamentOver,
            TooLate,
        ]),
        route!(rounds::delete_tournament_round).refuses(&[TooLate]),
        route!(rounds::publish_round).refuses(&[DraftOutdated]),
        route!(tables::get_tournament_table),
        route!(tables::set_forfeit).refuses(&of_names).refuses(&[TableClosed]),
        route!(tables::take_back_forfeit).refuses(&[TableClosed]),
        route!(tables::let_table_stand).refuses(&[TableClosed]),
        route!(standings::get_tournament_standings),
        route!(standings::get_bracket),
        route!(seatings::seat_players).refuses(&of_names),
    ]
}
