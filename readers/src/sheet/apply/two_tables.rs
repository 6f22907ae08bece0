//! Signs that rows which no `match` value ties together are more than one match.

use duelbook_domain::MAX_SEATS;
use duelbook_messages::{Message, msg};

use super::cells::Cells;
use super::grouping::Group;
use crate::sheet::grid::Row;
use crate::text::yes_or_no;
use crate::{Role, numbers};

/// The sign, and whether it is grave: one that teams or ties cannot explain. `next` follows the
/// group in the sheet.
pub(super) fn sign(cells: &Cells, group: &Group, next: Option<&Group>) -> Option<(Message, bool)> {
    let rows = &group.rows[..];
    if group.label.is_some() || rows.len() > MAX_SEATS {
        return None;
    }
    let score = |row: &Row| cells.score(cells.get(*row, Role::Score)).ok().flatten();
    let rank = |row: &Row| numbers::rank(cells.get(*row, Role::Rank));
    let blocks = rows.chunk_by(|above, row| above.number() + 1 == row.number());
    let ranks: Vec<f64> = rows.iter().filter_map(rank).collect();
    let has_won = |row: &&Row| {
        rank(row) == Some(1.0) || yes_or_no(cells.get(**row, Role::Winner)) == Some(true)
    };
    let winning: Vec<f64> = rows.iter().filter(has_won).filter_map(score).collect();
    let winners_differ = winning.iter().any(|it| *it != winning[0]);
    let times = |places: &[f64]| ranks.windows(places.len()).filter(|it| *it == places).count();
    let is_teamless = !cells.table.has(Role::Team) && !cells.table.has(Role::House);
    let (cause, is_grave) = if blocks.clone().filter(|block| block.len() > 1).count() > 1 {
        let is_contest = |block: &[Row]| {
            block.iter().any(|row| (score(row), rank(row)) != (score(&block[0]), rank(&block[0])))
        };
        let is_one_ranking = times(&[1.0]) == 1;
        let is_grave = is_teamless && !is_one_ranking && blocks.clone().all(is_contest);
        (msg!("read-rows-parted"), is_grave)
    } else if is_teamless && times(&[1.0, 2.0]) > 1 {
        let cause = msg!("read-places-start-again");
        (cause, winners_differ || times(&[1.0, 2.0, 3.0]) > 0)
    } else {
        (msg!("read-row-copied", row = copied_row(cells, group, next?)?), false)
    };
    Some((msg!("read-number-the-matches", doubt = cause), is_grave))
}

/// The number of the next group's first row, if that only repeats a scored seat of this one.
fn copied_row(cells: &Cells, group: &Group, next: &Group) -> Option<u32> {
    let (last, first) = group.rows.last().zip(next.rows.first())?;
    let is_copy = last.cells().eq(first.cells()) && !cells.get(*last, Role::Score).is_empty();
    (is_copy && group.people.iter().any(|it| !next.people.contains(it))).then_some(first.number())
}
