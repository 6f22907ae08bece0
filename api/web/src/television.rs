//! The wall for a screen that nobody touches. Nothing scrolls: the page's script shows each
//! `.screen` in turn, and on it whatever does not fit into a `.turns` list.

use duelbook_domain::House;
use duelbook_messages::{Language, Message, msg};
use maud::{Markup, html};
use model::{AppResult, PlayerRef};
use ops::standings::table::StandingsRow;

use super::layout::Page;
use super::visit::Visit;
use super::wall::Wall;
use super::{match_list, score, tables, words};

/// A television's browser is set up by nobody in particular, so what it asks for is passed over.
pub fn language(visit: &Visit) -> Language {
    super::chosen_language(&visit.request).unwrap_or_else(|| visit.club.speaks())
}

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let wall = Wall::load(visit).await?;
    let Wall { filters, standings, cup, running, recent, .. } = &wall;
    let matches = |shown| {
        html! { ul.matches.turns { (match_list::rows(visit, shown)) } }
    };
    let club = html! {
        (panel(msg!("wall-standings"), html! {
            @if standings.rows.is_empty() { p.empty { (msg!("common-no-results")) } }
            ol.places.turns { @for row in &standings.rows { (place(row)) } }
            (tables::what_counts(filters, standings))
            @if standings.waiting > 0 { p.caveat { (msg!("numbers-waiting", count = standings.waiting)) } }
            (score::assumed_link(visit, &standings.assumed))
        }))
        div.panels {
            @if !running.is_empty() { (panel(msg!("wall-running"), matches(running))) }
            @if !recent.is_empty() { (panel(msg!("wall-recent"), matches(recent))) }
            @if wall.has_cup() {
                ol.houses.card aria-label=(msg!("wall-house-cup")) {
                    @for row in &cup.rows {
                        li { (words::house(row.house)) b { (words::figure(row.total_points.0)) } }
                    }
                }
            }
        }
    };
    let (tournaments, clocks) = super::tournaments::on_television(visit).await?;
    let seating = super::seating::on_television(visit).await?;
    let screens = tournaments.into_iter().chain(seating).chain([club]);
    let main = html! {
        div.page-head {
            h1 { a href={ (visit.address("")) (filters.choice.address()) } { (visit.club.name) } }
            @for clock in clocks { (clock) }
            p { (filters.caption()) }
        }
        div.screens {
            @for (at, screen) in screens.enumerate() { div.screen.waiting[at > 0] { (screen) } }
        }
    };
    Ok(Page { script: "television", ..Page::live(&visit.club.name, main) })
}

/// A part of a screen. The script says in its heading which turn is shown.
pub fn panel(heading: Message, content: Markup) -> Markup {
    panel_of(0, heading, content)
}

/// With more players than this, the pairings need more than half of the screen.
pub const CROWD: usize = 24;

/// A panel with a row for each of so many players.
pub fn panel_of(players: usize, heading: Message, content: Markup) -> Markup {
    html! {
        section.panel.card.crowded[players > CROWD] aria-label=(heading) { h2 { (heading) } (content) }
    }
}

/// What follows a player's name in the pairings: their house, or at a table of two their opponent.
pub fn company(player: &PlayerRef, table: &[PlayerRef], house: Option<House>) -> Markup {
    let opponent = table.iter().find(|it| *it != player).filter(|_| table.len() == 2);
    html! {
        @if let Some(house) = house { " " small.company { (words::house(house)) } }
        @else if let Some(opponent) = opponent {
            " " small.company { (msg!("hall-against", name = opponent.name)) }
        }
    }
}

fn place(row: &StandingsRow) -> Markup {
    html! {
        li {
            @if let Some(rank) = row.rank { (score::rank(rank)) } @else { span.rank { "–" } }
            b { (row.player.name) }
            small { (msg!("television-won-of", won = row.won, played = row.played)) }
            strong.points { (words::points(row.points.0)) }
        }
    }
}
