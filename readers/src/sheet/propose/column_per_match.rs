//! Proposes the layout with dates across the top and a row per player.

use super::content::is_date;
use super::header::listed;
use super::{Proposal, Survey};
use crate::text::quoted;
use crate::{Layout, Role};

pub(super) fn propose(survey: &Survey) -> Proposal {
    let mut proposal = survey.start(Layout::ColumnPerMatch);
    let first_date = survey.heads.iter().position(|head| is_date(head.text)).unwrap_or(0);
    let (labels, rest) = survey.heads.split_at(first_date);
    let texts: Vec<_> = labels.iter().filter(|head| head.content.is_text()).collect();
    let named = texts.iter().find(|head| head.claims(Role::Player));
    match (named, &texts[..]) {
        (Some(head), _) => proposal.set(head, Role::Player),
        (None, [head]) if !head.claims(Role::Game) => proposal.set(head, Role::Player),
        _ => proposal.doubt(format!(
            "The dates are across the top, but none of {} is known as the players' names. \
             Name it with `columns=player:HEADER`.",
            listed(survey.header)
        )),
    }
    if let Some(head) = texts.iter().find(|head| head.claims(Role::Game)) {
        proposal.doubt(format!(
            "The dates are across the top, and {} gives each row its own game. \
             Import one game's rows at a time.",
            quoted(head.text)
        ));
    }
    for head in rest {
        if is_date(head.text) {
            proposal.set(head, Role::DateInHeader);
        } else if head.text.is_empty() && head.content.has_number {
            proposal.warn(survey, head, "It holds numbers but has no date, so it is not read.");
        } else if head.is_unknown() && head.content.has_number {
            proposal.warn(survey, head, "Its header is no date, so it is not taken for a match.");
        }
    }
    proposal
}
