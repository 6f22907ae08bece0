//! A score pad in words, so that the activity shows what a change has done to it.

use duelbook_domain::games::other::{Pad, Row, Tie};
use duelbook_messages::{Message, msg, named};

/// They are typed text, which anonymising must find, and so stand apart from [`scoring`].
pub(super) fn row_names(pad: &Pad) -> String {
    Vec::from_iter(pad.rows.iter().map(|row| row.name.as_str())).join(", ")
}

/// How each row scores that is not plain points, and then when the game ends.
pub(super) fn scoring(pad: &Pad) -> Vec<Message> {
    let mut parts = Vec::from_iter(pad.rows.iter().zip(1..).filter_map(row));
    parts.extend(pad.by_round.then(|| msg!("pad-by-round")));
    parts.extend(pad.ends_at.map(|points| msg!("activity-pad-ends-at", points)));
    parts.extend(pad.rounds.map(|number| msg!("activity-pad-last-round", number)));
    parts
}

fn row((row, number): (&Row, usize)) -> Option<Message> {
    let tie = row.tie.map(|tie| match tie {
        Tie::Nobody => "nobody",
        Tie::Everyone => "everyone",
        Tie::Shared => "shared",
        Tie::SharedUp => "shared_up",
    });
    let ways = [
        row.each.map(|points| msg!("pad-row-each", points)),
        row.table.clone().map(|entries| msg!("pad-row-by-table", entries)),
        row.most.map(|points| msg!("pad-row-most", points)),
        row.fewest.map(|points| msg!("pad-row-fewest", points)),
        tie.map(|tie| named("pad-tie", tie)),
        row.tie_break.then(|| msg!("pad-row-tie-break")),
    ];
    let items = Vec::from_iter(ways.into_iter().flatten());
    (!items.is_empty()).then(|| msg!("activity-pad-row", number, items))
}
