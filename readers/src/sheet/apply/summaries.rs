//! Rows that sum up other rows, and would pass for a match or a seat.

use std::collections::HashMap;

use duelbook_domain::names;
use duelbook_messages::{Message, msg};

use super::cells::Cells;
use super::scores::Value;
use crate::Role;
use crate::sheet::grid::Row;
use crate::sheet::words::{RANK, SCORE, is_summary_label, says_only};
use crate::text::shortened;

/// The label in a row without a date of its own, where its game or a name should be, or in a column
/// before those that are read.
pub(super) fn label_in<'t>(cells: &Cells<'t>, row: Row<'t>) -> Option<&'t str> {
    if !cells.get(row, Role::Date).is_empty() {
        return None;
    }
    let game = cells.get(row, Role::Game);
    // A match may have a second row, with its points or places.
    if cells.table.has(Role::Date) && says_only(game, SCORE | RANK) {
        return Some(game);
    }
    let is_leading = |(at, _): &(usize, &str)| cells.table.role_of(*at) == Role::Ignore;
    let leading = row.cells().take_while(is_leading).filter(|_| game.is_empty()).map(|it| it.1);
    let naming = &[Role::Game, Role::Match, Role::Table, Role::Player, Role::Players];
    leading.chain(cells.table.cells_in(row, naming)).find(|it| is_label(cells, it))
}

/// Whether the cell labels such a row, and is no player or title of the club.
pub(super) fn is_label(cells: &Cells, cell: &str) -> bool {
    is_summary_label(cell) && {
        let key = names::loose_key(cell);
        !cells.options.players.contains(&key) && !cells.options.titles.contains_key(&key)
    }
}

pub(super) fn marked_by(label: &str) -> Message {
    msg!("read-marked-as-sum", text = shortened(label))
}

/// Each column's sum, and how many numbers went into it.
#[derive(Default)]
pub(super) struct Sums(HashMap<usize, (f64, usize)>);

impl Sums {
    pub(super) fn add(&mut self, column: usize, number: f64) {
        let (sum, count) = self.0.entry(column).or_default();
        (*sum, *count) = (*sum + number, *count + 1);
    }

    pub(super) fn equal(&self, row: &[Value]) -> bool {
        row.iter().all(|(column, value)| *value == Ok(self.0.get(column).map(|(sum, _)| *sum)))
    }

    /// Whether the row has every column's sum or every column's average, past what chance gives.
    pub(super) fn are_summed_up_by(&self, row: &[Value]) -> bool {
        let columns = row.iter().map(|(column, value)| {
            let (sum, count) = self.0.get(column)?;
            Some((value.clone().ok()??, *sum, *count as f64))
        });
        let Some(columns) = columns.collect::<Option<Vec<_>>>() else { return false };
        let are_sums = columns.iter().all(|(own, sum, _)| (own - sum).abs() < 1e-6)
            && columns.iter().any(|(own, _, count)| own.abs() >= 20.0 && *count >= 2.0);
        let are_averages =
            columns.iter().all(|(own, sum, count)| (own - sum / count).abs() < 0.051)
                && columns.iter().any(|(own, ..)| (2.0 * own).fract() != 0.0)
                && self.0.values().all(|(sum, _)| (2.0 * sum).fract() == 0.0);
        columns.len() >= 2 && columns.len() == self.0.len() && (are_sums || are_averages)
    }
}
