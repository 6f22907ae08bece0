//! What the club's wall shows of the tournaments that are on.

use std::sync::Arc;

use chrono::{TimeDelta, Utc};
use duelbook_domain::tournament::Status;
use maud::{Markup, html};
use model::AppResult;
use ops::cache::Answer;
use ops::tournaments::reading::{self, Report};

use super::{address, being_played, bracket, crosstable, pairings, state};
use crate::visit::Visit;

/// A tournament that nothing has happened in for longer has been abandoned, or has a long break.
const ON_THE_WALL: TimeDelta = TimeDelta::days(21);

/// So long after its last game, a tournament is still tonight's.
pub const TONIGHT: TimeDelta = TimeDelta::hours(12);

/// The running tournaments that have been changed, or had a game entered, within this time, and
/// then those that were finished tonight.
pub async fn active(visit: &Visit, within: TimeDelta) -> AppResult<Vec<Arc<Answer<Report>>>> {
    let (Visit { db, cache, caller, .. }, now) = (visit, Utc::now());
    let ids = {
        let mut conn = db.connect().await?;
        store::tournaments::recently_changed(&mut conn, caller.club_id, now - within).await?
    };
    let mut reports = Vec::new();
    for id in ids {
        reports.push(reading::report(db, cache, *caller, id).await?);
    }
    reports.retain(|report| match report.tournament.status {
        Status::Finished => now - report.tournament.updated_at < TONIGHT,
        status => status == Status::Running,
    });
    reports.sort_by_key(|report| report.tournament.status == Status::Finished);
    Ok(reports)
}

/// A section for each: its current round and its bracket or crosstable, or else who has won it.
pub async fn sections(visit: &Visit) -> AppResult<Vec<Markup>> {
    let section = |report: &Report| {
        let tournament = &report.tournament;
        let name = html! { a href=(address(visit, tournament, "")) { (tournament.name) } };
        let Some(round) = being_played(report) else {
            return html! { p.notice { b { (name) } " " (state(tournament)) } };
        };
        html! {
            section.stack.tournament data-key=(tournament.id) {
                h2 { (name) " " small { (state(tournament)) } }
                (pairings::finder(visit, tournament, round))
                (pairings::tables(visit, tournament, round))
                @if tournament.format.is_knockout() { (bracket::draw(report)) }
                @else { (crosstable::table(visit, report)) }
            }
        }
    };
    Ok(active(visit, ON_THE_WALL).await?.iter().map(|report| section(report)).collect())
}
