//! Tournaments with their rounds and tables, and seatings for a game night.

mod adjustments;
mod clocks;
mod closing;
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
        route!(handlers::update_tournament)
            .refuses(&of_names)
            .refuses(&[TooLate, TournamentClosed]),
        route!(handlers::delete_tournament).refuses(&[TournamentClosed]),
        route!(closing::close_tournament).refuses(&[RoundOpen, OpenDisputes]),
        route!(closing::reopen_tournament),
        route!(adjustments::create_tournament_adjustment)
            .refuses(&[UnknownPlayer, TournamentClosed]),
        route!(adjustments::list_tournament_adjustments),
        route!(adjustments::get_tournament_adjustment),
        route!(adjustments::delete_tournament_adjustment).refuses(&[TournamentClosed]),
        route!(entrants::enter_tournament).refuses(&[
            UnknownPlayer,
            TournamentOver,
            TooLate,
            TournamentClosed,
        ]),
        route!(entrants::withdraw_from_tournament).refuses(&[TournamentOver, TournamentClosed]),
        route!(rounds::pair_round).refuses(&of_names).refuses(&[RoundOpen, TournamentOver]),
        route!(rounds::list_tournament_rounds),
        route!(rounds::get_tournament_round),
        route!(rounds::pair_round_again).refuses(&of_names).refuses(&[
            RoundOpen,
            TournamentOver,
            TooLate,
            TournamentClosed,
        ]),
        route!(rounds::delete_tournament_round).refuses(&[TooLate, TournamentClosed]),
        route!(rounds::publish_round).refuses(&[DraftOutdated]),
        route!(clocks::get_round_clock),
        route!(clocks::change_round_clock).refuses(&[RoundOpen]),
        route!(tables::get_tournament_table),
        route!(tables::set_forfeit).refuses(&of_names).refuses(&[TableClosed, TournamentClosed]),
        route!(tables::take_back_forfeit).refuses(&[TableClosed, TournamentClosed]),
        route!(tables::let_table_stand).refuses(&[TableClosed, TournamentClosed]),
        route!(standings::get_tournament_standings),
        route!(standings::get_bracket),
        route!(seatings::seat_players).refuses(&of_names),
        route!(seatings::keep_seating).refuses(&of_names).refuses(&[TooLate]),
        route!(seatings::list_kept_seatings),
        route!(seatings::get_kept_seating),
        route!(seatings::delete_kept_seating),
    ]
}
