//! Lists of matches, and the page of them all.

use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{AppResult, MatchFilter, MatchRight, Paging, ScopeFilter};

use super::choice::Choice;
use super::filters::{Filters, Unsaid};
use super::layout::Page;
use super::match_filters::MatchFilters;
use super::score::{self, Shown};
use super::visit::Visit;
use super::words;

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
    let narrowed = MatchFilters::of(visit, &filters).await?;
    let (choice, MatchFilters { scope, filter, .. }) = (&filters.choice, &narrowed);
    let paging = Paging { limit: Some(PAGE_LENGTH), after: choice.after.clone() };
    let page = load(visit, scope, filter, &paging).await?;
    let newer = {
        let mut conn = visit.db.connect().await?;
        let scope = store::matches::scope::resolve(&mut conn, visit.club.id, scope).await?;
        store::matches::page_before(&mut conn, visit.club.id, &scope, filter, &paging).await?
    };

    let (voided, unfinished) = (filter.voided.is_some(), filter.status.is_some());
    let waiting = filter.waiting.is_some();
    let (disputed, unconfirmed) = (filter.disputed.is_some(), filter.unconfirmed.is_some());
    let heading = match (voided, waiting, unfinished) {
        _ if disputed => msg!("approval-list-disputed"),
        _ if unconfirmed => msg!("approval-list-unconfirmed"),
        (true, ..) => msg!("match-list-voided"),
        (_, true, _) => msg!("match-list-waiting"),
        (.., true) => msg!("match-list-unfinished"),
        _ => msg!("match-list-heading"),
    };
    let from = |after| Choice { after, ..choice.clone() }.address();
    let all = Choice {
        voided: None,
        unfinished: None,
        waiting: None,
        disputed: None,
        unconfirmed: None,
        after: None,
        ..choice.clone()
    };
    let pager = html! {
        @if let Some(newer) = newer { a.button href=(from(newer.after)) { (msg!("match-list-newer")) } }
        @if page.next.is_some() { a.button href=(from(page.next.clone())) { (msg!("match-list-older")) } }
    };
    let main = html! {
        div.page-head { div { h1 { (heading) } p { (visit.club.name) " · " (filters.caption()) } } }
        (filters.links())
        (narrowed.links())
        @if choice.after.is_some() { div.actions { (pager) } }
        @if page.items.is_empty() { p.empty { (msg!("match-list-empty")) } } @else {
            (list(visit, &page.items))
        }
        div.actions { (pager) }
        p.links {
            @if voided || unfinished || waiting || disputed || unconfirmed { a href=(all.address()) { (msg!("match-list-all")) } } @else {
                a href=(Choice { unfinished: Some(true), ..all.clone() }.address()) {
                    (msg!("match-list-unfinished"))
                }
                a href=(Choice { waiting: Some(true), ..all.clone() }.address()) {
                    (msg!("match-list-waiting"))
                }
                a href=(Choice { disputed: Some(true), ..all.clone() }.address()) {
                    (msg!("approval-list-disputed"))
                }
                a href=(Choice { unconfirmed: Some(true), ..all.clone() }.address()) {
                    (msg!("approval-list-unconfirmed"))
                }
                a.for-player href=(Choice { voided: Some(true), ..all.clone() }.address()) {
                    (msg!("match-list-voided"))
                }
            }
        }
    };
    Ok(Page { narrow: true, ..Page::live(format!("{heading} · {}", visit.club.name), main) })
}

pub fn list(visit: &Visit, matches: &[Shown]) -> Markup {
    html! { ul.matches.rows.card { (rows(visit, matches)) } }
}

pub fn rows(visit: &Visit, matches: &[Shown]) -> Markup {
    html! { @for shown in matches { (row(visit, shown)) } }
}

fn row(visit: &Visit, shown: &Shown) -> Markup {
    let address = visit.match_address(shown.of.id);
    let is_decided = shown.sides.iter().any(|side| side.rank > Some(1));
    let is_running = shown.of.outcome.is_none() && !shown.of.voided;
    let waits = !shown.of.needs.is_empty();
    let next_step = if waits { msg!("numbers-give") } else { msg!("match-page-keep-score") };
    html! {
        li data-key=(shown.of.id) {
            p.title { a href=(address) { (shown.title()) } (shown.status()) }
            ul.sides {
                @for side in &shown.sides {
                    @let won = is_decided && side.rank == Some(1);
                    li.house.won[won] {
                        @if won { span.unseen { (msg!("match-list-won")) " " } }
                        @if let Some(house) = side.house {
                            (words::crest(house)) span.unseen { (named("house", house)) ": " }
                        }
                        span { (shown.names(&side.seats)) }
                        @if let Some(score) = side.score.filter(|_| !waits) {
                            " " b { (words::figure(score)) }
                        }
                    }
                }
            }
            p.when {
                small { (words::day(shown.of.played_on)) }
                (score::assumed_link(visit, &shown.assumed))
                @if is_running {
                    @let is_own = shown.allows(MatchRight::KeepScore) || waits && visit.is_among(shown.of.players.iter().flatten());
                    a.button.for-scorer[!is_own] href={ (address) "/table" } { (next_step) }
                }
                @if let Some(button) = super::approval::button(visit, shown) { (button) }
            }
        }
    }
}
