//! One round on paper: the pairings by name to pin up, then a result slip for each table.

use duelbook_domain::House;
use duelbook_domain::tournament::Format;
use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{AppError, AppResult, PlayerRef};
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
        div.on-screen { (super::still_open::note(visit, &report, round)) }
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
        _ if table.best_of > 1 => [msg!("slips-games-won"), msg!("slips-signed")],
        _ => [msg!("common-result"), msg!("slips-signed")],
    };
    let (heading, scorers) = if table.houses.is_empty() {
        (msg!("common-player"), players(table))
    } else {
        (msg!("slips-house"), houses(table))
    };
    html! {
        section.slip {
            h2 { (table_name(table)) }
            small { (msg!("tourney-name-and-round", name = tournament.name, round = table.round)) }
            table {
                thead { tr {
                    th scope="col" { (heading) }
                    @for column in columns { th scope="col" { (column) } }
                } }
                tbody {
                    @for scorer in scorers {
                        tr { th scope="row" { (scorer) } td {} td {} }
                    }
                }
            }
        }
    }
}

/// Each house of a table with its players, since it is the houses that score.
fn houses(table: &TournamentTable) -> Vec<Markup> {
    let row = |&house: &House| {
        let members = pairings::seats(table).filter(|(_, its)| *its == Some(house));
        html! { (named("house", house)) @for (player, _) in members { small { (player.name) } } }
    };
    let dealt = &table.houses;
    let firsts = dealt.iter().enumerate().filter(|(seat, house)| !dealt[..*seat].contains(house));
    firsts.map(|(_, house)| row(house)).collect()
}

fn players(table: &TournamentTable) -> Vec<Markup> {
    let row = |(seat, player): (usize, &PlayerRef)| {
        html! { (player.name) @if seat == 0 { small { (msg!("slips-plays-first")) } } }
    };
    table.players.iter().enumerate().map(row).collect()
}
