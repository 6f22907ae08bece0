//! Signs of a misreading that need no words, and show only in the plays that a reading gave.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use duelbook_domain::{Placing, Wins, names};
use duelbook_messages::{Message, msg};

use super::cells::Cells;
use super::lists;
use super::running::{self, Line, MOST_LINES};
use crate::collector::Collector;
use crate::ranking::Decided;
use crate::text::{quoted, shortened};
use crate::{Layout, Play, ReadError, Role, Scores};

type Plays<'f> = [(&'f Play, Decided)];

/// Looks at the plays from the index `first` on. `said` is what the club said before of the numbers
/// under these headers. What refuses a sheet that only its headers settled is a warning for a
/// reading that was confirmed.
pub(super) fn of_plays(
    cells: &Cells,
    said: Option<Scores>,
    first: usize,
    found: &mut Collector,
) -> Result<(), ReadError> {
    let plays: Vec<(&Play, Decided)> =
        found.plays_from(first).filter(|_| !cells.is_export).collect();
    let goes_by_highest = |(play, decided): &(&Play, Decided)| {
        let wins = cells.options.titles.get(&names::loose_key(&play.title));
        !decided.by_rank && wins.is_none_or(|wins| *wins == Wins::Highest)
    };
    if said == Some(Scores::Lowest) && cells.scores.is_none() && plays.iter().any(goes_by_highest) {
        let detail = msg!("read-lowest-won-before");
        return Err(ReadError::asking_for("scores", detail));
    }
    let unlike_scores = scores_are_something_else(cells, &plays);
    let signs = [rows_lie_apart(cells, &plays), names_are_no_people(cells, &plays, found)];
    for cause in signs.into_iter().flatten() {
        if !cells.is_confirmed {
            return Err(ReadError::asking_for("reading", cause));
        }
        found.warn(cells.table.grid.place(msg!("read-place-all-rows")), cause);
    }
    if let Some(cause) = unlike_scores {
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

/// "Ann (80)" and "Ann (Birds)" would be two players, and "Ann Ben" and "Cy Ann" would be two more.
/// Whole names share words too, but few have one that comes first in one name and last in another.
fn names_are_no_people(cells: &Cells, plays: &Plays, found: &Collector) -> Option<Message> {
    let seated = plays.iter().flat_map(|(play, _)| play.seats.iter().flatten().copied());
    let all = seated.collect::<BTreeSet<_>>().into_iter().map(|person| found.name_of(person));
    let is_new =
        |name: &&str| cells.table.layout == Layout::RowPerMatch && !cells.options.has_player(name);
    let mut by_stem: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    let (mut pairs, mut uses) = (Vec::new(), HashMap::<&str, usize>::new());
    for name in all.filter(is_new) {
        by_stem.entry(names::key(lists::without_note(name))).or_default().push(name);
        if let Some((one, other)) = name.split_once([' ', '-', '_']) {
            pairs.push((name, one, other));
            [one, other].into_iter().for_each(|part| *uses.entry(part).or_default() += 1);
        }
    }
    let noted: Vec<_> = by_stem.values().filter(|names| names.len() > 1).collect();
    if noted.len() >= 2 && 2 * noted.len() >= by_stem.len() {
        let (one, other) = (quoted(noted[0][0]), quoted(noted[0][1]));
        return Some(msg!("read-name-with-note", one, other));
    }
    let firsts: BTreeSet<&str> = pairs.iter().map(|(_, one, _)| *one).collect();
    let crossed = pairs.iter().filter(|(_, one, other)| uses[one] > 1 && firsts.contains(other));
    let (name, ..) = crossed.clone().next()?;
    (crossed.count() >= 3.max(by_stem.len() / 3))
        .then(|| msg!("read-name-like-team", name = shortened(name)))
}

/// With a column per player, the numbers have been looked at before they were read.
fn scores_are_something_else(cells: &Cells, plays: &Plays) -> Option<Message> {
    let is_open = cells.table.layout != Layout::ColumnPerPlayer && cells.scores.is_none();
    let by_score = plays.iter().filter(|(_, decided)| is_open && decided.is_by_score());
    let lines = by_score.take(MOST_LINES).map(|(play, _)| {
        let number = |side: &Placing| Some((play.seats[*side.seats.first()?]?, side.score?.0));
        Line { day: 0, game: "", numbers: play.placings.iter().filter_map(number).collect() }
    });
    let lines: Vec<Line> = lines.collect();
    let is_ranking = |Line { numbers, .. }: &&Line| {
        numbers.len() > 2
            && (1..=numbers.len()).all(|at| numbers.iter().any(|it| it.1 == at as f64))
    };
    if lines.iter().filter(is_ranking).count() >= 3.max(lines.len() / 2 + 1) {
        return Some(msg!("read-perhaps-places"));
    }
    running::grow_steadily(&lines).then_some(msg!("read-scores-only-grow"))
}
