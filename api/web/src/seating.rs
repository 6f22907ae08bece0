//! Tonight's seating on the wall and on the television.

use duelbook_domain::tournament::SeatedTableStatus::{Done, Free, Playing};
use duelbook_messages::{Message, msg, named};
use maud::{Markup, html};
use model::{Alphabet, AppResult, PlayerRef};
use ops::seatings::{self, KeptSeating, KeptTable};

use super::television::{company, panel, panel_of};
use super::visit::Visit;
use super::words;

/// The newest seating, and folded away the tables of earlier ones that have no result yet.
pub async fn on_the_wall(visit: &Visit) -> AppResult<Option<Markup>> {
    let all = seatings::tonights(&visit.db, visit.club.id).await?;
    let Some((newest, earlier)) = all.split_first() else { return Ok(None) };
    let earlier = earlier.iter().flat_map(|it| it.tables.iter().map(move |table| (it, table)));
    let awaited = Vec::from_iter(earlier.filter(|(_, table)| table.status != Done));
    Ok(Some(html! {
        section.stack aria-labelledby="seating" {
            h2 #seating { (msg!("hall-tonights-tables")) }
            ol.pairings { @for table in &newest.tables { (card(visit, newest, table)) } }
            @if !newest.sitting_out.is_empty() {
                p.hint { (msg!("tonight-sitting-out", names = names(&newest.sitting_out))) }
            }
            @if !awaited.is_empty() {
                details {
                    summary { (msg!("hall-earlier-tables")) }
                    ul.pairings { @for (seating, table) in awaited { (card(visit, seating, table)) } }
                }
            }
            p.for-scorer { a href=(visit.address("/seating")) { (msg!("hall-seat-next")) } }
        }
    }))
}

fn card(visit: &Visit, seating: &KeptSeating, table: &KeptTable) -> Markup {
    let number = table.number;
    let href = match table.match_id {
        None => visit.address(&format!("/new?seating={}&table={number}", seating.id)),
        Some(id) if table.status == Playing => visit.match_address(id) + "/table",
        Some(id) => visit.match_address(id),
    };
    let (action, about) = match table.status {
        Done => (msg!("tourney-open"), msg!("tourney-open-table", table = number)),
        _ => (msg!("tourney-play"), msg!("tourney-play-at", table = number)),
    };
    let is_own = table.players.iter().any(|player| Some(player.id) == visit.caller.member());
    html! {
        li.card {
            p.title {
                span { (name(table)) }
                (status(table))
                a.button.primary[table.status == Free].for-scorer[!is_own] href=(href)
                    aria-label=(about) { (action) }
            }
            ul {
                @for (seat, player) in table.players.iter().enumerate() {
                    li {
                        @if let Some(&house) = table.houses.get(seat) {
                            (words::crest(house)) span.unseen { (named("house", house)) " " }
                        }
                        span.player { (player.name) }
                    }
                }
            }
        }
    }
}

/// A screen with each player's table, and beside that what each table is doing.
pub async fn on_television(visit: &Visit) -> AppResult<Option<Markup>> {
    let all = seatings::tonights(&visit.db, visit.club.id).await?;
    let Some(seating) = all.first() else { return Ok(None) };
    let seated = seating.tables.iter().flat_map(|table| {
        table.players.iter().enumerate().map(move |(seat, player)| (player, Some((table, seat))))
    });
    let mut by_name = Vec::from_iter(seated.chain(seating.sitting_out.iter().map(|it| (it, None))));
    Alphabet::sort(&mut by_name, |(player, _)| &player.name);
    Ok(Some(html! {
        (panel_of(by_name.len(), msg!("tourney-find-table"), html! {
            ul.places.turns {
                @for (player, place) in by_name {
                    li {
                        @if let Some((table, seat)) = place {
                            b { (player.name) (company(player, &table.players, table.houses.get(seat).copied())) }
                            strong.seated { (name(table)) }
                        } @else {
                            b { (player.name) } small.seated { (named("tourney-away", "sits_out")) }
                        }
                    }
                }
            }
        }))
        (panel(msg!("hall-tonights-tables"), html! {
            ol.places.single.turns {
                @for table in &seating.tables {
                    li { b { (name(table)) " " (crowd(&table.players)) } (status(table)) }
                }
            }
        }))
    }))
}

/// A line breaks between names, and not within one.
fn crowd(players: &[PlayerRef]) -> Markup {
    html! {
        small.crowd {
            @for (count, player) in (1..).zip(players) {
                span { (player.name) @if count < players.len() { "," } } " "
            }
        }
    }
}

fn name(table: &KeptTable) -> Message {
    msg!("tourney-table", table = table.number)
}

fn status(table: &KeptTable) -> Markup {
    let word = named("hall-table-status", <&str>::from(table.status));
    html! { small.running[table.status == Playing] data-status=(<&str>::from(table.status)) { (word) } }
}

fn names(players: &[PlayerRef]) -> String {
    Vec::from_iter(players.iter().map(|player| &*player.name)).join(", ")
}
