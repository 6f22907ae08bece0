//! A club's front page: its standings, its house cup, and its running and recent matches.

use std::sync::Arc;

use chrono::{Days, TimeDelta, Utc};
use duelbook_messages::msg;
use maud::html;
use model::{AppResult, MatchFilter, Paging, ScopeFilter, Status};
use ops::cache::Answer;
use ops::standings::house_cup::{self, HouseCupTable};
use ops::standings::table::{self, Standings};

use super::choice::Choice;
use super::filters::{Filters, Unsaid};
use super::layout::Page;
use super::score::Shown;
use super::visit::Visit;
use super::{match_list, score, tables};

/// More tables than a room holds. Any beyond them are among the unfinished matches.
const MOST_RUNNING: usize = 128;
const MOST_RECENT: usize = 6;
/// A match that nobody has touched for this long is no longer at the table.
const ABANDONED_AFTER: TimeDelta = TimeDelta::hours(12);

/// What the wall and the television show.
pub struct Wall {
    pub filters: Filters,
    pub standings: Arc<Answer<Standings>>,
    pub cup: Arc<Answer<HouseCupTable>>,
    /// The matches that are being played now.
    pub running: Vec<Shown>,
    pub recent: Vec<Shown>,
    /// There are unfinished matches beside `running`.
    has_abandoned: bool,
}

impl Wall {
    pub async fn load(visit: &Visit) -> AppResult<Self> {
        let Visit { db, cache, caller, .. } = visit;
        let filters = Filters::of(visit, Unsaid::CurrentSeason).await?;
        let scope = filters.scope();
        let standings = table::standings(db, cache, *caller, &scope).await?;
        let cup = house_cup::house_cup(db, cache, *caller, &scope).await?;
        let newest = async |scope: &ScopeFilter, status, limit| {
            let filter = MatchFilter { status: Some(status), ..MatchFilter::default() };
            let paging = Paging { limit: Some(limit), after: None };
            match_list::load(visit, scope, &filter, &paging).await
        };
        let recent = newest(&scope, Status::Finished, MOST_RECENT).await?.items;

        // Yesterday's too, as a game night may run past midnight.
        let yesterday = visit.today() - Days::new(1);
        let tonight = ScopeFilter { from: Some(yesterday), ..ScopeFilter::default() };
        let earlier = ScopeFilter { to: yesterday.pred_opt(), ..ScopeFilter::default() };
        let begun = newest(&tonight, Status::InProgress, MOST_RUNNING).await?;
        let is_touched = |shown: &Shown| Utc::now() - shown.of.updated_at < ABANDONED_AFTER;
        let (running, idle): (Vec<_>, Vec<_>) = begun.items.into_iter().partition(is_touched);
        let has_abandoned = begun.next.is_some()
            || !idle.is_empty()
            || !newest(&earlier, Status::InProgress, 1).await?.items.is_empty();
        Ok(Self { filters, standings, cup, running, recent, has_abandoned })
    }

    pub fn has_cup(&self) -> bool {
        self.cup.rows.iter().any(|row| row.played + row.duels.played > 0)
    }
}

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let wall = Wall::load(visit).await?;
    let (club, Wall { filters, standings, cup, running, recent, .. }) = (&visit.club, &wall);
    let unfinished = Choice { unfinished: Some(true), ..Choice::default() };
    let tournaments = super::tournaments::on_the_wall(visit).await?;
    let seating = super::seating::on_the_wall(visit).await?;
    let waiting = super::numbers::waiting_note(visit, &filters.scope(), standings.waiting).await?;
    let disputes = super::approval::note_for_owner(visit).await?;
    let main = html! {
        div.page-head {
            div { h1 { (club.name) } p { (filters.caption()) } }
            a.button.primary.for-player href=(visit.address("/new")) { (msg!("wall-start-match")) }
        }
        @if seating.is_some() || !tournaments.is_empty() { p { a href="#standings" { (msg!("wall-down-to-standings")) } } }
        @if let Some(seating) = seating { (seating) }
        @for tournament in tournaments { (tournament) }
        (filters.links())
        div.split {
            div.columns {
                section.stack aria-labelledby="standings" {
                    h2 #standings { (msg!("wall-standings")) }
                    (waiting)
                    (disputes)
                    (tables::standings(visit, filters, standings))
                    (tables::what_counts(filters, standings))
                    (score::assumed_note(visit, &standings.assumed))
                }
                @if !recent.is_empty() {
                    section.stack.last-on-phones aria-labelledby="recent" {
                        h2 #recent { (msg!("wall-recent")) }
                        (match_list::list(visit, recent))
                        p {
                            a href={ (visit.address("/matches")) (filters.carried()) } {
                                (msg!("match-list-all"))
                            }
                        }
                    }
                }
            }
            div.columns {
                @if !running.is_empty() {
                    section.stack.first-on-phones aria-labelledby="running" {
                        h2 #running { (msg!("wall-running")) }
                        (match_list::list(visit, running))
                    }
                }
                @if wall.has_cup() {
                    section.stack aria-labelledby="cup" {
                        h2 #cup { (msg!("wall-house-cup")) }
                        (tables::house_cup(visit, cup))
                    }
                }
            }
        }
        p.links {
            @if wall.has_abandoned {
                a href={ (visit.address("/matches")) (unfinished.address()) } {
                    (msg!("match-list-unfinished"))
                }
            }
            a href={ (visit.address("/tv")) (filters.choice.address()) } { (msg!("wall-television")) }
        }
    };
    Ok(Page::live(&club.name, main))
}
