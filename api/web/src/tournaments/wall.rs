//! What the club's wall shows of the tournaments that are on.

use chrono::{TimeDelta, Utc};
use duelbook_domain::tournament::Status;
use duelbook_messages::Message;
use maud::{Markup, html};
use model::AppResult;
use ops::tournaments::reading;
use store::tournaments::RecentTournament;

use super::{being_played, bracket, clock, crosstable, pairings, state, still_open, won_by};
use crate::visit::Visit;

/// A tournament that nothing has happened in for longer has been abandoned, or has a long break.
pub const ON_THE_WALL: TimeDelta = TimeDelta::days(21);

/// So long after its last game, a tournament is still tonight's.
pub const TONIGHT: TimeDelta = TimeDelta::hours(12);

/// The unfinished tournaments that have been changed, or had a game entered, within this time, and
/// then those that were finished tonight.
pub async fn recent(visit: &Visit, within: TimeDelta) -> AppResult<Vec<RecentTournament>> {
    let (mut conn, now) = (visit.db.connect().await?, Utc::now());
    store::tournaments::recent(&mut conn, visit.club.id, now - within, now - TONIGHT).await
}

/// A section for each: its current round and its bracket or crosstable, or else who has won it.
pub async fn sections(visit: &Visit) -> AppResult<Vec<Markup>> {
    let mut sections = Vec::new();
    for RecentTournament { id, name, winners } in recent(visit, ON_THE_WALL).await? {
        let name = html! { a href=(visit.address(&format!("/tournaments/{id}"))) { (name) } };
        let notice = |state: Message| html! { p.notice { b { (name) } " " (state) } };
        if let Some(winners) = winners {
            sections.push(notice(won_by(&winners)));
            continue;
        }
        let report = reading::report(&visit.db, &visit.cache, visit.caller, id).await?;
        let tournament = &report.tournament;
        sections.push(match being_played(&report) {
            None if tournament.status == Status::Planned => continue,
            None => notice(state(tournament)),
            Some(round) => html! {
                section.stack.tournament data-key=(id) {
                    h2 { (name) " " small { (state(tournament)) } }
                    (clock::face(visit, tournament, Some(round)).await?)
                    (still_open::note(visit, &report, round))
                    (pairings::finder(visit, tournament, round))
                    (pairings::tables(visit, tournament, round))
                    @if tournament.format.is_knockout() { (bracket::draw(&report)) }
                    @else { (crosstable::table(visit, &report)) }
                }
            },
        });
    }
    Ok(sections)
}
