//! A club's tournaments: their list, each one's page, its sheets to print, and its part of the wall.

mod bracket;
mod clock;
mod crosstable;
mod honours;
mod list;
mod of_player;
mod own_table;
mod page;
mod pairings;
mod slips;
mod still_open;
mod television;
mod wall;

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use duelbook_domain::games;
use duelbook_domain::tournament::Status;
use duelbook_messages::{Message, msg, named};

pub use honours::section as honours;
pub use list::render as list;
pub use of_player::section as of_player;
pub use own_table::sections as tables_of;
pub use page::render as page;
pub use slips::render as slips;
pub use television::tonights as on_television;
pub use wall::sections as on_the_wall;

use super::visit::Visit;
use model::{AppError, AppResult, PlayerRef};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading::Report;
use ops::tournaments::rounds::{TournamentRound, TournamentTable};

fn address(visit: &Visit, tournament: &Tournament, below: &str) -> String {
    visit.address(&format!("/tournaments/{}{below}", tournament.id))
}

/// "Swiss · Magistrar · 11 players".
fn caption(tournament: &Tournament) -> String {
    let format = named("tourney-format", <&str>::from(tournament.format));
    let game = games::find(&tournament.game).ok().filter(|game| game.has_rules());
    let parts = [
        Some(format.to_string()),
        (tournament.best_of > 1)
            .then(|| msg!("tourney-caption-best-of", count = tournament.best_of).to_string()),
        (tournament.final_best_of.filter(|count| *count != tournament.best_of))
            .map(|count| msg!("tourney-caption-final-best-of", count).to_string()),
        tournament
            .title
            .clone()
            .or(game.map(|game| named("game-title", game.profile().id).to_string())),
        Some(msg!("tourney-players", count = tournament.entrants.len()).to_string()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "Round 2 of 5", or "Won by Ada".
fn state(tournament: &Tournament) -> Message {
    let Tournament { winners, rounds, rounds_published, .. } = tournament;
    match tournament.status {
        Status::Planned => msg!("tourney-not-started"),
        Status::Finished => won_by(&Vec::from_iter(winners.iter().map(|it| it.name.clone()))),
        _ => msg!("common-round-of", round = rounds_published, rounds),
    }
}

fn won_by(names: &[String]) -> Message {
    match names.len() {
        0 => msg!("tourney-no-winner"),
        count => msg!("tourney-won-by", names, count),
    }
}

fn table_name(table: &TournamentTable) -> Message {
    msg!("tourney-table", table = table.number)
}

fn local_day(visit: &Visit, time: DateTime<Utc>) -> NaiveDate {
    time.with_timezone(&visit.club.time_zone.parse().unwrap_or(Tz::UTC)).date_naive()
}

fn names(players: &[PlayerRef]) -> String {
    players.iter().map(|player| &*player.name).collect::<Vec<_>>().join(", ")
}

/// The newest published round, unless the tournament is over.
fn being_played(report: &Report) -> Option<&TournamentRound> {
    report.published_rounds().last().filter(|_| report.tournament.status == Status::Running)
}

/// The round that the page's query names, or else the newest.
fn chosen<'r>(
    visit: &Visit,
    rounds: &'r [TournamentRound],
) -> AppResult<Option<&'r TournamentRound>> {
    let mut query = url::form_urlencoded::parse(visit.request.query_string().as_bytes());
    let Some((_, number)) = query.find(|(name, _)| name == "round") else {
        return Ok(rounds.last());
    };
    let round = rounds.iter().find(|round| round.number.to_string() == number);
    round.map(Some).ok_or_else(|| AppError::not_found(msg!("no-such-round")))
}
