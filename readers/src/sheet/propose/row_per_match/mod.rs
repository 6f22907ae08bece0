//! Proposes the layout with a row per match and the players' names in the cells.

mod names;
mod results;

use std::collections::HashSet;

use duelbook_domain::names::key;

use super::header::{Head, listed};
use super::{Proposal, Survey};
use crate::sheet::side_header::{Mark, Outcome, SideHeader};
use crate::sheet::words::{is_in, player_in, tokens};
use crate::text::quoted;
use crate::{Layout, Meaning, Role};

/// Words of columns that hold a member's name without seating them.
const BYSTANDER: &str = "by host hosted referee judge scorer scorekeeper reporter owner chooser \
    picker picked dealer first start starting starter started mvp location venue where name";

/// Over text, these hold more players, even if no other column has their names.
const MORE_PLAYERS: &str = "last lastplace letzter letzterplatz ultimo ostatni woodenspoon others \
    otherplayers alsoplayed alsoplaying rest partner teammate";

/// None unless the sheet names two sides or more in a row.
pub(super) fn propose(survey: &Survey) -> Option<Proposal> {
    let mut sides = Sides::find(survey)?;
    sides.choose_details();
    sides.choose_results();
    sides.check_seats();
    let Sides { mut proposal, .. } = sides;
    let names_seat = |head: &&Head| {
        let role = head.mapped.unwrap_or(proposal.of(head)).role;
        let is_seat = matches!(role, Role::Player | Role::Players | Role::Place | Role::Loser);
        is_seat || role == Role::Winner && proposal.has(Role::Loser)
    };
    let pool: HashSet<String> =
        survey.heads.iter().filter(names_seat).flat_map(|head| head.content.names()).collect();
    // Beside a column of scores per player, columns of names only repeat what those say.
    let has_own_column =
        |head: &&Head| head.content.is_numbers() && pool.contains(&key(player_in(head.text)));
    if survey.heads.iter().filter(has_own_column).count() >= 2 {
        return None;
    }
    for head in &survey.heads {
        let is_bystander = || tokens(head.text).iter().any(|word| is_in(BYSTANDER, word));
        let is_seat = |it: SideHeader| {
            it.says_player
                && !(it.says_team || it.says_house || it.says_rank || it.says_score)
                && it.outcome.is_none()
        };
        let has_names = head.content.is_among(&pool)
            || head.content.is_text() && SideHeader::parse(head.text).is_some_and(is_seat)
            || head.content.is_text() && !head.content.is_flags() && head.is_called(MORE_PLAYERS);
        if proposal.is_free(head) && has_names && !is_bystander() && head.is_unknown() {
            proposal.doubt(format!(
                "{} holds players' names too. Say what it is, as in `columns=player_3:HEADER`, \
                 or leave it out with `columns=ignore:HEADER`.",
                quoted(head.text)
            ));
        }
    }
    let is_mapped = |head: &Head| head.claims(Role::Player) && head.mapped.is_some();
    if survey.heads.iter().any(is_mapped) {
        proposal.doubt(format!(
            "Each row of {} holds a whole match, so no column is the `player` of a row per seat. \
             Leave that out of `columns`, or number the sides, as in `columns=player_1:HEADER`.",
            listed(survey.header)
        ));
    }
    Some(proposal)
}

/// What a header may say to tie its column to a side.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Tie {
    Mark(Mark),
    Outcome(Outcome),
    /// It says nothing. Its columns are told by their order.
    Order,
}

struct Sides<'s, 'g> {
    survey: &'s Survey<'g>,
    proposal: Proposal,
    /// The columns whose headers speak of a side.
    marked: Vec<(&'s Head<'g>, SideHeader)>,
    /// In the order of the sheet, each with the meaning of its score.
    sides: Vec<(Tie, Meaning)>,
}

impl<'s, 'g> Sides<'s, 'g> {
    fn find(survey: &'s Survey<'g>) -> Option<Self> {
        let proposal = survey.start(Layout::RowPerMatch);
        let free = survey.heads.iter().filter(|head| proposal.is_free(head));
        let marked = free.filter_map(|head| Some((head, SideHeader::parse(head.text)?))).collect();
        let mut found = Self { survey, proposal, marked, sides: Vec::new() };

        let mapped = || survey.heads.iter().filter_map(|head| head.mapped);
        let is_told =
            mapped().any(|it| it.side.is_some() || matches!(it.role, Role::Loser | Role::Players));
        // With a player and their result in each row, other names are details of a seat.
        let has_seats = survey.claimants(Role::Player).any(|head| !head.content.is_empty())
            && [Role::Score, Role::Rank]
                .iter()
                .any(|role| survey.claimants(*role).next().is_some());
        let has_names = found.choose_seats(has_seats) || found.choose_list(has_seats);
        let has_order = (has_names || !has_seats) && found.choose_finishers(has_names);
        (is_told || has_names || has_order).then_some(found)
    }
}
