//! One match that may have been read as several.

use std::collections::{BTreeSet, HashMap};

use super::{Doubt, IF_RIGHT};
use crate::ranking::Decided;
use crate::sheet::apply::cells::Cells;
use crate::sheet::words::{is_in, spelling};
use crate::text::quoted;
use crate::{Layout, Play, Role};

/// A sheet that is sorted by player has each row alone.
pub(super) fn rows_that_lie_apart(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    if cells.table.layout != Layout::RowPerSeat || cells.table.has(Role::Match) {
        return None;
    }
    let mut first_alone = HashMap::new();
    let lone = plays.iter().map(|(play, _)| play).filter(|play| play.seats.len() == 1);
    let parted = lone.filter(|play| {
        *first_alone.entry((play.played_on, &play.title)).or_insert(play.seats[0]) != play.seats[0]
    });
    let parted = parted.count();
    (parted >= 2 && 3 * parted >= plays.len()).then(|| Doubt {
        roles: &[],
        option: "reading",
        cause: "Rows of one date and game lie apart, so each is a match of one player. Sort the \
                sheet by date and game, or number its matches in a `match` column."
            .into(),
        advice: IF_RIGHT,
        is_grave: true,
    })
}

/// In a tournament the players change from round to round, and on a score pad they stay. With a
/// column per player, the column of rounds has a warning of its own.
pub(super) fn rounds_as_matches(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    const ROUND: &str = "round roundno roundnumber hand deal runde mano turno runda rozdanie";
    if cells.table.layout == Layout::ColumnPerPlayer {
        return None;
    }
    let (_, header) = cells.table.header.cells().find(|&(column, header)| {
        matches!(cells.table.role_of(column), Role::Table | Role::Ignore)
            && is_in(ROUND, &spelling(header))
    })?;
    let goes_on = |one: &Play, next: &Play| {
        (one.played_on, &one.title) == (next.played_on, &next.title)
            && BTreeSet::from_iter(&one.seats) == BTreeSet::from_iter(&next.seats)
    };
    let repeats = plays.windows(2).filter(|pair| goes_on(pair[0].0, pair[1].0)).count();
    (repeats > 0 && 2 * repeats >= plays.len()).then(|| Doubt {
        roles: &[],
        option: "reading",
        cause: format!(
            "The same players stay together from one {} to the next, and each is read as a match. \
             If they are parts of one match, import its totals instead.",
            quoted(header)
        ),
        advice: "",
        is_grave: false,
    })
}
