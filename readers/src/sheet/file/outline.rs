//! Merged cells and hidden rows and columns: where a sheet looks different from what it stores.

use std::ops::RangeInclusive;

use crate::sheet::grid::{Grid, Usage};
use crate::{ReadError, limits};

/// Rows count from 1 and columns from 0, as in a [`Grid`].
#[derive(Debug, Default, Clone)]
pub(super) struct Outline {
    merged: Vec<(RangeInclusive<u32>, RangeInclusive<u32>)>,
    hidden_rows: Vec<RangeInclusive<u32>>,
    hidden_columns: Vec<RangeInclusive<u32>>,
}

impl Outline {
    pub(super) fn merge(&mut self, rows: RangeInclusive<u32>, columns: RangeInclusive<u32>) {
        // One that runs across from the left edge is a title, not a value of each column.
        let is_title = *columns.start() == 0 && *columns.end() >= 2;
        self.merged.extend((!is_title).then_some((rows, columns)));
    }

    pub(super) fn hide_rows(&mut self, rows: RangeInclusive<u32>) {
        self.hidden_rows.push(rows);
    }

    pub(super) fn hide_columns(&mut self, columns: RangeInclusive<u32>) {
        self.hidden_columns.push(columns);
    }

    pub(super) fn size(&self) -> usize {
        self.merged.len() + self.hidden_rows.len() + self.hidden_columns.len()
    }

    pub(super) fn check_size(size: usize) -> Result<(), ReadError> {
        limits::check(size, limits::MERGED_CELLS, "merged_or_hidden_cells")
    }

    /// The grid with each merged cell given its range's first value, and what is hidden marked.
    pub(super) fn applied_to(&self, stored: Grid, usage: &mut Usage) -> Result<Grid, ReadError> {
        if self.size() == 0 {
            return Ok(stored);
        }
        usage.release(&stored);
        let covered = self.covered_cells(&stored, usage)?;
        let (hidden_rows, hidden_columns) =
            (joined(&self.hidden_rows), joined(&self.hidden_columns));
        let mut shown = Grid::default();
        let mut put = |(row, column, text): (u32, usize, &str)| {
            if is_in(&hidden_rows, row) && shown.hidden_rows.last() != Some(&row) {
                shown.hidden_rows.push(row);
            }
            shown.hidden_columns.extend(is_in(&hidden_columns, column as u32).then_some(column));
            shown.push(row, column, text, usage)
        };
        let mut covered = covered.into_iter().peekable();
        for row in stored.rows() {
            for (column, text) in row.cells() {
                let here = (row.number(), column);
                while let Some(cell) = covered.next_if(|cell| (cell.0, cell.1) < here) {
                    put(cell)?;
                }
                put(covered
                    .next_if(|cell| (cell.0, cell.1) == here)
                    .unwrap_or((here.0, column, text)))?;
            }
        }
        covered.try_for_each(put)?;
        Ok(shown)
    }

    /// In the order of the sheet.
    fn covered_cells<'g>(
        &self,
        stored: &'g Grid,
        usage: &mut Usage,
    ) -> Result<Vec<(u32, usize, &'g str)>, ReadError> {
        let last_row = stored.rows().next_back().map_or(0, |row| row.number());
        let mut cells = Vec::new();
        for (rows, columns) in &self.merged {
            let text =
                stored.row(*rows.start()).map_or("", |row| row.get(*columns.start() as usize));
            if text.is_empty() || columns.is_empty() {
                continue;
            }
            for row in *rows.start()..=last_row.min(*rows.end()) {
                let before = cells.len();
                let columns = columns.clone().take_while(|column| *column < limits::COLUMNS as u32);
                cells.extend(columns.map(|column| (row, column as usize, text)));
                usage.merged += cells.len() - before;
                Self::check_size(usage.merged)?;
            }
        }
        cells.sort_by_key(|(row, column, _)| (*row, *column));
        cells.dedup_by_key(|(row, column, _)| (*row, *column));
        Ok(cells)
    }
}

/// Sorted, and with no overlaps.
fn joined(ranges: &[RangeInclusive<u32>]) -> Vec<(u32, u32)> {
    let mut ranges: Vec<(u32, u32)> = ranges.iter().map(|it| (*it.start(), *it.end())).collect();
    ranges.retain(|(start, end)| start <= end);
    ranges.sort_unstable();
    ranges.dedup_by(|next, kept| {
        let overlaps = next.0 <= kept.1;
        kept.1 = if overlaps { kept.1.max(next.1) } else { kept.1 };
        overlaps
    });
    ranges
}

fn is_in(ranges: &[(u32, u32)], number: u32) -> bool {
    let next = ranges.partition_point(|(_, end)| *end < number);
    ranges.get(next).is_some_and(|(start, _)| *start <= number)
}
