//! One round on paper: the pairings by name to pin up, then a result slip for each table.

use duelbook_domain::tournament::Format;
use maud::{Markup, html};
use model::{AppError, AppResult};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading;
use ops::tournaments::rounds::TournamentTable;

use super::{address, chosen, pairings};
use crate::layout::Page;
use crate::visit::Visit;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let report = reading::report(&visit.db, &visit.cache, visit.caller, visit.id().await?).await?;
    let tournament = &report.tournament;
    let round =
        chosen(visit, report.published_rounds())?.ok_or_else(|| AppError::not_found("round"))?;
    let title = format!("{}, round {}", tournament.name, round.number);
    let main = html! {
        h1 { (title) }
        p.links.on-screen {
            a href=(address(visit, tournament, "")) { "Back to the tournament" }
            span.hint { "Print this page from your browser’s menu. The slips start a new sheet." }
        }
        ul.finder {
            @for (player, place) in pairings::by_name(tournament, round) {
                li {
                    span { (player.name) }
                    b { @match place { Ok(table) => { "Table " (table.number) } Err(what) => (what), } }
                }
            }
        }
        div.slips {
            @for table in round.tables.iter().filter(|table| table.players.len() > 1) {
                (slip(tournament, table))
            }
        }
    };
    Ok(Page::live(title, main))
}

fn slip(tournament: &Tournament, table: &TournamentTable) -> Markup {
    let columns = match tournament.format {
        Format::Tables => ["Score", "Place"],
        _ if tournament.best_of > 1 => ["Games won", "Signed"],
        _ => ["Result", "Signed"],
    };
    html! {
        section.slip {
            h2 { "Table " (table.number) }
            small { (tournament.name) ", round " (table.round) }
            table {
                thead { tr {
                    th scope="col" { "Player" }
                    @for column in columns { th scope="col" { (column) } }
                } }
                tbody {
                    @for (seat, (player, house)) in pairings::seats(table).enumerate() {
                        tr {
                            th scope="row" {
                                (player.name)
                                @if let Some(house) = house { small { (house) } }
                                @else if seat == 0 { small { "Plays first" } }
                            }
                            td {}
                            td {}
                        }
                    }
                }
            }
        }
    }
}
