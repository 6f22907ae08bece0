//! Rows that sum up other rows, and would pass for a match or a seat.

use std::collections::HashMap;

use duelbook_messages::{Message, msg};

use super::cells::Cells;
use super::scores::Value;
use crate::Role;
use crate::sheet::grid::Row;
use crate::sheet::words::{RANK, SCORE, is_summary_label, is_total, says_only};
use crate::text::shortened;

/// Skips a row with a label where its game or a name should be, or in an unread column before its
/// results. Beside a date only "Total" is one, and a player or a title of the club never is.
pub(super) fn check<'t>(cells: &Cells<'t>, row: Row<'t>) -> Result<(), Message> {
    let Cells { table, options, .. } = cells;
    let (game, is_dated) = (cells.get(row, Role::Game), !cells.get(row, Role::Date).is_empty());
    let is_leading = |at| matches!(table.role_of(at), Role::Ignore | Role::Date | Role::Game);
    let leading = row.cells().take_while(|it| is_leading(it.0)).map(|(_, cell)| cell);
    let leading = leading.filter(|it| game.is_empty() || is_total(it));
    let naming = &[Role::Game, Role::Match, Role::Table, Role::Player, Role::Players];
    let is_clubs = |it| options.has_player(it) || options.has_title(it);
    let mut texts = leading.chain(table.cells_in(row, naming));
    let label =
        texts.find(|it| (!is_dated || is_total(it)) && is_summary_label(it) && !is_clubs(it));
    // A match may have a second row, with its points or places.
    let is_second = !is_dated && table.has(Role::Date) && says_only(game, SCORE | RANK);
    let label = label.or(is_second.then_some(game));
    label.map_or(Ok(()), |it| Err(msg!("read-marked-as-sum", text = shortened(it))))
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
        let are_averages = columns.iter().all(|(own, sum, of)| (own - sum / of).abs() < 0.051)
            && columns.iter().any(|(own, ..)| (2.0 * own).fract() != 0.0)
            && self.0.values().all(|(sum, _)| (2.0 * sum).fract() == 0.0);
        columns.len() >= 2 && columns.len() == self.0.len() && (are_sums || are_averages)
    }
}
