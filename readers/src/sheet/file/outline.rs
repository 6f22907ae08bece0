//! Merged cells and hidden rows and columns: where a sheet looks different from what it stores.

use std::collections::BTreeMap;

use crate::sheet::grid::{Grid, Row, Usage};
use crate::{ReadError, limits};

pub(super) type Span = std::ops::RangeInclusive<u32>;

/// Rows count from 1 and columns from 0, as in a [`Grid`].
#[derive(Debug, Default)]
pub(super) struct Outline {
    merged: Vec<(Span, Span)>,
    pub hidden_rows: Vec<Span>,
    pub hidden_columns: Vec<Span>,
}

impl Outline {
    pub(super) fn merge(&mut self, rows: Span, columns: Span) {
        // One that runs across from the left edge is a title, not a value of each column.
        let is_title = *columns.start() == 0 && *columns.end() >= 2;
        self.merged.extend((!is_title).then_some((rows, columns)));
    }

    pub(super) fn merge_all(&mut self, areas: Vec<calamine::Dimensions>) {
        areas
            .iter()
            .for_each(|it| self.merge(it.start.0 + 1..=it.end.0 + 1, it.start.1..=it.end.1));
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
        let mut covered = self.covered_cells(&stored, usage)?.into_iter().peekable();
        let mut shown = Grid::default();
        let mut put = |((row, column), text)| shown.push(row, column, text, usage);
        for row in stored.rows() {
            for (column, text) in row.cells() {
                let here = (row.number(), column);
                while let Some(cell) = covered.next_if(|cell| cell.0 < here) {
                    put(cell)?;
                }
                put(covered.next_if(|cell| cell.0 == here).unwrap_or((here, text)))?;
            }
        }
        covered.try_for_each(put)?;
        let columns = shown.filled_columns(shown.row(0)).into_iter().map(|it| it as u32);
        shown.hidden_columns.extend(within(&self.hidden_columns, columns).map(|it| it as usize));
        shown.hidden_rows = within(&self.hidden_rows, shown.rows().map(Row::number)).collect();
        Ok(shown)
    }

    fn covered_cells<'g>(
        &self,
        stored: &'g Grid,
        usage: &mut Usage,
    ) -> Result<BTreeMap<(u32, usize), &'g str>, ReadError> {
        let last_row = stored.rows().next_back().map_or(0, Row::number);
        let mut cells = BTreeMap::new();
        for (rows, columns) in &self.merged {
            let text = stored.row(*rows.start()).get(*columns.start() as usize);
            if text.is_empty() || columns.is_empty() {
                continue;
            }
            for row in *rows.start()..=last_row.min(*rows.end()) {
                for column in columns.clone().take_while(|it| *it < limits::COLUMNS as u32) {
                    cells.entry((row, column as usize)).or_insert(text);
                    usage.merged += 1;
                }
                Self::check_size(usage.merged)?;
            }
        }
        Ok(cells)
    }
}

/// Those of the rising `numbers` that lie in one of the ranges, which may overlap.
fn within(ranges: &[Span], numbers: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    let mut ranges = ranges.to_vec();
    ranges.sort_unstable_by_key(|range| *range.start());
    let mut ranges = ranges.into_iter().peekable();
    numbers.filter(move |number| {
        while ranges.next_if(|range| range.end() < number).is_some() {}
        ranges.peek().is_some_and(|range| range.contains(number))
    })
}
