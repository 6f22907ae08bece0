//! A club's front page: its standings, its house cup, and its running and recent matches.

use maud::html;

use super::filters::{Filters, Unsaid};
use super::layout::Page;
use super::visit::Visit;
use super::{match_list, score, tables};
use crate::model::{AppResult, MatchFilter, Paging, ScopeFilter, Status};
use crate::ops::standings::{house_cup, table};

const MOST_RUNNING: usize = 6;
const MOST_RECENT: usize = 6;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let Visit { db, cache, caller, club, .. } = visit;
    let filters = Filters::of(visit, Unsaid::CurrentSeason).await?;
    let scope = filters.scope();
    let standings = table::standings(db, cache, *caller, &scope).await?;
    let cup = house_cup::house_cup(db, cache, *caller, &scope).await?;
    let newest = async |scope: &ScopeFilter, status, limit| {
        let filter = MatchFilter { status: Some(status), ..MatchFilter::default() };
        match_list::load(visit, scope, &filter, &Paging { limit: Some(limit), after: None }).await
    };
    let running = newest(&ScopeFilter::default(), Status::InProgress, MOST_RUNNING).await?.items;
    let recent = newest(&scope, Status::Finished, MOST_RECENT).await?.items;

    let main = html! {
        div.page-head {
            div { h1 { (club.name) } p { (filters.caption()) } }
            a.button.primary.for-scorer href=(visit.address("/new")) { "Start a match" }
        }
        (filters.links())
        div.split {
            div.columns {
                section.stack aria-labelledby="standings" {
                    h2 #standings { "Standings" }
                    (tables::standings(visit, &filters, &standings))
                    (score::assumed_note(visit, &standings.assumed))
                }
                @if !recent.is_empty() {
                    section.stack.last-on-phones aria-labelledby="recent" {
                        h2 #recent { "Recent matches" }
                        (match_list::list(visit, &recent))
                        p {
                            a href={ (visit.address("/matches")) (filters.carried()) } {
                                "All matches"
                            }
                        }
                    }
                }
            }
            div.columns {
                @if !running.is_empty() {
                    section.stack.first-on-phones aria-labelledby="running" {
                        h2 #running { "At the table now" }
                        (match_list::list(visit, &running))
                    }
                }
                @if cup.rows.iter().any(|row| row.played + row.duels.played > 0) {
                    section.stack aria-labelledby="cup" {
                        h2 #cup { "House cup" }
                        (tables::house_cup(visit, &cup))
                    }
                }
            }
        }
    };
    Ok(Page::live(&club.name, main))
}
