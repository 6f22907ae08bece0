//! Proposes the layout with a row per seat.

use std::collections::HashSet;

use super::header::{Head, listed};
use super::{Proposal, Survey};
use crate::sheet::apply::{label, lists};
use crate::sheet::side_header::SideHeader;
use crate::text::quoted;
use crate::{Layout, Role};

const OPPONENT: &str = "opponent opponentname opp vs versus against gegner avversario przeciwnik";
const OPPONENT_SCORE: &str = "opponentscore opponentsscore opponentpoints oppscore opppoints \
    opppts scoreagainst pointsagainst gegnerpunkte punktegegner";
const RESULT: &str = "result outcome winloss wl wld wlt resultat";
const MATCH_NUMBER: &str = "gamenum matchnum gamenr matchnr playnum playno playnumber playnr \
    gameindex matchindex spielnummer partienummer";
const TABLE: &str = "table tableno tablenumber tisch tavolo stół board pod";
/// These may be a seat's own, so they tell matches apart only where rows share them.
const COUNTER: &str =
    "round runde turno runda heat session group gruppe id no nr number time uhrzeit";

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
    let is_one_name = |cell: &&str| lists::names(cell, true).len() <= 1;
    let opponent =
        called(OPPONENT).filter(|head| head.content.is_text() && !proposal.has(Role::Team));
    match opponent.filter(|head| head.content.sample.iter().all(is_one_name)) {
        Some(head) => {
            proposal.set(head, Role::Opponent);
            called(OPPONENT_SCORE)
                .into_iter()
                .for_each(|head| proposal.set(head, Role::OpponentScore));
        }
        None => choose_tables(survey, &mut proposal),
    }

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

/// A match's number that is not under a `match` header stays out of its key, as it always has,
/// unless its rows lie apart and could not be grouped otherwise.
fn choose_tables(survey: &Survey, proposal: &mut Proposal) {
    /// Each takes a pass over the sheet.
    const MOST_TRIED: usize = 8;
    let (has_id, mut tried) = (proposal.has(Role::Match), 0);
    for head in &survey.heads {
        let is_number =
            !has_id && (head.is_called(MATCH_NUMBER) || proposal.of(head).role == Role::Table);
        let is_possible =
            head.is_called(TABLE) || !has_id && (head.is_called(COUNTER) || head.text == "#");
        if !is_number && !is_possible || tried == MOST_TRIED {
            continue;
        }
        tried += 1;
        let runs = Runs::of(survey, proposal, head);
        if is_number && runs.lie_apart && !proposal.has(Role::Match) {
            proposal.set(head, Role::Match);
        } else if is_number || runs.count > 0 && 10 * runs.lone <= runs.count {
            proposal.set(head, Role::Table);
        }
    }
}

/// The stretches of rows that have one date, game and value in a column. Blanks go on from above.
struct Runs {
    count: usize,
    /// Those of a single row.
    lone: usize,
    /// Whether two have the same date, game and value.
    lie_apart: bool,
}

impl Runs {
    fn of(survey: &Survey, proposal: &Proposal, head: &Head) -> Self {
        let column_of = |role: Role| proposal.reading.columns.iter().position(|it| it.role == role);
        let columns = [column_of(Role::Date), column_of(Role::Game), Some(head.column)];
        let (mut seen, mut current, mut lengths) = (HashSet::new(), [""; 3], Vec::<usize>::new());
        for row in survey.grid.rows_below(survey.header) {
            let above = current;
            for (value, column) in current.iter_mut().zip(columns) {
                *value = column
                    .map(|column| row.get(column))
                    .filter(|it| !it.is_empty())
                    .unwrap_or(value);
            }
            match lengths.last_mut() {
                Some(length) if current == above => *length += 1,
                _ if current[2].is_empty() => {}
                _ => {
                    lengths.push(1);
                    seen.insert((current[0], current[1], label(current[2])));
                }
            }
        }
        let lone = lengths.iter().filter(|length| **length == 1).count();
        // Numbers that start again each round recur too, but in runs of whole matches.
        let lie_apart = seen.len() < lengths.len() && 2 * lone > lengths.len();
        Self { count: lengths.len(), lone, lie_apart }
    }
}
