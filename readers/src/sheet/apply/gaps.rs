//! Gaps that may part two tables of one evening, where nothing else in a row per seat does. A gap is
//! an empty row, a total or the header again.

use duelbook_domain::{MAX_SEATS, names};

use super::Table;
use crate::sheet::grid::Row;
use crate::sheet::words::is_total;
use crate::{EmptyRows, Layout, Role, numbers};

/// The number of the row below each such gap, in order, with what the gap most likely means.
pub(in crate::sheet) fn in_doubt(table: &Table) -> Vec<(u32, EmptyRows)> {
    if table.layout != Layout::RowPerSeat || table.has(Role::Opponent) {
        return Vec::new();
    }
    let is_sum = |row: &Row| row.cells().take(3).any(|(_, cell)| is_total(cell));
    let rows = Vec::from_iter(table.rows().filter(|row| !is_sum(row)));
    let (mut gaps, mut block_above, mut start) = (Vec::new(), &rows[..0], 0);
    for block in blocks(&rows) {
        if goes_on(table, &rows[..start], block[0]) {
            gaps.extend(doubt(table, block_above, block).map(|likely| (block[0].number(), likely)));
        }
        (block_above, start) = (block, start + block.len());
    }
    gaps
}

/// The rows between gaps. One row is no table, so it goes with the lone rows beside it, or else with
/// the block above.
fn blocks<'r, 'g>(rows: &'r [Row<'g>]) -> Vec<&'r [Row<'g>]> {
    let runs = rows.chunk_by(|above, row| above.number() + 1 == row.number());
    let lengths = Vec::from_iter(runs.map(<[Row]>::len));
    let mut joined: Vec<usize> = Vec::new();
    for run in lengths.chunk_by(|above, below| *above == 1 && *below == 1) {
        match (run.iter().sum(), joined.last_mut()) {
            (1, Some(above)) => *above += 1,
            (length, _) => joined.push(length),
        }
    }
    let mut rest = rows;
    joined.into_iter().filter_map(|length| rest.split_off(..length)).collect()
}

/// Whether the row has the date, game and table of those above, or leaves them to those.
fn goes_on<'g>(table: &Table<'g>, above: &[Row<'g>], row: Row<'g>) -> bool {
    let columns = [Role::Date, Role::Game, Role::Table].map(|role| table.columns_of(role));
    let mut filled = columns.into_iter().flatten().filter(|column| !row.get(*column).is_empty());
    filled.all(|column| {
        let latest = above.iter().rev().map(|it| it.get(column)).find(|cell| !cell.is_empty());
        latest.is_none_or(|cell| cell.eq_ignore_ascii_case(row.get(column)))
    })
}

fn doubt<'g>(table: &Table<'g>, above: &[Row<'g>], below: &[Row<'g>]) -> Option<EmptyRows> {
    let opening = 0..below.len().min(MAX_SEATS);
    let opening = opening.take_while(|at| goes_on(table, &below[..*at], below[*at]));
    let first = seated(table, opening.map(|at| below[at]));
    let last = seated(table, above.iter().rev().take(MAX_SEATS).copied());
    let cells = |role| below[..first.len()].iter().map(move |row| table.cell(*row, role));
    let ranks = Vec::from_iter(cells(Role::Rank).filter_map(numbers::rank));
    let may_be_two = last.len() > 1
        && first.len() > 1
        && table.cell(below[0], Role::Match).is_empty()
        && !last.contains(&first[0])
        && (first.len() == below.len() || !last.contains(&first[1]))
        && (ranks.is_empty() || ranks.contains(&1.0));
    let is_one_team = [Role::Team, Role::House]
        .into_iter()
        .any(|role| cells(role).all(|team| !team.is_empty() && team == table.cell(below[0], role)));
    may_be_two.then_some(if is_one_team { EmptyRows::Ignore } else { EmptyRows::Separate })
}

/// The rows' players, until one of them comes again.
fn seated<'g>(table: &Table<'g>, rows: impl Iterator<Item = Row<'g>>) -> Vec<String> {
    let mut players = Vec::new();
    for player in rows.map(|row| names::key(table.cell(row, Role::Player))) {
        if !player.is_empty() && players.contains(&player) {
            break;
        }
        players.push(player);
    }
    players
}
