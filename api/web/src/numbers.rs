//! What the pages say of matches that lack the numbers on their box.

use duelbook_domain::Warning;
use duelbook_messages::msg;
use maud::{Markup, html};
use model::{AppResult, MatchFilter, Paging, ScopeFilter};

use super::choice::Choice;
use super::match_list;
use super::score::{Progress, Shown};
use super::visit::Visit;

/// Says that `count` matches within a scope wait, and leads to the form for the newest one's game.
pub async fn waiting_note(visit: &Visit, scope: &ScopeFilter, count: usize) -> AppResult<Markup> {
    if count == 0 {
        return Ok(html! {});
    }
    let filter = MatchFilter { waiting: Some(true), ..MatchFilter::default() };
    let paging = Paging { limit: Some(1), after: None };
    let newest = match_list::load(visit, scope, &filter, &paging).await?.items.pop();
    let waiting = Choice { waiting: Some(true), ..Choice::default() };
    Ok(html! {
        p.assumed {
            a href={ (visit.address("/matches")) (waiting.address()) } { (msg!("numbers-waiting", count)) }
            @if let Some(Shown { of, .. }) = newest {
                " " a.for-player href={ (visit.address("/numbers?game=")) (of.game) } {
                    (msg!("numbers-enter"))
                }
            }
        }
    })
}

/// The form that asks for what a match lacks. None if it lacks nothing, or does not fit what the
/// club has given, which no form can mend.
pub fn form_address(visit: &Visit, shown: &Shown) -> Option<String> {
    let of = &shown.of;
    let is_unfit = of.warnings.iter().any(|warning| warning.code == Warning::DOES_NOT_FIT);
    let address = || visit.address(&format!("/numbers?game={}&match={}", of.game, of.id));
    (!of.voided && !is_unfit && !missing(shown).is_empty()).then(address)
}

/// Names the numbers that a match's score leaves out.
pub fn missing_note(visit: &Visit, shown: &Shown) -> Markup {
    let missing = missing(shown);
    html! {
        @if !missing.is_empty() {
            p.assumed {
                (msg!("numbers-missing", settings = missing)) " "
                @if let Some(address) = form_address(visit, shown).filter(|_| shown.of.needs.is_empty()) {
                    a.for-player href=(address) { (msg!("numbers-enter")) }
                }
            }
        }
    }
}

fn missing(shown: &Shown) -> Vec<String> {
    shown.of.state.as_ref().map(Progress::of).unwrap_or_default().missing
}
