//! The tournaments' part of the hall of fame.

use duelbook_messages::msg;
use maud::{Markup, html};
use ops::tournaments::honours::TournamentHonours;

use crate::visit::Visit;
use crate::{score, words};

pub fn section(visit: &Visit, tournaments: &[TournamentHonours]) -> Markup {
    html! {
        @if !tournaments.is_empty() {
            section.stack aria-labelledby="tournaments" {
                h2 #tournaments { (msg!("tourney-list-heading")) }
                div.cards { @for tournament in tournaments { (card(visit, tournament)) } }
            }
        }
    }
}

fn card(visit: &Visit, tournament: &TournamentHonours) -> Markup {
    let day = tournament.ended_on.unwrap_or_else(|| super::local_day(visit, tournament.created_at));
    html! {
        article.card.stack {
            div {
                h3 { a href=(visit.address(&format!("/tournaments/{}", tournament.id))) { (tournament.name) } }
                p.hint { (words::day(day)) " · " (msg!("tourney-players", count = tournament.entrants)) }
            }
            ol.podium {
                @for winner in &tournament.winners {
                    li { (score::rank(1)) a href=(visit.player_address(winner.id)) { (winner.name) } }
                }
            }
        }
    }
}
