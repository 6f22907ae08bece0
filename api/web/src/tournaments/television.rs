//! A screen on the television for each of tonight's tournaments.

use duelbook_domain::tournament::{RoundResult, Status};
use duelbook_messages::msg;
use maud::{Markup, html};
use model::AppResult;
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading::{self, Report};
use ops::tournaments::rounds::TournamentRound;

use super::wall::{TONIGHT, recent};
use super::{being_played, bracket, pairings, state};
use crate::television::panel;
use crate::visit::Visit;
use crate::{score, words};

/// Each has the pairings, and beside them the bracket or the crosstable.
pub async fn screens(visit: &Visit) -> AppResult<Vec<Markup>> {
    let screen = |report: &Report| {
        let tournament = &report.tournament;
        let name = &tournament.name;
        let results = match tournament.format.is_knockout() {
            true => html! { div.fitted { div.stack { (bracket::last_rounds(report)) } } },
            false => crosstable(report),
        };
        html! {
            @if let Some(round) = being_played(report) {
                @let heading = msg!("tourney-name-and-round", name, round = round.number);
                (panel(heading, tables_by_name(tournament, round)))
            }
            (panel(msg!("tourney-name-and-state", name, state = state(tournament)), results))
        }
    };
    let mut screens = Vec::new();
    for tonights in recent(visit, TONIGHT).await? {
        let report = reading::report(&visit.db, &visit.cache, visit.caller, tonights.id).await?;
        screens.extend((report.tournament.status != Status::Planned).then(|| screen(&report)));
    }
    Ok(screens)
}

fn tables_by_name(tournament: &Tournament, round: &TournamentRound) -> Markup {
    html! {
        ul.places.turns {
            @for (player, place) in pairings::by_name(tournament, round) {
                li {
                    b { (player.name) }
                    @match place {
                        Ok(table) => strong.seated { (super::table_name(table)) },
                        Err(what) => small.seated { (what) },
                    }
                }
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
