//! One round on paper: the pairings by name to pin up, then a result slip for each table.

use duelbook_domain::tournament::Format;
use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{AppError, AppResult};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading;
use ops::tournaments::rounds::TournamentTable;

use super::{address, chosen, pairings, table_name};
use crate::layout::Page;
use crate::visit::Visit;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let report = reading::report(&visit.db, &visit.cache, visit.caller, visit.id().await?).await?;
    let tournament = &report.tournament;
    let round = chosen(visit, report.published_rounds())?
        .ok_or_else(|| AppError::not_found(msg!("no-such-round")))?;
    let title = msg!("tourney-name-and-round", name = tournament.name, round = round.number);
    let main = html! {
        h1 { (title) }
        p.links.on-screen {
            a href=(address(visit, tournament, "")) { (msg!("slips-back")) }
            span.hint { (msg!("slips-how-to-print")) }
        }
        ul.finder {
            @for (player, place) in pairings::by_name(tournament, round) {
                li {
                    span { (player.name) }
                    b { (place.map_or_else(|why| why, table_name)) }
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
        Format::Tables => [msg!("common-score"), msg!("slips-place")],
        _ if tournament.best_of > 1 => [msg!("slips-games-won"), msg!("slips-signed")],
        _ => [msg!("common-result"), msg!("slips-signed")],
    };
    html! {
        section.slip {
            h2 { (table_name(table)) }
            small { (msg!("tourney-name-and-round", name = tournament.name, round = table.round)) }
            table {
                thead { tr {
                    th scope="col" { (msg!("common-player")) }
                    @for column in columns { th scope="col" { (column) } }
                } }
                tbody {
                    @for (seat, (player, house)) in pairings::seats(table).enumerate() {
                        tr {
                            th scope="row" {
                                (player.name)
                                @if let Some(house) = house { small { (named("house", house)) } }
                                @else if seat == 0 { small { (msg!("slips-plays-first")) } }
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
