use duelbook_domain::tournament::Status;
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
    let main = html! {
        div.page-head {
            h1 { "Tournaments" }
            div.actions {
                a.button.for-scorer href=(visit.address("/seating")) { "Seat tonight’s players" }
                a.button.primary.for-owner href=(visit.address("/new-tournament")) {
                    "Set up a tournament"
                }
            }
        }
        @if all.is_empty() { p.empty { "No tournaments yet." } }
        @for (heading, tournaments) in [("On now", open), ("Finished", finished)] {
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
    Ok(Page::live("Tournaments", main))
}
