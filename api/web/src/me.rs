//! A person's own page: their place, their table, and the results that await their word.

use duelbook_messages::msg;
use maud::{Markup, html};
use model::{AppResult, MatchFilter, MatchRight, Paging, PlayerId, ScopeFilter, Status};
use ops::standings::table;

use super::filters::{Filters, Unsaid};
use super::layout::{self, Page};
use super::score::Shown;
use super::visit::Visit;
use super::{match_list, player_page, tournaments};

/// Of the player's own that nobody has confirmed, newest first.
const MOST_UNCONFIRMED: usize = 50;
const MOST_LISTED: usize = 5;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let Some(id) = visit.caller.player else { return Ok(nobody(visit)) };
    let name = store::players::get(&mut *visit.db.connect().await?, visit.club.id, id).await?.name;
    let filters = Filters::of(visit, Unsaid::CurrentSeason).await?;
    let standings =
        table::standings(&visit.db, &visit.cache, visit.caller, &filters.scope()).await?;
    let tables = tournaments::tables_of(visit, id).await?;

    let unconfirmed = MatchFilter { unconfirmed: Some(true), ..MatchFilter::default() };
    let mut awaiting = own(visit, id, unconfirmed, MOST_UNCONFIRMED).await?;
    awaiting.retain(|shown| shown.awaits_word_of(id));
    let with_status = |status| MatchFilter { status: Some(status), ..MatchFilter::default() };
    let running = own(visit, id, with_status(Status::InProgress), MOST_LISTED).await?;
    let mut recent = own(visit, id, with_status(Status::Finished), MOST_LISTED).await?;
    recent.retain(|shown| !shown.awaits_word_of(id));

    let main = html! {
        div.page-head {
            div { h1 { (name) } p { (visit.club.name) " · " (filters.caption()) } }
            a.button.primary.for-player href=(visit.address("/new")) { (msg!("wall-start-match")) }
        }
        @if standings.rows.iter().any(|row| row.player.id == id) { (player_page::place(&standings, id)) }
        @else { p.hint { (msg!("me-no-place")) } }
        @for table in tables { (table) }
        (section(visit, "awaiting", msg!("me-awaiting"), &awaiting))
        (section(visit, "unfinished", msg!("match-list-unfinished"), &running))
        (section(visit, "recent", msg!("wall-recent"), &recent))
        p.links { a href=(visit.player_address(id)) { (msg!("me-statistics")) } }
        p.for-player {
            button type="button" data-export-player=(id) data-name=(name) { (msg!("privacy-download-mine")) }
        }
    };
    Ok(Page { narrow: true, ..Page::live(format!("{name} · {}", visit.club.name), main) })
}

impl Shown {
    fn awaits_word_of(&self, id: PlayerId) -> bool {
        let mut disputing = self.of.disputes.iter().filter_map(|it| it.player.as_ref());
        let is_own = self.of.entered_by.as_ref().is_some_and(|player| player.id == id);
        self.is_unconfirmed()
            && self.allows(MatchRight::Confirm)
            && !is_own
            && disputing.all(|player| player.id != id)
    }
}

async fn own(
    visit: &Visit,
    id: PlayerId,
    filter: MatchFilter,
    limit: usize,
) -> AppResult<Vec<Shown>> {
    let (filter, limit) = (MatchFilter { player: Some(id), ..filter }, Some(limit));
    let paging = Paging { limit, after: None };
    Ok(match_list::load(visit, &ScopeFilter::default(), &filter, &paging).await?.items)
}

fn section(visit: &Visit, id: &str, heading: duelbook_messages::Message, of: &[Shown]) -> Markup {
    html! {
        @if !of.is_empty() {
            section.stack aria-labelledby=(id) { h2 id=(id) { (heading) } (match_list::list(visit, of)) }
        }
    }
}

/// A browser sends no token with a page's address, so a member gets this first too, unseen.
fn nobody(visit: &Visit) -> Page {
    let main = html! {
        div.stack.for-visitor[visit.caller.role.is_none()] {
            h1 { (msg!("me-heading")) }
            p { (msg!("me-needs-own-code")) }
            p { a.button.primary href=(layout::sign_in_address(&visit.request)) { (msg!("layout-sign-in")) } }
        }
    };
    Page { narrow: true, ..Page::live(msg!("me-heading"), main) }
}
