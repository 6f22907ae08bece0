use duelbook_domain::tournament::Status;
use duelbook_messages::{msg, named};
use maud::html;
use model::AppResult;
use ops::tournaments::reading;

use super::{address, caption, local_day, state};
use crate::layout::Page;
use crate::visit::Visit;
use crate::words;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let all = reading::all(&visit.db, &visit.cache, visit.caller).await?;
    let (finished, open): (Vec<_>, Vec<_>) =
        all.iter().partition(|it| it.status == Status::Finished);
    let groups = [(msg!("tourney-list-open"), open), (msg!("tourney-list-finished"), finished)];
    let main = html! {
        div.page-head {
            h1 { (msg!("tourney-list-heading")) }
            div.actions {
                a.button.for-scorer href=(visit.address("/seating")) {
                    (named("shell-title", "seating"))
                }
                a.button.primary.for-owner href=(visit.address("/new-tournament")) {
                    (named("shell-title", "new-tournament"))
                }
            }
        }
        @if all.is_empty() { p.empty { (msg!("tourney-list-empty")) } }
        @for (heading, tournaments) in groups {
            @if !tournaments.is_empty() {
                section.stack {
                    h2 { (heading) }
                    ul.matches.rows.card {
                        @for tournament in tournaments {
                            @let day = local_day(visit, tournament.created_at);
                            li {
                                p.title { a href=(address(visit, tournament, "")) { (tournament.name) } }
                                p { (state(tournament)) }
                                small { (caption(tournament)) " · " (words::day(day)) }
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(Page::live(msg!("tourney-list-heading"), main))
}
