//! The wall for a screen that nobody touches. Nothing scrolls: the page's script shows each
//! `.screen` in turn, and on it whatever does not fit into a `.turns` list.

use duelbook_messages::Language;
use maud::{Markup, html};
use model::AppResult;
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
        (panel("Standings", html! {
            @if standings.rows.is_empty() { p.empty { "No results here yet." } }
            ol.places.turns { @for row in &standings.rows { (place(row)) } }
            (tables::what_counts(filters, standings))
            @if standings.waiting > 0 { p.caveat { (super::numbers::how_many_wait(standings.waiting)) } }
            (score::assumed_link(visit, &standings.assumed))
        }))
        div.panels {
            @if !running.is_empty() { (panel("At the table now", matches(running))) }
            @if !recent.is_empty() { (panel("Recent matches", matches(recent))) }
            @if wall.has_cup() {
                ol.houses.card aria-label="House cup" {
                    @for row in &cup.rows {
                        li { (words::house(row.house)) b { (words::figure(row.total_points.0)) } }
                    }
                }
            }
        }
    };
    let screens = super::tournaments::on_television(visit).await?.into_iter().chain([club]);
    let main = html! {
        div.page-head {
            h1 { a href={ (visit.address("")) (filters.choice.address()) } { (visit.club.name) } }
            p { (filters.caption()) }
        }
        div.screens {
            @for (at, screen) in screens.enumerate() { div.screen.waiting[at > 0] { (screen) } }
        }
    };
    Ok(Page { script: "television", ..Page::live(&visit.club.name, main) })
}

/// A part of a screen. The script says in its heading which turn is shown.
pub fn panel(heading: &str, content: Markup) -> Markup {
    html! { section.panel.card aria-label=(heading) { h2 { (heading) } (content) } }
}

fn place(row: &StandingsRow) -> Markup {
    html! {
        li {
            @if let Some(rank) = row.rank { (score::rank(rank)) } @else { span.rank { "–" } }
            b { (row.player.name) }
            small { "won " (row.won) " of " (row.played) }
            strong.points { (words::figure(row.points.0)) span.unseen { " points" } }
        }
    }
}
