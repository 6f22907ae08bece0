//! Lists of matches, and the page of them all.

use maud::{Markup, html};

use super::filters::{Choice, Filters, Unsaid};
use super::layout::Page;
use super::score::{self, Shown};
use super::visit::Visit;
use super::words;
use crate::model::{self, AppResult, MatchFilter, Paging, ScopeFilter, Voided};
use crate::ops;

const PAGE_LENGTH: usize = 30;

pub async fn load(
    visit: &Visit,
    scope: &ScopeFilter,
    filter: &MatchFilter,
    paging: &Paging,
) -> AppResult<model::Page<Shown>> {
    let page = ops::matches::page(&visit.db, visit.caller, scope, filter, paging).await?;
    Ok(page.map(|loaded| Shown::new(loaded, visit.caller)))
}

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let filters = Filters::of(visit, Unsaid::AllTime).await?;
    let choice = &filters.choice;
    let voided = choice.voided == Some(true);
    let filter = MatchFilter { voided: voided.then_some(Voided::True), ..MatchFilter::default() };
    let paging = Paging { limit: Some(PAGE_LENGTH), after: choice.after.clone() };
    let page = load(visit, &filters.scope(), &filter, &paging).await?;

    let heading = if voided { "Voided matches" } else { "Matches" };
    let others = Choice { voided: (!voided).then_some(true), after: None, ..choice.clone() };
    let main = html! {
        div.page-head { div { h1 { (heading) } p { (visit.club.name) " · " (filters.caption()) } } }
        (filters.links())
        @if page.items.is_empty() { p.empty { "No matches here." } } @else {
            (list(visit, &page.items))
        }
        div.actions {
            @if page.next.is_some() {
                a.button href=(Choice { after: page.next, ..choice.clone() }.address()) {
                    "Older matches"
                }
            }
            a.button.for-scorer href=(others.address()) {
                @if voided { "Matches that stand" } @else { "Voided matches" }
            }
        }
    };
    Ok(Page { narrow: true, ..Page::live(format!("{heading} · {}", visit.club.name), main) })
}

pub fn list(visit: &Visit, matches: &[Shown]) -> Markup {
    html! { ul.matches.rows.card { @for shown in matches { (row(visit, shown)) } } }
}

fn row(visit: &Visit, shown: &Shown) -> Markup {
    let address = visit.match_address(shown.of.id);
    let is_decided = shown.sides.iter().any(|side| side.rank > Some(1));
    let is_running = shown.of.outcome.is_none() && !shown.of.voided;
    html! {
        li data-key=(shown.of.id) {
            p.title { a href=(address) { (shown.title()) } (shown.status()) }
            ul.sides {
                @for side in &shown.sides {
                    @let won = is_decided && side.rank == Some(1);
                    li.house.won[won] {
                        @if won { span.unseen { "Won: " } }
                        @if let Some(house) = side.house {
                            (words::crest(house)) span.unseen { (house) ": " }
                        }
                        span { (shown.names(&side.seats)) }
                        @if let Some(score) = side.score { " " b { (words::figure(score)) } }
                    }
                }
            }
            p.when {
                small { (words::day(shown.of.played_on)) }
                (score::assumed_link(visit, &shown.assumed))
                @if is_running { a.button.for-scorer href={ (address) "/table" } { "Keep score" } }
            }
        }
    }
}
