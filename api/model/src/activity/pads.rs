//! A score pad in words, so that the activity shows what a change has done to it.

use duelbook_domain::games::other::{Pad, Row, Tie};
use duelbook_messages::{Message, msg, named};

/// Each row with how it scores, and then when the game ends.
pub(super) fn parts(pad: &Pad) -> Vec<Message> {
    let mut parts = Vec::from_iter(pad.rows.iter().map(row));
    parts.extend(pad.by_round.then(|| msg!("pad-by-round")));
    parts.extend(pad.ends_at.map(|points| msg!("activity-pad-ends-at", points)));
    parts.extend(pad.rounds.map(|number| msg!("activity-pad-last-round", number)));
    parts
}

fn row(row: &Row) -> Message {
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
    let (name, items) = (row.name.as_str(), Vec::from_iter(ways.into_iter().flatten()));
    if items.is_empty() { Message::verbatim(name) } else { msg!("activity-pad-row", name, items) }
}
