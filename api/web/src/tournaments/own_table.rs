//! Where one player sits in the tournaments that are on.

use maud::{Markup, html};
use model::{AppResult, PlayerId};
use ops::tournaments::reading;

use super::wall::{ON_THE_WALL, recent};
use super::{address, being_played, pairings, state};
use crate::visit::Visit;

/// A section for each tournament whose current round has the player: their table, or why they have none.
pub async fn sections(visit: &Visit, player: PlayerId) -> AppResult<Vec<Markup>> {
    let mut sections = Vec::new();
    for unfinished in recent(visit, ON_THE_WALL).await?.iter().filter(|it| it.winners.is_none()) {
        let report = reading::report(&visit.db, &visit.cache, visit.caller, unfinished.id).await?;
        let (tournament, Some(round)) = (&report.tournament, being_played(&report)) else {
            continue;
        };
        let mut places = pairings::by_name(tournament, round).into_iter();
        let Some((_, place)) = places.find(|(entrant, _)| entrant.id == player) else { continue };
        sections.push(html! {
            section.stack data-key=(tournament.id) {
                h2 { a href=(address(visit, tournament, "")) { (tournament.name) } " " small { (state(tournament)) } }
                @match place {
                    Ok(table) => ol.pairings { (pairings::table(visit, tournament, table)) },
                    Err(why) => p.notice { (why) },
                }
            }
        });
    }
    Ok(sections)
}
