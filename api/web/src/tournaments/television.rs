//! A screen on the television for each of tonight's tournaments.

use duelbook_domain::tournament::{RoundResult, Status, TableStatus};
use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{AppResult, PlayerRef};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading::{self, Report};
use ops::tournaments::rounds::{TournamentRound, TournamentTable};

use super::wall::{TONIGHT, recent};
use super::{being_played, bracket, clock, pairings, state, still_open};
use crate::television::{CROWD, company, panel, panel_of};
use crate::visit::Visit;
use crate::{score, words};

/// Each tournament's screen, and its clock, which stays in sight whichever screen is shown. A screen
/// has the pairings, and beside them the bracket or the crosstable.
pub async fn tonights(visit: &Visit) -> AppResult<(Vec<Markup>, Vec<Markup>)> {
    let screen = |report: &Report| {
        let tournament = &report.tournament;
        let name = &tournament.name;
        let players = being_played(report).map_or(0, |it| pairings::by_name(tournament, it).len());
        // While a crowd is still in, the last rounds of a bracket are all but empty.
        let has_results = players <= CROWD || !tournament.format.is_knockout();
        let results = match tournament.format.is_knockout() {
            true => html! { div.fitted { div.stack { (bracket::last_rounds(report)) } } },
            false => crosstable(report),
        };
        html! {
            @if let Some(round) = being_played(report) {
                @let heading = msg!("tourney-name-and-round", name, round = round.number);
                (panel_of(players, heading, html! {
                    (tables_by_name(tournament, round))
                    (still_open::note(visit, report, round))
                }))
            }
            @if has_results {
                (panel(msg!("tourney-name-and-state", name, state = state(tournament)), results))
            }
        }
    };
    let (mut screens, mut clocks) = (Vec::new(), Vec::new());
    for tonights in recent(visit, TONIGHT).await? {
        let report = reading::report(&visit.db, &visit.cache, visit.caller, tonights.id).await?;
        screens.extend((report.tournament.status != Status::Planned).then(|| screen(&report)));
        clocks.push(clock::face(visit, &report.tournament, being_played(&report)).await?);
    }
    Ok((screens, clocks))
}

fn tables_by_name(tournament: &Tournament, round: &TournamentRound) -> Markup {
    html! {
        ul.places.turns {
            @for (player, place) in pairings::by_name(tournament, round) {
                @match place {
                    Ok(table) => (seated(player, table)),
                    Err(what) => li { b { (player.name) } small.seated { (what) } },
                }
            }
        }
    }
}

fn seated(player: &PlayerRef, table: &TournamentTable) -> Markup {
    let is_in_doubt = table.status == TableStatus::Conflict;
    let house = pairings::seats(table).find(|(it, _)| *it == player).and_then(|(_, house)| house);
    html! {
        li.in-doubt[is_in_doubt] {
            b { (player.name) (company(player, &table.players, house)) }
            strong.seated {
                (super::table_name(table))
                @if is_in_doubt { " " small { (named("tourney-table-status", "conflict")) } }
            }
        }
    }
}

/// Each entrant's place, with the points that each round brought.
fn crosstable(report: &Report) -> Markup {
    html! {
        ol.places.single.turns {
            @for row in &report.standings.rows {
                li {
                    (score::rank(row.rank))
                    b { (row.player.name) }
                    span.rounds {
                        @for cell in &row.rounds {
                            small data-result=(<&str>::from(cell.result)) {
                                @match cell.result {
                                    RoundResult::Pending => "…",
                                    RoundResult::Rest | RoundResult::Absent => "–",
                                    _ => (words::figure(cell.points.0)),
                                }
                            }
                        }
                    }
                    strong.points { (words::points(row.points.0)) }
                }
            }
        }
    }
}
