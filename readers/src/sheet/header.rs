//! Finding a sheet's header by what its rows hold.

use std::collections::HashMap;

use super::apply::lists::score_line;
use super::grid::{Grid, Row};
use super::words::topics;
use crate::dates::Written;
use crate::numbers::Number;

/// How many filled rows may stand above the header.
pub(super) const TITLE_ROWS: usize = 50;
/// A row is judged by this many of its cells, and against this many rows below it.
const CELLS_JUDGED: usize = 40;
const ROWS_COMPARED: usize = 12;

/// The row that reads most like labels for the rows below it, or else the empty row 0.
pub(super) fn find(grid: &Grid) -> Row<'_> {
    let mut rows_of_data = 0;
    let candidates = grid.rows().take(TITLE_ROWS).take_while(|row| {
        rows_of_data += usize::from(is_data(*row));
        rows_of_data <= 3
    });
    // A title in one cell is no header, whatever stands below it.
    let rated = candidates.filter(|row| row.cells().count() > 1).map(|row| (merit(grid, row), row));
    let rated = rated.filter(|(merit, _)| *merit >= 2).zip(0..);
    let best = rated.min_by_key(|((merit, _), above)| 2 * above - merit);
    best.map_or(grid.row(0), |((_, row), _)| row)
}

fn merit(grid: &Grid, row: Row) -> i32 {
    let below: Vec<Row> = grid.rows_below(row).take(ROWS_COMPARED).collect();
    let dates = row.cells().take(CELLS_JUDGED).filter(|(_, cell)| is_date(cell)).count();
    let mut counted = 0;
    let merits = row.cells().take(CELLS_JUDGED).map(|(column, cell)| {
        let under = below.iter().map(|it| it.get(column)).filter(|it| !it.is_empty());
        let first_is = |holds: fn(&str) -> bool| under.clone().take(2).any(holds);
        let is_known = topics(cell) != 0;
        match () {
            // Dates may run across the top, and so may the numbers of places or rounds.
            () if is_date(cell) && under.clone().any(is_date) => -6,
            () if is_date(cell) => 3 * i32::from(dates > 1 && under.clone().any(is_value)),
            () if cell.trim_end_matches('.').parse() == Ok(counted + 1) && column > 0 => {
                counted += 1;
                if counted == 1 { -2 } else { 2 }
            }
            () if is_value(cell) => -2,
            () if first_is(is_value) => 2 + i32::from(is_known),
            () if is_known => 2,
            () if under.clone().any(|it| it == cell) => -2,
            () => 1,
        }
    });
    merits.sum()
}

/// Whether the row looks like a match or a seat, and not like a title with a date or a count.
fn is_data(row: Row) -> bool {
    let values = row.cells().take(CELLS_JUDGED).filter(|(_, cell)| is_value(cell)).count();
    values >= 1 && row.cells().count() >= 3
}

/// Whether what stands above this header may be matches, which would be lost, and not just titles.
pub(super) fn has_data_above(grid: &Grid, header: Row) -> bool {
    let above = grid.rows().take_while(|row| row.number() < header.number());
    let cells = above.filter(|row| is_data(*row)).flat_map(Row::cells);
    cells.count() >= header.cells().count().max(1)
}

fn is_value(cell: &str) -> bool {
    Number::parse(cell).is_some() || is_date(cell) || score_line(cell).is_some()
}

/// With or without its year, but neither a plain number such as 3.4 nor `Set 1`.
pub(super) fn is_date(cell: &str) -> bool {
    let is_number = || cell.replace(',', ".").parse::<f64>().is_ok() && !cell.ends_with('.');
    Written::parse(cell).is_some() || Written::lacks_year(cell) && !is_number() && topics(cell) == 0
}

/// How well a separator has split a text: whether it gives a header, and how many cells stand in
/// lines of the commonest width.
pub(super) fn tidiness(grid: &Grid) -> (bool, usize) {
    let header = find(grid);
    let mut cells_by_width = HashMap::<usize, usize>::new();
    for row in [header].into_iter().chain(grid.rows_below(header)).take(TITLE_ROWS) {
        let fits = row.width() > 1 && (header.number() == 0 || row.width() <= header.width());
        *cells_by_width.entry(row.width()).or_default() += if fits { row.width() } else { 0 };
    }
    let is_split = grid.rows_below(header).take(TITLE_ROWS).any(|row| row.width() > 1);
    (header.number() > 0 && is_split, cells_by_width.into_values().max().unwrap_or(0))
}
