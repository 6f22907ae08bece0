//! Signs of a misreading that need no words, and show only in the plays that a reading gave.

use std::collections::HashMap;

use duelbook_domain::{Placing, Wins, names};
use duelbook_messages::{Message, msg};

use super::cells::Cells;
use super::running::{Growth, Line, MOST_LINES};
use crate::collector::Collector;
use crate::ranking::Decided;
use crate::sheet::settle::Standing;
use crate::{Layout, Play, ReadError, Role, Scores};

type Plays<'f> = [(&'f Play, Decided)];

/// Looks at the plays from the index `first` on. What refuses a sheet that only its headers settled
/// is a warning for a reading that was confirmed.
pub(super) fn of_plays(
    cells: &Cells,
    first: usize,
    found: &mut Collector,
) -> Result<(), ReadError> {
    let Standing { scores_before: said, is_export, .. } = *cells.sheet;
    let plays: Vec<(&Play, Decided)> = found.plays_from(first).filter(|_| !is_export).collect();
    let goes_by_highest = |(play, decided): &(&Play, Decided)| {
        let wins = cells.options.titles.get(&names::loose_key(&play.title));
        !decided.by_rank && wins.is_none_or(|wins| *wins == Wins::Highest)
    };
    if said == Some(Scores::Lowest) && cells.scores.is_none() && plays.iter().any(goes_by_highest) {
        return Err(ReadError::asking_for("scores", msg!("read-lowest-won-before")));
    }
    let lie_apart = rows_lie_apart(cells, &plays);
    if let Some(cause) = lie_apart.clone().filter(|_| !cells.sheet.is_confirmed()) {
        return Err(ReadError::asking_for("reading", cause));
    }
    let runs_on = scores_run_on(cells, &plays).then(|| msg!("read-scores-only-grow"));
    for cause in lie_apart.into_iter().chain(runs_on) {
        found.warn(cells.table.grid.place(msg!("read-place-all-rows")), cause);
    }
    Ok(())
}

/// A sheet that is sorted by player has each row alone.
fn rows_lie_apart(cells: &Cells, plays: &Plays) -> Option<Message> {
    let mut first_alone = HashMap::new();
    let lone = plays.iter().map(|(play, _)| play).filter(|play| play.seats.len() == 1);
    let parted = lone.filter(|play| {
        *first_alone.entry((play.played_on, &play.title)).or_insert(play.seats[0]) != play.seats[0]
    });
    let parted = parted.count();
    let is_ungrouped = cells.table.layout == Layout::RowPerSeat && !cells.table.has(Role::Match);
    (is_ungrouped && parted >= 2 && 3 * parted >= plays.len()).then(|| msg!("read-rows-lie-apart"))
}

/// With a column per player, the numbers have been looked at before they were read.
fn scores_run_on(cells: &Cells, plays: &Plays) -> bool {
    let is_open = cells.table.layout != Layout::ColumnPerPlayer && cells.scores.is_none();
    let by_score = plays.iter().filter(|(_, decided)| is_open && decided.is_by_score());
    let lines = by_score.take(MOST_LINES).map(|(play, _)| {
        let number = |side: &Placing| Some((play.seats[*side.seats.first()?]?, side.score?.0));
        Line { day: 0, game: "", numbers: play.placings.iter().filter_map(number).collect() }
    });
    Growth::of([&lines.collect::<Vec<_>>()[..]]).is_steady()
}
