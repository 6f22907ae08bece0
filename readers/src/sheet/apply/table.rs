//! A grid under a reading.

use duelbook_messages::{Message, msg};

use crate::sheet::grid::{Grid, Row};
use crate::sheet::words::player_in;
use crate::text::is_like_uuid;
use crate::{HiddenRows, Layout, Meaning, ReadError, Reading, Role, exported};

pub(in crate::sheet) struct Table<'g> {
    pub grid: &'g Grid,
    pub layout: Layout,
    pub header: Row<'g>,
    /// The numbers of the hidden rows that the reading leaves out, in order.
    pub left_out: &'g [u32],
    meanings: &'g [Meaning],
    /// The columns that are read, less those of [`Role::PlayerInHeader`], which may be many.
    /// Sorted.
    columns: Vec<(Meaning, usize)>,
    /// For each column, the player whose scores it holds.
    players: Vec<Option<&'g str>>,
}

impl<'g> Table<'g> {
    pub(in crate::sheet) fn header(
        grid: &'g Grid,
        reading: &Reading,
    ) -> Result<Row<'g>, ReadError> {
        let number = reading.header_row;
        let detail = || msg!("read-empty-header-row", row = number);
        grid.header(number).ok_or_else(|| ReadError::asking_for("reading", detail()))
    }

    pub(in crate::sheet) fn new(grid: &'g Grid, reading: &'g Reading) -> Result<Self, ReadError> {
        let header = Self::header(grid, reading)?;
        let numbered = reading.columns.iter().copied().zip(0..);
        let is_player = |meaning: &Meaning| meaning.role == Role::PlayerInHeader;
        let is_read = |meaning: &Meaning| !matches!(meaning.role, Role::Ignore | Role::Unassigned);
        let columns = numbered.clone().filter(|(it, _)| is_read(it) && !is_player(it));
        let players =
            numbered.map(|(it, column)| is_player(&it).then(|| player_in(header.get(column))));
        let mut columns: Vec<(Meaning, usize)> = columns.collect();
        columns.sort_unstable();
        Ok(Self {
            grid,
            layout: reading.layout,
            header,
            left_out: match reading.hidden_rows {
                Some(HiddenRows::Skip) => grid.hidden_rows_below(reading.header_row),
                _ => &[],
            },
            meanings: &reading.columns,
            columns,
            players: players.collect(),
        })
    }

    pub(in crate::sheet) fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = Row<'g>> + Clone + use<'g> {
        let left_out = self.left_out;
        let rows = self.grid.rows_below(self.header);
        rows.filter(move |row| left_out.binary_search(&row.number()).is_err())
    }

    pub(super) fn meanings(&self) -> impl Iterator<Item = (Meaning, usize)> + Clone {
        self.meanings.iter().copied().zip(0..)
    }

    pub(super) fn role_of(&self, column: usize) -> Role {
        self.meanings.get(column).map_or(Role::Ignore, |meaning| meaning.role)
    }

    /// Whether the row is one of Duelbook's own export, whose names and titles are what they say.
    pub(super) fn is_exported(&self, row: Row<'g>) -> bool {
        is_like_uuid(self.cell(row, Role::Match))
            && self.header.cells().map(|(_, cell)| cell).eq(exported::HEADER.split(','))
    }

    /// Of any side.
    pub(super) fn has(&self, role: Role) -> bool {
        self.columns.binary_search_by_key(&role, |(meaning, _)| meaning.role).is_ok()
    }

    pub(super) fn columns_of(&self, meaning: impl Into<Meaning>) -> impl Iterator<Item = usize> {
        let wanted = meaning.into();
        let from = &self.columns[self.columns.partition_point(|(meaning, _)| *meaning < wanted)..];
        from.iter().take_while(move |(meaning, _)| *meaning == wanted).map(|(_, column)| *column)
    }

    /// The row's cell with that meaning; empty if there is no such column.
    pub(in crate::sheet) fn cell(&self, row: Row<'g>, meaning: impl Into<Meaning>) -> &'g str {
        self.columns_of(meaning).next().map_or("", |column| row.get(column))
    }

    /// The numbers of the sides or places that have a column in one of these roles, in order.
    pub(super) fn sides(&self, roles: &[Role]) -> Vec<u8> {
        let wanted = self.columns.iter().filter(|(meaning, _)| roles.contains(&meaning.role));
        let mut sides: Vec<u8> = wanted.filter_map(|(meaning, _)| meaning.side).collect();
        sides.sort_unstable();
        sides.dedup();
        sides
    }

    /// The column, name and cell of each player in the header who has a cell in this row.
    pub(super) fn players_in(
        &self,
        row: Row<'g>,
    ) -> impl Iterator<Item = (usize, &'g str, &'g str)> {
        let filled = row.cells().filter(|(_, cell)| !super::is_blank(cell));
        filled.filter_map(|(column, cell)| Some((column, (*self.players.get(column)?)?, cell)))
    }

    /// The row's cells that each hold one score.
    pub(super) fn scores(&self, row: Row<'g>) -> impl Iterator<Item = &'g str> {
        use Role::{LoserScore, OpponentScore, PlayerInHeader, Score, WinnerScore};
        let is_score = |column| {
            matches!(
                self.role_of(column),
                Score | WinnerScore | LoserScore | OpponentScore | PlayerInHeader
            )
        };
        row.cells().filter(move |(column, _)| is_score(*column)).map(|(_, cell)| cell)
    }

    pub(super) fn place(&self, row: Row) -> Message {
        self.grid.place_of(row)
    }
}
