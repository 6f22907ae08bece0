//! The cells of a sheet, whatever file they came from. Only filled cells take memory.

use std::collections::BTreeSet;
use std::ops::Range;

use duelbook_messages::{Message, msg};

use crate::text::{quoted, trim};
use crate::{ReadError, limits};

#[derive(Debug, Default)]
pub(super) struct Grid {
    /// The name of the sheet, in a workbook.
    pub name: Option<String>,
    /// Whether a report needs the name to tell it from other sheets.
    pub shows_name: bool,
    /// The numbers of the filled rows that are hidden or filtered away, in order.
    pub hidden_rows: Vec<u32>,
    /// The filled columns that are hidden.
    pub hidden_columns: BTreeSet<usize>,
    /// Whether it was turned on its side, so that its rows are the columns of the file.
    pub is_turned: bool,
    text: String,
    cells: Vec<Cell>,
    rows: Vec<RowStart>,
}

/// Its text starts where the previous cell's ends.
#[derive(Debug)]
struct Cell {
    column: u32,
    end: u32,
}

#[derive(Debug)]
struct RowStart {
    number: u32,
    first_cell: u32,
    width: u32,
}

/// What the sheets of one file have used of the limits.
#[derive(Debug, Default)]
pub(super) struct Usage {
    rows: usize,
    cells: usize,
    bytes: usize,
    pub merged: usize,
}

impl Usage {
    /// Takes back what a grid has used, so that a copy can replace it.
    pub(super) fn release(&mut self, grid: &Grid) {
        self.rows -= grid.rows.len();
        self.cells -= grid.cells.len();
        self.bytes -= grid.text.len();
    }
}

/// `A` for 0, and `AA` for 26.
pub(super) fn column_name(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    (column / 26).checked_sub(1).map(column_name).unwrap_or_default() + &letter.to_string()
}

impl Grid {
    /// Cells come row by row, from left to right. `number` counts from 1, as a spreadsheet does.
    pub(super) fn push(
        &mut self,
        number: u32,
        column: usize,
        text: &str,
        usage: &mut Usage,
    ) -> Result<(), ReadError> {
        // Before trimming, since one long shared string of spaces can fill every cell.
        usage.bytes += text.len();
        limits::check(usage.bytes, 2 * limits::FILE_BYTES, "bytes_of_text")?;
        let text = trim(text);
        if text.is_empty() {
            return Ok(());
        }
        let previous = self.rows.last().zip(self.cells.last());
        if previous.is_some_and(|(row, cell)| (row.number, cell.column) >= (number, column as u32))
        {
            return Err(ReadError::new(msg!("read-cells-out-of-order", row = number)));
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            usage.rows += 1;
            self.rows.push(RowStart { number, first_cell: self.cells.len() as u32, width: 0 });
        }
        usage.cells += 1;
        limits::check(column + 1, limits::COLUMNS, "columns")?;
        limits::check(usage.rows, limits::ROWS, "rows")?;
        limits::check(usage.cells, limits::CELLS, "cells")?;
        self.text.push_str(text);
        self.cells.push(Cell { column: column as u32, end: self.text.len() as u32 });
        Ok(())
    }

    /// Notes how many cells a line of text had, the empty ones too.
    pub(super) fn end_line(&mut self, number: u32, width: usize) {
        if let Some(row) = self.rows.last_mut().filter(|row| row.number == number) {
            row.width = width as u32;
        }
    }

    /// The rows that are not empty.
    pub(super) fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        (0..self.rows.len()).map(|index| Row { grid: self, index: Some(index) })
    }

    /// The rows below a header, less its repeats.
    pub(super) fn rows_below<'g>(
        &'g self,
        header: Row<'g>,
    ) -> impl DoubleEndedIterator<Item = Row<'g>> + Clone {
        let first = header.index.map_or(0, |index| index + 1);
        let rows = (first..self.rows.len()).map(|index| Row { grid: self, index: Some(index) });
        rows.filter(move |row| !row.cells().eq(header.cells()))
    }

    /// An empty row has the number 0 and stands above all others, as the header of a sheet that
    /// has none.
    pub(super) fn row(&self, number: u32) -> Row<'_> {
        Row { grid: self, index: self.rows.binary_search_by_key(&number, |row| row.number).ok() }
    }

    /// The columns that hold something below the header. A line's cells past the header's last
    /// separator are in no column.
    pub(super) fn filled_columns(&self, header: Row) -> Vec<usize> {
        let mut is_filled = vec![false; limits::COLUMNS];
        let cells = self.rows_below(header).flat_map(Row::cells);
        cells.for_each(|(column, _)| is_filled[column] = true);
        let width = Some(header.width()).filter(|width| *width > 0).unwrap_or(limits::COLUMNS);
        (0..width.min(limits::COLUMNS)).filter(|column| is_filled[*column]).collect()
    }

    pub(super) fn hidden_rows_below(&self, header_row: u32) -> &[u32] {
        &self.hidden_rows[self.hidden_rows.partition_point(|number| *number <= header_row)..]
    }

    /// The grid on its side: `rows` become columns, under a header of their `names`, and each of
    /// `columns` a row. The header gets the number 0.
    pub(super) fn turned(
        &self,
        rows: &[Row],
        names: &[&str],
        columns: &[usize],
    ) -> Result<Self, ReadError> {
        let (name, shows_name) = (self.name.clone(), self.shows_name);
        let mut turned = Self { name, shows_name, is_turned: true, ..Self::default() };
        let usage = &mut Usage::default();
        for (index, name) in names.iter().enumerate() {
            turned.push(0, index, name, usage)?;
        }
        for column in columns {
            for (index, row) in rows.iter().enumerate() {
                turned.push(*column as u32 + 1, index, row.get(*column), usage)?;
            }
        }
        Ok(turned)
    }

    /// The name by which a reading refers to this sheet, if it needs one.
    pub(super) fn shown_name(&self) -> Option<String> {
        self.name.clone().filter(|_| self.shows_name)
    }

    /// Names a place in this sheet for a report.
    pub(super) fn place(&self, within: Message) -> Message {
        match self.name.as_ref().filter(|_| self.shows_name) {
            Some(name) => msg!("read-place-in-sheet", name, within),
            None => within,
        }
    }

    fn text_of(&self, cell: usize) -> &str {
        let start = cell.checked_sub(1).map_or(0, |previous| self.cells[previous].end);
        &self.text[start as usize..self.cells[cell].end as usize]
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Row<'g> {
    grid: &'g Grid,
    /// None for an empty row.
    index: Option<usize>,
}

impl<'g> Row<'g> {
    pub(super) fn number(self) -> u32 {
        self.index.map_or(0, |index| self.grid.rows[index].number)
    }

    /// The number of cells in a line of text; 0 in a workbook.
    pub(super) fn width(self) -> usize {
        self.index.map_or(0, |index| self.grid.rows[index].width as usize)
    }

    /// Names a column in a message, by its cell in this header or else by its letter.
    pub(super) fn name_of(self, column: usize) -> String {
        let header = self.get(column);
        if header.is_empty() { column_name(column) } else { quoted(header) }
    }

    pub(super) fn get(self, column: usize) -> &'g str {
        let span = self.span();
        let found = self.grid.cells[span.clone()].binary_search_by_key(&column, |c| c.column as _);
        found.map_or("", |offset| self.grid.text_of(span.start + offset))
    }

    /// The filled cells, with their columns.
    pub(super) fn cells(self) -> impl DoubleEndedIterator<Item = (usize, &'g str)> + Clone {
        let grid = self.grid;
        self.span().map(move |cell| (grid.cells[cell].column as usize, grid.text_of(cell)))
    }

    fn span(self) -> Range<usize> {
        let (rows, Some(index)) = (&self.grid.rows, self.index) else { return 0..0 };
        let next = rows.get(index + 1).map(|row| row.first_cell as usize);
        rows[index].first_cell as usize..next.unwrap_or(self.grid.cells.len())
    }
}
