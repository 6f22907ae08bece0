//! Signs that a sheet was misread, which show only in the plays that its reading gave.

mod matches;
mod people;
mod results;

use super::cells::Cells;
use crate::collector::Collector;
use crate::ranking::Decided;
use crate::{Play, ReadError, Role};

/// Fewer plays than this show a pattern by chance.
const ENOUGH: usize = 3;
pub(super) const IF_RIGHT: &str = " If it is right as it is, confirm the `reading`.";

struct Doubt {
    /// The columns that it is about. A caller who has named one has settled it.
    roles: &'static [Role],
    option: &'static str,
    cause: String,
    /// What only a refusal adds to that.
    advice: &'static str,
    /// Whether it is grounds for a refusal, and not just for a warning.
    is_grave: bool,
}

/// Looks at the plays from the index `first` on. What would refuse a proposed reading is only a
/// warning about the caller's own.
pub(super) fn check(cells: &Cells, first: usize, found: &mut Collector) -> Result<(), ReadError> {
    let plays: Vec<(&Play, Decided)> = found.plays_from(first).collect();
    let names = people::names_in(&plays, found);
    let doubts = [
        results::ranks_against_scores(cells, &plays),
        results::places_as_scores(cells, &plays),
        matches::rows_that_lie_apart(cells, &plays),
        matches::rounds_as_matches(cells, &plays),
        people::notes_in_names(cells, &names),
        people::teams_as_players(cells, &names),
        people::details_as_players(cells, &names),
        results::low_wins(cells, &plays),
        results::totals_as_scores(cells, &plays),
        results::unread_handicap(cells, &plays),
        people::stand_ins(cells, &names),
    ];
    let options = cells.options;
    for Doubt { roles, option, cause, advice, is_grave } in doubts.into_iter().flatten() {
        let is_named = options.columns.0.iter().any(|(meaning, _)| roles.contains(&meaning.role));
        if is_grave && !is_named && options.readings.is_empty() {
            return Err(ReadError::asking_for(option, cause + advice));
        }
        found.warn(cells.table.grid.place("all rows"), cause);
    }
    Ok(())
}
