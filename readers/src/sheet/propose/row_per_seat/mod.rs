//! Proposes the layout with a row per seat.

mod checks;
mod opponents;
mod tables;

use super::header::{Head, listed};
use super::{Proposal, Survey};
use crate::sheet::side_header::SideHeader;
use crate::text::quoted;
use crate::{Layout, Role};

const RESULT: &str = "result outcome winloss wl wld wlt resultat";

pub(super) fn propose(survey: &Survey) -> Proposal {
    let mut proposal = survey.start(Layout::RowPerSeat);
    let of_seat = [Role::Player, Role::Score, Role::Rank, Role::Winner, Role::Team, Role::House];
    survey.choose(&of_seat, &mut proposal);
    let results = [Role::Score, Role::Rank, Role::Winner];
    let called = |words| survey.heads.iter().find(|head| head.is_called(words));

    let has_result = results.iter().any(|role| proposal.has(*role));
    let flags =
        called(RESULT).filter(|head| head.content.is_flags() && !proposal.has(Role::Winner));
    if let Some(head) = flags.filter(|head| !has_result || !head.content.is_numbers()) {
        proposal.set(head, Role::Winner);
    }
    opponents::choose(survey, &mut proposal);
    checks::league_table(survey, &mut proposal);
    checks::evenings(survey, &mut proposal);
    checks::surnames(survey, &mut proposal);
    checks::partners(survey, &mut proposal);
    checks::total(survey, &mut proposal);

    let is_bare = survey.heads.iter().all(|head| !proposal.is_free(head) || head.text.is_empty());
    if !is_bare && !results.iter().any(|role| proposal.has(*role)) {
        proposal.doubt(format!(
            "None of {} is known as a score, rank or winner. Name it, as in `columns=score:HEADER`.",
            listed(survey.header)
        ));
    }
    let mapped = survey.claimants(Role::Player).filter(|head| head.mapped.is_some());
    for head in
        mapped.filter(|head| SideHeader::parse(head.text).is_some_and(|it| it.outcome.is_some()))
    {
        proposal.doubt(format!(
            "{} names one side of a match, so it cannot be the `player` of a row per seat.",
            quoted(head.text)
        ));
    }
    proposal
}

fn chosen<'s, 'g>(survey: &'s Survey<'g>, proposal: &Proposal, role: Role) -> Option<&'s Head<'g>> {
    survey.heads.iter().find(|head| proposal.of(head).role == role)
}
