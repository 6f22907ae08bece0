//! A club's tournaments: their list, each one's page, its sheets to print, and its part of the wall.

mod bracket;
mod crosstable;
mod honours;
mod list;
mod page;
mod pairings;
mod slips;
mod television;
mod wall;

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use duelbook_domain::games;
use duelbook_domain::tournament::{Format, Status};

pub use honours::section as honours;
pub use list::render as list;
pub use page::render as page;
pub use slips::render as slips;
pub use television::screens as on_television;
pub use wall::sections as on_the_wall;

use super::visit::Visit;
use model::{AppError, AppResult, PlayerRef};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading::Report;
use ops::tournaments::rounds::{RoundStatus, TournamentRound};

fn address(visit: &Visit, tournament: &Tournament, below: &str) -> String {
    visit.address(&format!("/tournaments/{}{below}", tournament.id))
}

/// "Swiss · Magistrar · 11 players".
fn caption(tournament: &Tournament) -> String {
    let format = match tournament.format {
        Format::Swiss => "Swiss",
        Format::RoundRobin => "Round robin",
        Format::Knockout => "Knockout",
        Format::DoubleKnockout => "Double knockout",
        _ => "Tables",
    };
    let game = games::find(&tournament.game).ok().filter(|game| game.has_rules());
    let parts = [
        Some(format.to_owned()),
        (tournament.best_of > 1).then(|| format!("best of {}", tournament.best_of)),
        tournament.title.clone().or(game.map(|game| game.profile().title.to_owned())),
        Some(format!("{} players", tournament.entrants.len())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "Round 2 of 5", or "Won by Ada".
fn state(tournament: &Tournament) -> String {
    match tournament.status {
        Status::Planned => "Not started".into(),
        Status::Finished => won_by(&names(&tournament.winners)),
        _ => format!("Round {} of {}", tournament.rounds_published, tournament.rounds),
    }
}

fn won_by(names: &str) -> String {
    if names.is_empty() { "Finished, with no winner".into() } else { format!("Won by {names}") }
}

fn local_day(visit: &Visit, time: DateTime<Utc>) -> NaiveDate {
    time.with_timezone(&visit.club.time_zone.parse().unwrap_or(Tz::UTC)).date_naive()
}

fn names(players: &[PlayerRef]) -> String {
    players.iter().map(|player| &*player.name).collect::<Vec<_>>().join(", ")
}

/// The first round that lacks a result, or else the last.
fn current(rounds: &[TournamentRound]) -> Option<&TournamentRound> {
    rounds.iter().find(|round| round.status == RoundStatus::Published).or(rounds.last())
}

/// The current round, unless the tournament is over.
fn being_played(report: &Report) -> Option<&TournamentRound> {
    current(report.published_rounds()).filter(|_| report.tournament.status == Status::Running)
}

/// The round that the page's query names, or else the current one.
fn chosen<'r>(
    visit: &Visit,
    rounds: &'r [TournamentRound],
) -> AppResult<Option<&'r TournamentRound>> {
    let mut query = url::form_urlencoded::parse(visit.request.query_string().as_bytes());
    let Some((_, number)) = query.find(|(name, _)| name == "round") else {
        return Ok(current(rounds));
    };
    let round = rounds.iter().find(|round| round.number.to_string() == number);
    round.map(Some).ok_or_else(|| AppError::not_found("round"))
}
