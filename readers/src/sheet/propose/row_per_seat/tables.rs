//! The columns that tell one day's matches apart.

use std::collections::HashSet;

use crate::Role;
use crate::sheet::apply::label;
use crate::sheet::propose::header::Head;
use crate::sheet::propose::{Proposal, Survey};
use crate::sheet::words::{is_in, tokens};

const MATCH_NUMBER: &str = "gamenum matchnum gamenr matchnr playnum playno playnumber playnr \
    gameindex matchindex spielnummer partienummer";
const TABLE: &str = "table tableno tablenumber tisch tavolo stół board pod";
/// These may be a seat's own, so they tell matches apart only where rows share them.
const COUNTER: &str =
    "round runde turno runda heat session group gruppe id no nr number time uhrzeit";

/// A match's number that is not under a `match` header stays out of its key, as it always has,
/// unless its rows lie apart and could not be grouped otherwise.
pub(super) fn choose(survey: &Survey, proposal: &mut Proposal) {
    /// Each takes a pass over the sheet.
    const MOST_TRIED: usize = 8;
    let (has_id, mut tried) = (proposal.has(Role::Match), 0);
    for head in &survey.heads {
        let is_number =
            !has_id && (head.is_called(MATCH_NUMBER) || proposal.of(head).role == Role::Table);
        let is_possible = head.is_called(TABLE)
            || !has_id && (head.is_called(COUNTER) || head.text == "#" || is_code(head));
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

/// As `session_id` and `Game code` are.
fn is_code(head: &Head) -> bool {
    let is_called = matches!(&tokens(head.text)[..], [thing, code]
        if is_in("game match play session round table heat", thing)
            && is_in("id code key ref no nr num number", code));
    is_called && head.is_unknown()
}

/// The stretches of rows that have one date, game and value in a column. Blanks go on from above.
pub(super) struct Runs {
    pub count: usize,
    /// Those of a single row.
    pub lone: usize,
    /// Whether two have the same date, game and value.
    lie_apart: bool,
}

impl Runs {
    pub(super) fn of(survey: &Survey, proposal: &Proposal, head: &Head) -> Self {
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
