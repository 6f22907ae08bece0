//! Whether a sheet's reading is sure. It is when the caller has given it, when the club has
//! confirmed it before, or when every filled column has one of a few headers with one meaning.

use duelbook_messages::msg;

use super::apply::{Table, fit, gaps};
use super::grid::{Grid, Row};
use super::{header, memory, propose};
use crate::dates::is_marked;
use crate::text::{shortened, yes_or_no};
use crate::{HiddenRows, Layout, Meaning, Options, ReadError, Reading, Role, Scores, SettledBy};

/// The headers that are sure, each the name of its meaning. `player` and `score` may have a number.
const SURE: [Role; 11] = {
    use Role::*;
    [Match, Date, Game, Player, Team, House, Score, Rank, Winner, Loser, Counts]
};

/// How one sheet stands: its reading, and what has settled that.
pub(super) struct Standing<'g> {
    pub grid: &'g Grid,
    /// A proposal, if nothing has settled it.
    pub reading: Reading,
    pub settled_by: Option<SettledBy>,
    /// Whether the caller or the club has said what decides a match, so that no sign overrules it.
    pub is_confirmed: bool,
    /// The filled columns that nothing has settled.
    pub open_columns: Vec<usize>,
    /// Whether nothing has settled what an empty row between two blocks of seats means.
    is_gap_open: bool,
    /// What the club said of the numbers when it confirmed the reading.
    pub scores_before: Option<Scores>,
    /// Whether it is Duelbook's own CSV export.
    pub is_export: bool,
}

pub(super) fn all<'g>(
    grids: &[&'g Grid],
    options: &Options,
) -> Result<Vec<Standing<'g>>, ReadError> {
    check_names(grids, options)?;
    let standings = grids.iter().map(|grid| Standing::of(grid, options));
    let mut standings = standings.collect::<Result<Vec<_>, _>>()?;
    // Beside sheets of matches, one that has no dates or fits no layout is likely their standings.
    let worth = |Standing { grid, reading, .. }: &Standing| {
        let table = Table::new(grid, reading);
        let has_dates_across = table.header.cells().any(|(_, cell)| header::is_date(cell));
        let fits = reading.layout != Layout::Ignore && fit::misfit(&table).is_none();
        fits.then(|| has_dates_across || table.has(Role::Date))
    };
    let best = standings.iter().filter_map(worth).max().filter(|_| grids.len() > 1);
    for sheet in &mut standings {
        let (grid, header) = (sheet.grid, sheet.grid.row(sheet.reading.header_row));
        let is_open =
            sheet.settled_by.is_none() && given(grid, options).is_none() && best.is_some();
        let is_blank = is_open && !grid.rows_below(header).any(propose::may_be_play);
        if is_blank || is_open && worth(sheet) < best {
            sheet.reading.layout = Layout::Ignore;
            // A caller who lists the sheets to read has left this one out.
            let by_caller = (!options.readings.is_empty()).then_some(SettledBy::Caller);
            sheet.settled_by = is_blank.then_some(SettledBy::Headers).or(by_caller);
            sheet.open_columns.retain(|_| sheet.settled_by.is_none());
        }
    }
    Ok(standings)
}

fn given<'o>(grid: &Grid, options: &'o Options) -> Option<&'o Reading> {
    options.readings.iter().find(|it| it.sheet.is_none() || it.sheet == grid.name)
}

/// Refuses a sheet or a header that the caller names and the file does not have.
fn check_names(grids: &[&Grid], options: &Options) -> Result<(), ReadError> {
    let mut named = options.readings.iter().filter_map(|reading| reading.sheet.as_ref());
    if let Some(name) = named.find(|it| grids.iter().all(|grid| grid.name.as_ref() != Some(it))) {
        let detail = msg!("read-reading-of-other-sheet", name = shortened(name));
        return Err(ReadError::asking_for("reading", detail));
    }
    if options.columns.is_empty() || !options.readings.is_empty() {
        return Ok(());
    }
    let headers: Vec<Row> = grids.iter().map(|grid| header::find(grid)).collect();
    let cells = headers.iter().flat_map(|row| row.cells()).map(|(_, cell)| cell);
    // With a column per match, the names are those of rows.
    let absent =
        options.columns.not_among(cells.clone()).filter(|_| !cells.clone().any(header::is_date));
    let Some(name) = absent else { return Ok(()) };
    let all = listed(headers[0], headers[0].cells().map(|(column, _)| column));
    let detail = msg!("read-no-such-header", name = shortened(name), headers = all);
    Err(ReadError::asking_for("columns", detail))
}

impl<'g> Standing<'g> {
    fn of(grid: &'g Grid, options: &Options) -> Result<Self, ReadError> {
        let found = header::find(grid);
        let is_export = found.cells().map(|(_, cell)| cell).eq(crate::exported::HEADER.split(','));
        let recalled = memory::recall(grid, options).filter(|_| !is_export);
        let scores_before = recalled.as_ref().and_then(|it| it.scores);
        let (mut reading, source) = match (given(grid, options), recalled) {
            (Some(given), _) => (given.clone(), SettledBy::Caller),
            (None, Some(confirmed)) => (confirmed.reading, SettledBy::Remembered),
            (None, None) => (by_headers(grid, found, options), SettledBy::Headers),
        };
        reading.sheet = grid.shown_name();
        let header = grid.row(reading.header_row);
        if header.number() != reading.header_row {
            let detail = msg!("read-empty-header-row", row = reading.header_row);
            return Err(ReadError::asking_for("reading", detail));
        }
        let (mut settled_by, mut is_confirmed) = (source, source != SettledBy::Headers);
        for (column, text) in header.cells() {
            let is_set = source == SettledBy::Caller && reading.role_of(column) != Role::Unassigned;
            if let Some(meaning) = options.columns.meaning_of(text).filter(|_| !is_set) {
                reading.set(column, meaning);
                settled_by = SettledBy::Caller;
                is_confirmed |= matches!(meaning.role, Role::Winner | Role::Rank | Role::Place);
            }
        }

        let (filled, is_read) = (grid.filled_columns(header), reading.layout != Layout::Ignore);
        let mut open_columns = filled.clone();
        open_columns.retain(|it| is_read && reading.role_of(*it) == Role::Unassigned);
        let is_by_headers = source == SettledBy::Headers && open_columns.is_empty();
        if is_by_headers && !is_export && !cells_bear_out(grid, &reading) {
            open_columns.clone_from(&filled);
        }
        let has_hidden_rows = !grid.hidden_rows_below(reading.header_row).is_empty();
        let is_hiding = is_read && has_hidden_rows && reading.hidden_rows.is_none();
        let is_settled = open_columns.is_empty() && !is_hiding;
        if !open_columns.is_empty() && source != SettledBy::Caller {
            let proposal = propose::reading(grid, header, options);
            if source == SettledBy::Headers {
                reading = Reading { sheet: reading.sheet, ..proposal };
            } else if proposal.layout == reading.layout {
                open_columns.iter().for_each(|it| reading.set(*it, proposal.columns[*it]));
            }
        }
        // An empty column needs no meaning.
        for column in 0..reading.columns.len().max(filled.last().map_or(0, |last| last + 1)) {
            if reading.role_of(column) == Role::Unassigned {
                let is_filled = filled.binary_search(&column).is_ok();
                reading.set(column, if is_filled { Role::Unassigned } else { Role::Ignore });
            }
        }
        reading.hidden_rows =
            has_hidden_rows.then(|| reading.hidden_rows.unwrap_or(HiddenRows::Read));
        let likely = gaps::in_doubt(&Table::new(grid, &reading)).first().map(|(_, likely)| *likely);
        let is_gap_open = likely.is_some() && reading.empty_rows.is_none();
        reading.empty_rows = likely.map(|likely| reading.empty_rows.unwrap_or(likely));
        let settled_by = (is_settled && !is_gap_open).then_some(settled_by);
        Ok(Self {
            grid,
            reading,
            settled_by,
            is_confirmed,
            open_columns,
            is_gap_open,
            scores_before,
            is_export,
        })
    }

    /// What the caller is asked, unless the reading is settled.
    pub(super) fn question(&self) -> Option<ReadError> {
        if self.settled_by.is_some() {
            return None;
        }
        let (grid, reading) = (self.grid, &self.reading);
        let table = Table::new(grid, reading);
        let unassigned =
            self.open_columns.iter().copied().filter(|it| reading.role_of(*it) == Role::Unassigned);
        let unassigned = listed(table.header, unassigned);
        if grid.rows().all(|row| row.cells().count() < 2) && grid.shown_name().is_none() {
            return Some(ReadError::new(msg!("read-no-header")));
        }
        let detail = if reading.layout == Layout::Ignore {
            msg!("read-holds-no-matches")
        } else if !unassigned.is_empty() {
            msg!("read-columns-unassigned", columns = unassigned)
        } else if let Some(misfit) = fit::misfit(&table) {
            misfit
        } else if !self.open_columns.is_empty() {
            let open = listed(table.header, self.open_columns.iter().copied());
            msg!("read-columns-unsure", columns = open)
        } else if let Some((below, _)) = gaps::in_doubt(&table).first().filter(|_| self.is_gap_open)
        {
            msg!("read-empty-row-in-doubt", row = *below)
        } else {
            let count = grid.hidden_rows_below(reading.header_row).len();
            msg!("read-hidden-rows", count)
        };
        Some(ReadError::asking_for("reading", detail))
    }
}

/// The reading that the sure headers give, together with those that the caller names.
fn by_headers(grid: &Grid, header: Row, options: &Options) -> Reading {
    let mut reading = Reading::new(None, Layout::RowPerMatch, header.number(), Vec::new());
    for (column, text) in header.cells() {
        let is_player = options.scores.is_some() && options.has_player(text);
        let sure = sure_meaning(text).or(is_player.then(|| Role::PlayerInHeader.into()));
        let shown = sure.filter(|_| !grid.hidden_columns.contains(&column));
        let meaning = options.columns.meaning_of(text).or(shown);
        reading.set(column, meaning.unwrap_or(Role::Unassigned.into()));
    }
    let has = |role: Role| reading.columns.contains(&role.into());
    if has(Role::PlayerInHeader) {
        reading.layout = Layout::ColumnPerPlayer;
    } else if has(Role::Player) {
        reading.layout = Layout::RowPerSeat;
    }
    reading
}

fn sure_meaning(header: &str) -> Option<Meaning> {
    let spelled =
        header.get(..header.len().min(20))?.to_lowercase().replace([' ', '\u{a0}', '_', '-'], "");
    let name = spelled.trim_end_matches(|c: char| c.is_ascii_digit());
    let role = name.parse().ok().filter(|role| header.len() <= 20 && SURE.contains(role))?;
    match &spelled[name.len()..] {
        "" => Some(role.into()),
        side if matches!(role, Role::Player | Role::Score) => {
            Some(role.of_side(side.parse().ok().filter(|it| *it > 0)?))
        }
        _ => None,
    }
}

/// Whether sure headers fit one layout, head the whole sheet, and stand over what they name.
fn cells_bear_out(grid: &Grid, reading: &Reading) -> bool {
    let table = Table::new(grid, reading);
    let top = || table.rows().take(50);
    let has = |role: Role, holds: fn(&str) -> bool| top().any(|row| holds(table.cell(row, role)));
    // There is a game called 1830, but none called 1.
    let counts_games = has(Role::Game, |cell| cell == "1" || cell == "2");
    // Beside two players, a no may be the first one's loss, or that of both together.
    let is_no = |cell: &str| yes_or_no(cell) == Some(false) && (cell.len() > 1 || cell == "0");
    let is_whose_win = reading.layout == Layout::RowPerMatch && has(Role::Winner, is_no);
    let is_odd = header::has_data_above(grid, table.header) || has(Role::Date, is_marked);
    fit::misfit(&table).is_none() && !counts_games && !is_whose_win && !is_odd
}

fn listed(header: Row, columns: impl Iterator<Item = usize>) -> String {
    const MOST_NAMED: usize = 20;
    let name = |(at, nth)| if nth < MOST_NAMED { header.name_of(at) } else { "…".into() };
    columns.zip(0..=MOST_NAMED).map(name).collect::<Vec<_>>().join(", ")
}
