//! Signs of a misreading that need no words. Each is a question, until the reading is confirmed.

use std::collections::HashMap;

use duelbook_domain::{MAX_SEATS, Placing, Wins, names};
use duelbook_messages::{Message, msg};

use super::cells::Cells;
use super::grouping::Group;
use super::running::{self, MOST_LINES};
use crate::collector::Collector;
use crate::ranking::Decided;
use crate::{Layout, Play, ReadError, Role, Scores, numbers};

type Plays<'f> = [(&'f Play, Decided)];

/// Asks about a sign in that place, or else gives it back as a warning.
pub(super) fn ask(cells: &Cells, place: &Message, sign: Message) -> Result<Message, ReadError> {
    let question = || msg!("read-confirm-doubt", place, detail = sign);
    let warning = cells.sheet.is_confirmed.then(|| sign.clone());
    warning.ok_or_else(|| ReadError::asking_for("reading", question()))
}

/// Looks at the plays from the index `first` on.
pub(super) fn of_plays(
    cells: &Cells,
    first: usize,
    found: &mut Collector,
) -> Result<(), ReadError> {
    let plays: Vec<(&Play, Decided)> = found.plays_from(first).collect();
    let goes_by_highest = |(play, decided): &(&Play, Decided)| {
        let wins = cells.options.titles.get(&names::loose_key(&play.title));
        !decided.by_rank && wins.is_none_or(|wins| *wins == Wins::Highest)
    };
    let was_lowest = cells.sheet.scores_before == Some(Scores::Lowest) && cells.scores.is_none();
    if was_lowest && plays.iter().any(goes_by_highest) {
        return Err(ReadError::asking_for("scores", msg!("read-lowest-won-before")));
    }
    let upset =
        found.won_with_worst_score(first, cells.options).filter(|_| !cells.sheet.is_confirmed);
    if let Some(Play { place, title, .. }) = upset {
        return Err(ReadError::asking_for("reading", msg!("read-confirm-winner", place, title)));
    }
    let place = cells.table.grid.place(msg!("read-place-all-rows"));
    for sign in rows_lie_apart(cells, &plays).into_iter().chain(scores_run_on(cells, &plays)) {
        found.warn(place.clone(), ask(cells, &place, sign)?);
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
    let is_ungrouped = cells.table.layout == Layout::RowPerSeat && !cells.table.has(Role::Match);
    (is_ungrouped && parted.count() >= 2.max(plays.len() / 3)).then(|| msg!("read-rows-lie-apart"))
}

/// With a column per player, the numbers have been looked at before they were read.
fn scores_run_on(cells: &Cells, plays: &Plays) -> Option<Message> {
    let is_open = cells.table.layout != Layout::ColumnPerPlayer && cells.scores.is_none();
    let by_score = plays.iter().take(MOST_LINES).filter(|it| is_open && it.1.is_by_score());
    let scores = by_score.flat_map(|(play, _)| {
        let score = |side: &Placing| Some((play.seats[*side.seats.first()?]?, side.score?.0));
        play.placings.iter().filter_map(score)
    });
    // Six steps of real scores all go up by chance in fewer than one sheet of two hundred.
    let least = 6.max(plays.len().min(MOST_LINES) / 2);
    (running::rises(scores) >= least).then(|| msg!("read-scores-only-grow"))
}

/// A sign that rows which no `match` value ties together are not just one match. `next` follows the
/// group in the sheet.
pub(super) fn of_rows(cells: &Cells, group: &Group, next: Option<&Group>) -> Option<Message> {
    let rows = Some(&group.rows).filter(|it| group.label.is_none() && it.len() <= MAX_SEATS)?;
    let ranks =
        Vec::from_iter(rows.iter().filter_map(|it| numbers::rank(cells.get(*it, Role::Rank))));
    let has_teams = cells.table.has(Role::Team) || cells.table.has(Role::House);
    let doubt = if !has_teams && ranks.windows(2).filter(|it| *it == [1.0, 2.0]).count() > 1 {
        msg!("read-places-start-again")
    } else {
        let (last, next) = (*rows.last()?, next?);
        let is_copy =
            last.cells().eq(next.rows[0].cells()) && !cells.get(last, Role::Score).is_empty();
        let is_rematch = group.people.iter().all(|it| next.people.contains(it));
        msg!("read-row-copied", row = (is_copy && !is_rematch).then_some(next.rows[0].number())?)
    };
    Some(msg!("read-number-the-matches", doubt))
}
