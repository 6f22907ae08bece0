//! Proposes the layout with a row per match and a column of scores per player.
//!
//! Any header may be a name, so numbers are a player's only if nothing speaks against that.

mod figures;
mod headers;

use std::collections::HashSet;

use duelbook_domain::names;

use self::figures::Figures;
use super::header::{Head, listed};
use super::{Proposal, Survey};
use crate::sheet::apply::lists;
use crate::sheet::side_header::{Mark, SideHeader};
use crate::sheet::words::{Measure, is_draw, is_total, measure, player_in};
use crate::text::quoted;
use crate::{Layout, Role};

/// Over text, these name a row's player or their opponent.
const PERSON: &str = "person member nickname username competitor opponent gegner";

/// What speaks against a column of numbers being a player's.
enum Suspicion {
    /// Grounds for a refusal.
    Grave(&'static str),
    /// Grounds for a warning, as a player's column may well look so.
    Slight(&'static str),
}

pub(super) fn propose(survey: &Survey) -> Proposal {
    let mut proposal = survey.start(Layout::ColumnPerPlayer);
    survey.choose(&[Role::Winner], &mut proposal);
    let unknown = survey.heads.iter().filter(|head| head.is_unknown() && proposal.is_free(head));
    let (texts, numbers): (Vec<&Head>, Vec<&Head>) =
        unknown.partition(|head| !head.content.has_number && !head.content.is_empty());
    let (measures, mut players): (Vec<&Head>, Vec<&Head>) =
        numbers.into_iter().partition(|head| measure(player_in(head.text)) == Measure::Wholly);
    players.extend(survey.claimants(Role::PlayerInHeader));
    players.iter().for_each(|head| proposal.set(head, Role::PlayerInHeader));

    check_winners(survey, &players, &mut proposal);
    check_layout(survey, &players, &texts, &mut proposal);
    check_players(survey, &players, &mut proposal);
    check_parts(survey, &mut proposal);

    let mut named = HashSet::new();
    if let Some(head) = players.iter().find(|it| !named.insert(names::key(player_in(it.text)))) {
        proposal.doubt(format!(
            "{} has two columns. Send a `reading` that ignores one.",
            quoted(player_in(head.text))
        ));
    }
    let is_pair =
        |head: &&&Head| lists::names(head.text, false).len() > 1 && !is_in_club(survey, head);
    for head in players.iter().filter(is_pair) {
        proposal.warn(survey, head, "It is taken for one player, under that whole name.");
    }
    for head in texts {
        proposal.warn(survey, head, "It holds no scores, so it is not taken for a player.");
    }
    for head in measures.iter().filter(|head| head.content.has_number) {
        proposal.warn(survey, head, "Its header is no name, so it is not taken for a player.");
    }
    for head in survey.heads.iter().filter(|head| head.text.is_empty() && head.content.has_number) {
        if proposal.is_free(head) {
            proposal.warn(survey, head, "It holds numbers but has no header, so it is not read.");
        }
    }
    proposal
}

fn is_in_club(survey: &Survey, head: &Head) -> bool {
    survey.options.has_player(player_in(head.text))
}

/// Doubts each column that may be no player's, unless the caller or the club knows it as one.
fn check_players(survey: &Survey, players: &[&Head], proposal: &mut Proposal) {
    const LEAVE_OUT: &str = "Leave it out with `columns=ignore:HEADER`";
    let figures = Figures::of(survey, players, proposal);
    let is_open = |head: &&&Head| {
        head.mapped.is_none() && !head.content.is_empty() && !is_in_club(survey, head)
    };
    for head in players.iter().filter(is_open) {
        let found = [headers::suspicion(head, players), figures.suspicion(head)];
        match found.into_iter().flatten().min_by_key(|it| matches!(it, Suspicion::Slight(_))) {
            Some(Suspicion::Grave(cause)) => {
                proposal.or_else(head, Role::Ignore);
                proposal.doubt(format!(
                    "{} may be no player: {cause}. {LEAVE_OUT}, \
                     or keep it with `columns=player_in_header:HEADER`.",
                    quoted(head.text)
                ));
            }
            Some(Suspicion::Slight(cause)) => {
                let reason =
                    format!("It is taken for a player, but {cause}. {LEAVE_OUT} if it is none.");
                proposal.warn(survey, head, &reason);
            }
            None => {}
        }
    }
}

/// A score pad has a row for each part of one match, and then their total.
fn check_parts(survey: &Survey, proposal: &mut Proposal) {
    const CAUSE: &str = "so the rows may be parts of one match";
    for head in survey.heads.iter().filter(|it| it.content.sample.iter().any(|it| is_total(it))) {
        if head.is_called("category kategorie categoria kategoria") {
            proposal.doubt(format!(
                "{} has a total, {CAUSE}. Keep one row for each match, with its final scores.",
                quoted(head.text)
            ));
        } else if head.is_called("round runde turno runda hand hole") {
            proposal.warn(
                survey,
                head,
                &format!("It has a total, {CAUSE}. Each is read as a match."),
            );
        }
    }
}

/// The winners must be those whom the headers name.
fn check_winners(survey: &Survey, players: &[&Head], proposal: &mut Proposal) {
    let Some(column) = survey.heads.iter().find(|head| proposal.of(head).role == Role::Winner)
    else {
        return;
    };
    let headers: HashSet<String> =
        players.iter().map(|it| names::key(player_in(it.text))).collect();
    let mut winners = column.content.names();
    winners.retain(|name| !is_draw(name));
    if !winners.is_empty() && winners.is_disjoint(&headers) && column.content.is_text() {
        players.iter().for_each(|head| proposal.set(head, Role::Ignore));
        proposal.doubt(format!(
            "{} names the winner, but the sheet never names the loser or the other players, so it \
             holds no matches. If one of {} does, say so as in `columns=loser:HEADER`.",
            quoted(column.text),
            listed(survey.header)
        ));
    }
}

/// Doubts the whole layout where the players seem to be in the cells.
fn check_layout(survey: &Survey, players: &[&Head], texts: &[&Head], proposal: &mut Proposal) {
    let of_seat = [Role::Score, Role::Rank, Role::Team, Role::House];
    let is_side_score = |head: &Head| {
        let side = SideHeader::parse(head.text).filter(|it| it.says_score && it.mark.is_some());
        let is_numbered = side.is_some_and(|it| matches!(it.mark, Some(Mark::Number(_))));
        is_numbered && !texts.is_empty()
            || side.is_some()
                && measure(player_in(head.text)) == Measure::Wholly
                && proposal.is_free(head)
    };
    let pools: Vec<_> = texts.iter().take(20).map(|head| head.content.names()).collect();
    let headers: HashSet<String> =
        players.iter().map(|it| names::key(player_in(it.text))).collect();
    let share_names = pools.iter().enumerate().any(|(index, pool)| {
        let others = texts.iter().take(index).filter(|head| !head.content.is_flags());
        pool.len() > 2
            && pool.is_disjoint(&headers)
            && others.into_iter().any(|head| head.content.is_among(pool))
    });
    // A table of players and games has no dates, and the names in its first column.
    let labels_rows = |head: &Head| head.text.is_empty() && head.content.is_text();
    let may_be_other = texts.iter().any(|head| head.is_called(PERSON))
        || !proposal.has(Role::Date) && survey.heads.first().is_some_and(labels_rows)
        || of_seat.iter().any(|role| survey.claimants(*role).next().is_some())
        || players.is_empty()
        || share_names
        || survey.heads.iter().any(is_side_score)
        || texts.iter().any(|head| players.len() == 1 || is_like_seats(survey, proposal, head));
    let is_confirmed = players.iter().any(|head| head.mapped.is_some());
    if may_be_other && !is_confirmed {
        proposal.doubt(format!(
            "None of {} is known as the player. Send a `reading`, or name the columns: for a row \
             per seat as in `columns=player:HEADER`, for names in the cells as in \
             `columns=player_1:HEADER,score_1:HEADER,player_2:HEADER,score_2:HEADER`, or for a \
             column of scores per player as in `columns=player_in_header:HEADER`.",
            listed(survey.header)
        ));
        offer_names_in_cells(players, texts, proposal);
    }
}

/// Puts first the reading that takes the columns of text for names.
fn offer_names_in_cells(numbers: &[&Head], texts: &[&Head], proposal: &mut Proposal) {
    if texts.is_empty() {
        return;
    }
    proposal.others.push(proposal.reading.clone());
    numbers.iter().for_each(|head| proposal.set(head, Role::Ignore));
    if let [names] = texts {
        proposal.reading.layout = Layout::RowPerSeat;
        proposal.set(names, Role::Player);
        numbers.iter().take(1).for_each(|head| proposal.set(head, Role::Score));
        return;
    }
    proposal.reading.layout = Layout::RowPerMatch;
    for (side, names) in (1..=8).zip(texts) {
        proposal.set(names, Role::Player.of_side(side));
        if numbers.len() == texts.len() {
            proposal.set(numbers[usize::from(side) - 1], Role::Score.of_side(side));
        }
    }
}

/// Whether most rows share their date and game with the row above, but not this column's text.
fn is_like_seats(survey: &Survey, proposal: &Proposal, head: &Head) -> bool {
    let is_occasion = |it: &&Head| matches!(proposal.of(it).role, Role::Date | Role::Game);
    let occasion: Vec<usize> =
        survey.heads.iter().filter(is_occasion).map(|it| it.column).collect();
    let rows = survey.grid.rows_below(survey.header);
    let seat_mates = rows.clone().zip(rows.clone().skip(1)).filter(|(above, row)| {
        occasion.iter().all(|column| above.get(*column) == row.get(*column))
            && above.get(head.column) != row.get(head.column)
    });
    rows.clone().all(|row| !row.get(head.column).is_empty())
        && 2 * seat_mates.count() >= rows.count()
}
