//! A grid under a reading.

use duelbook_messages::{Message, msg};

use crate::sheet::grid::{Grid, Row, column_name};
use crate::sheet::words::player_in;
use crate::{HiddenRows, Layout, Meaning, Reading, Role};

pub(in crate::sheet) struct Table<'g> {
    pub grid: &'g Grid,
    pub layout: Layout,
    pub header: Row<'g>,
    /// The numbers of the hidden rows that the reading leaves out, in order.
    pub left_out: &'g [u32],
    pub meanings: &'g [Meaning],
    /// The columns that are read, sorted.
    columns: Vec<(Meaning, usize)>,
    /// For each column, the player whose scores it holds.
    players: Vec<Option<&'g str>>,
}

impl<'g> Table<'g> {
    pub(in crate::sheet) fn new(grid: &'g Grid, reading: &'g Reading) -> Self {
        let header = grid.row(reading.header_row);
        let mut columns: Vec<(Meaning, usize)> = reading.columns.iter().copied().zip(0..).collect();
        let players = columns.iter().map(|(it, column)| {
            (it.role == Role::PlayerInHeader).then(|| player_in(header.get(*column)))
        });
        let players = players.collect();
        columns.retain(|(it, _)| !matches!(it.role, Role::Ignore | Role::Unassigned));
        columns.sort_unstable();
        Self {
            grid,
            layout: reading.layout,
            header,
            left_out: match reading.hidden_rows {
                Some(HiddenRows::Skip) => grid.hidden_rows_below(reading.header_row),
                _ => &[],
            },
            meanings: &reading.columns,
            columns,
            players,
        }
    }

    pub(in crate::sheet) fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = Row<'g>> + Clone + use<'g> {
        let left_out = self.left_out;
        let rows = self.grid.rows_below(self.header);
        rows.filter(move |row| left_out.binary_search(&row.number()).is_err())
    }

    pub(super) fn role_of(&self, column: usize) -> Role {
        self.meanings.get(column).map_or(Role::Ignore, |meaning| meaning.role)
    }

    /// Of any side.
    pub(in crate::sheet) fn has(&self, role: Role) -> bool {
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

    /// The row's filled cells in any of these roles, of whichever side.
    pub(super) fn cells_in(&self, row: Row<'g>, roles: &[Role]) -> impl Iterator<Item = &'g str> {
        row.cells().filter(|(at, _)| roles.contains(&self.role_of(*at))).map(|(_, cell)| cell)
    }

    /// Names a row for a report, as it is in the file.
    pub(super) fn place(&self, row: Row) -> Message {
        self.grid.place(match (self.grid.is_turned, row.number()) {
            (true, row @ 1..) => msg!("read-place-column", column = column_name(row as usize - 1)),
            (_, row) => msg!("read-place-row", row),
        })
    }
}
