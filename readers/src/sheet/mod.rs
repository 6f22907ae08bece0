//! Spreadsheets: a file becomes grids, a grid gets a header, and its layout gives the plays.

mod delimited;
mod entry;
mod grid;
mod header;
mod long;
mod notation;
mod wide;
mod workbook;

use self::entry::Cells;
use self::grid::{Grid, Row};
use self::header::Header;
pub(crate) use self::header::Role;
use self::notation::Notation;
use crate::collector::Collector;
use crate::{DecimalMark, Format, History, Options, ReadError};

pub(crate) fn read_delimited(text: &str, options: &Options) -> Result<History, ReadError> {
    let (grid, separator) = delimited::split(text, options)?;
    let found = Collector::new(if separator == b'\t' { Format::Tsv } else { Format::Csv });
    // Where the comma is the decimal mark, spreadsheets separate cells with something else.
    read(&[grid], options, (separator == b',').then_some(DecimalMark::Point), found)
}

pub(crate) fn read_workbook(file: &[u8], options: &Options) -> Result<History, ReadError> {
    let (grids, hidden) = workbook::open(file, options.sheet.as_deref())?;
    let mut found = Collector::new(Format::Xlsx);
    for name in hidden {
        found.warn(format!("sheet {name}"), "It is hidden, and is read only if `sheet` names it.");
    }
    read(&grids, options, None, found)
}

fn read(
    grids: &[Grid],
    options: &Options,
    usual_mark: Option<DecimalMark>,
    mut found: Collector,
) -> Result<History, ReadError> {
    let mut tables = Vec::new();
    for grid in grids.iter().filter(|grid| grid.rows().next().is_some()) {
        let table = Table::find(grid, options, &mut found).map_err(|error| match &grid.name {
            Some(name) => ReadError::new(format!(
                "Sheet {name}: {error} To import another sheet alone, set `sheet`."
            )),
            None => error,
        })?;
        match table {
            Some(table) => tables.push(table),
            None => found.warn(grid.place("all rows"), "No header with a `date` column: not read."),
        }
    }
    if tables.is_empty() {
        let first = grids.iter().find(|grid| grid.rows().next().is_some());
        return Err(header::missing(first.unwrap_or(&Grid::default()), &options.columns));
    }
    let notation = Notation::settle(&tables, options, usual_mark)?;
    for table in &tables {
        let cells = Cells { table, notation, game: options.game.as_deref().unwrap_or("") };
        match &table.layout {
            Layout::Long => long::read(&cells, &mut found)?,
            Layout::Wide(players) => wide::read(&cells, players, &mut found)?,
        }
    }
    Ok(found.finish())
}

/// A grid whose header is understood.
struct Table<'g> {
    grid: &'g Grid,
    header: Header<'g>,
    layout: Layout<'g>,
}

enum Layout<'g> {
    /// A row per seat.
    Long,
    /// A row per match, with the name of the player in each column that is one's.
    Wide(Vec<Option<&'g str>>),
}

impl<'g> Table<'g> {
    fn find(
        grid: &'g Grid,
        options: &Options,
        found: &mut Collector,
    ) -> Result<Option<Self>, ReadError> {
        let Some(header) = Header::find(grid, &options.columns)? else { return Ok(None) };
        if !header.has(Role::Game) && options.game.is_none() {
            return Err(ReadError::new(
                "There is no `game` column. Name the game with `game`, \
                 or its column with `columns=game:HEADER`.",
            ));
        }
        let mut table = Self { grid, header, layout: Layout::Long };
        if let Some(row) = table.rows().find(|row| table.has_date_header(*row)) {
            return Err(ReadError::new(format!(
                "Row {} is a second, different header. Import each table by itself.",
                row.number()
            )));
        }
        if table.header.has(Role::Player) {
            long::check(&table)?;
        } else {
            table.layout = Layout::Wide(wide::players(&table, found)?);
        }
        Ok(Some(table))
    }

    /// The rows below the header, less its repeats.
    fn rows(&self) -> impl Iterator<Item = Row<'g>> + Clone {
        let header = self.header.row;
        (self.grid.rows())
            .filter(move |row| row.number() > header.number() && !row.cells().eq(header.cells()))
    }

    fn has_date_header(&self, row: Row<'g>) -> bool {
        let date = |row| self.header.cell(row, Role::Date);
        date(row).eq_ignore_ascii_case(date(self.header.row))
    }

    /// The row's cells that hold scores.
    fn scores(&self, row: Row<'g>) -> Box<dyn Iterator<Item = &'g str> + '_> {
        match &self.layout {
            Layout::Long => Box::new([self.header.cell(row, Role::Score)].into_iter()),
            Layout::Wide(players) => Box::new(wide::seats(row, players).map(|(_, score)| score)),
        }
    }

    fn place(&self, row: Row) -> String {
        self.grid.place(&format!("row {}", row.number()))
    }
}
