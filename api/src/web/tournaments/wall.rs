//! What the club's wall and television show of the tournaments that are on.

use std::sync::Arc;

use chrono::{TimeDelta, Utc};
use duelbook_domain::tournament::Status;
use maud::{Markup, html};

use super::{address, bracket, crosstable, current, pairings, state};
use crate::model::AppResult;
use crate::ops::cache::Answer;
use crate::ops::tournaments::reading::{self, Report};
use crate::store;
use crate::web::visit::Visit;
use crate::web::{score, words};

/// A tournament that nothing has happened in for longer has been abandoned, or has a long break.
const ON_THE_WALL: TimeDelta = TimeDelta::days(21);

/// The television has room only for what is being played tonight.
const ON_TELEVISION: TimeDelta = TimeDelta::hours(12);
const MOST_ON_TELEVISION: usize = 2;

/// The running tournaments that have been changed, or had a game entered, within this time.
async fn active(visit: &Visit, within: TimeDelta) -> AppResult<Vec<Arc<Answer<Report>>>> {
    let (Visit { db, cache, caller, .. }, since) = (visit, Utc::now() - within);
    let ids =
        store::tournaments::recently_changed(&mut *db.connect().await?, caller.club_id, since)
            .await?;
    let mut reports = Vec::new();
    for id in ids {
        reports.push(reading::report(db, cache, *caller, id).await?);
    }
    reports.retain(|report| report.tournament.status == Status::Running);
    Ok(reports)
}

/// A section for each, with its current round and its bracket or crosstable.
pub async fn running(visit: &Visit) -> AppResult<Vec<Markup>> {
    let section = |report: &Report| {
        let (tournament, round) = (&report.tournament, current(report.published_rounds())?);
        Some(html! {
            section.stack.tournament {
                h2 {
                    a href=(address(visit, tournament, "")) { (tournament.name) }
                    " " small { (state(tournament)) }
                }
                (pairings::finder(visit, tournament, round))
                (pairings::tables(visit, tournament, round))
                @if tournament.format.is_knockout() { (bracket::draw(report)) }
                @else { (crosstable::table(visit, report)) }
            }
        })
    };
    Ok(active(visit, ON_THE_WALL).await?.iter().filter_map(|report| section(report)).collect())
}

/// One tournament's two panels on the television, each after its heading.
pub struct Panels {
    pub round: String,
    /// Every player by name, with their table.
    pub pairings: Markup,
    pub name: String,
    pub standings: Markup,
}

pub async fn on_television(visit: &Visit) -> AppResult<Vec<Panels>> {
    let reports = active(visit, ON_TELEVISION).await?;
    Ok(reports.iter().take(MOST_ON_TELEVISION).filter_map(|report| panels(report)).collect())
}

fn panels(report: &Report) -> Option<Panels> {
    let (tournament, round) = (&report.tournament, current(report.published_rounds())?);
    let pairings = html! {
        ul.places.turns {
            @for (player, place) in pairings::by_name(tournament, round) {
                li {
                    b { (player.name) }
                    @match place {
                        Ok(table) => strong { "Table " (table.number) },
                        Err(what) => small { (what) },
                    }
                }
            }
        }
    };
    let standings = html! {
        ol.places.single.turns {
            @for row in &report.standings.rows {
                li {
                    (score::rank(row.rank))
                    b { (row.player.name) }
                    @if !tournament.format.is_knockout() {
                        strong.points { (words::figure(row.points.0)) span.unseen { " points" } }
                    }
                }
            }
        }
    };
    let name = tournament.name.clone();
    Some(Panels { round: format!("{name}, round {}", round.number), pairings, name, standings })
}
