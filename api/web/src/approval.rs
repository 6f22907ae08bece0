//! What the pages say of results that are disputed or not confirmed.

use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{AppResult, Confirmation, MatchFilter, MatchRight, Role, Scope};

use super::choice::Choice;
use super::score::Shown;
use super::visit::Visit;

impl Shown {
    /// False for a token that is nobody's. The style sheet goes by such a token's role.
    pub fn allows(&self, right: MatchRight) -> bool {
        self.of.may.as_ref().is_some_and(|rights| rights.contains(&right))
    }

    pub fn is_unconfirmed(&self) -> bool {
        let is_open = self.of.confirmation.is_some_and(|it| it != Confirmation::Confirmed);
        is_open && self.of.outcome.is_some() && !self.of.voided
    }

    fn is_disputed(&self) -> bool {
        !self.of.disputes.is_empty() && !self.of.voided
    }
}

pub fn marks(shown: &Shown) -> Markup {
    html! {
        @if shown.is_disputed() { " " span.tag.caution { (msg!("approval-mark-disputed")) } }
        @if shown.is_unconfirmed() && shown.of.confirmation == Some(Confirmation::Required) {
            " " span.tag.caution { (msg!("approval-mark-required")) }
        } @else if shown.is_unconfirmed() && !shown.is_disputed() {
            " " span.tag { (msg!("approval-mark-awaited")) }
        }
    }
}

/// Leads whoever has something to say of an open result to the page for that.
pub fn button(visit: &Visit, shown: &Shown) -> Option<Markup> {
    let role = visit.caller.role;
    let words = if shown.is_disputed() && role == Some(Role::Owner) {
        msg!("approval-decide")
    } else if shown.is_unconfirmed()
        && (shown.allows(MatchRight::Confirm) || role >= Some(Role::Scorer))
    {
        msg!("approval-confirm-or-dispute")
    } else {
        return None;
    };
    Some(html! { a.button href={ (visit.match_address(shown.of.id)) "/confirm" } { (words) } })
}

/// For a match's own page.
pub fn section(visit: &Visit, shown: &Shown) -> Markup {
    let of = &shown.of;
    html! {
        @for dispute in of.disputes.iter().filter(|_| !of.voided) {
            div.notice.stack {
                b {
                    @if let Some(player) = &dispute.player { (msg!("approval-disputed-by", name = player.name)) }
                    @else { (msg!("approval-mark-disputed")) }
                }
                @if let Some(reason) = &dispute.reason { p.notes { (reason) } }
            }
        }
        @if let Some(player) = &of.entered_by { p.hint { (msg!("approval-entered-by", name = player.name)) } }
        @if of.confirmation == Some(Confirmation::Confirmed) { p.hint { (named("approval-state", "confirmed")) } }
        @if let Some(button) = button(visit, shown) { div.actions { (button) } }
        @else if shown.allows(MatchRight::Dispute) {
            p { a href={ (visit.match_address(of.id)) "/confirm" } { (msg!("approval-dispute")) } }
        }
    }
}

/// Tells an owner how many disputes wait for a decision.
pub async fn note_for_owner(visit: &Visit) -> AppResult<Markup> {
    if visit.caller.role != Some(Role::Owner) {
        return Ok(html! {});
    }
    let filter = MatchFilter { disputed: Some(true), ..MatchFilter::default() };
    let mut conn = visit.db.connect().await?;
    let count = store::matches::count(&mut conn, visit.club.id, &Scope::default(), &filter).await?;
    let list = Choice { disputed: Some(true), ..Choice::default() };
    Ok(html! {
        @if count > 0 {
            p.assumed { a href={ (visit.address("/matches")) (list.address()) } { (msg!("approval-to-decide", count)) } }
        }
    })
}
