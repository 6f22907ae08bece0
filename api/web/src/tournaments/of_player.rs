//! The tournaments on a player's page.

use duelbook_messages::msg;
use maud::{Markup, html};
use model::{AppResult, PlayerId};
use store::tournaments::EnteredTournament;

use crate::visit::Visit;
use crate::words;

const IN_SIGHT: usize = 5;

pub async fn section(visit: &Visit, player: PlayerId) -> AppResult<Markup> {
    let mut conn = visit.db.connect().await?;
    let entered = store::tournaments::of_player(&mut conn, visit.club.id, player).await?;
    let (recent, earlier) = entered.split_at(entered.len().min(IN_SIGHT));
    Ok(html! {
        @if !recent.is_empty() {
            section.stack {
                h2 { (msg!("tourney-list-heading")) }
                (list(visit, recent))
                @if !earlier.is_empty() {
                    details { summary { (msg!("tourney-earlier")) } (list(visit, earlier)) }
                }
            }
        }
    })
}

fn list(visit: &Visit, tournaments: &[EnteredTournament]) -> Markup {
    html! {
        ul.matches.rows.card {
            @for tournament in tournaments {
                li {
                    p.title {
                        a href=(visit.address(&format!("/tournaments/{}", tournament.id))) { (tournament.name) }
                        @if tournament.has_won { span.tag { (msg!("tourney-first-place")) } }
                    }
                    small { (words::day(super::local_day(visit, tournament.created_at))) }
                }
            }
        }
    }
}
