//! Whether a reading fits its sheet, be it proposed or given.

use std::collections::HashSet;

use duelbook_domain::MAX_SEATS;
use duelbook_messages::{Message, msg};

use super::is_blank;
use super::table::Table;
use crate::numbers::Number;
use crate::sheet::grid::Row;
use crate::sheet::words::{is_in, is_summary_label};
use crate::text::{shortened, yes_or_no};
use crate::{Layout, Meaning, Options, Play, ReadError, Remark, Role, Scores};

/// Team-mates, losers and the like may have this many columns.
const MOST_ALIKE: usize = 16;
/// What people type for "as above".
const DITTO: &str = "\" \"\" '' ” “ „ 〃 -\"- -„- ^ ↑ ditto dito dto. same idem";

fn misfit(detail: Message) -> ReadError {
    ReadError::asking_for("reading", detail)
}

/// Holds the meanings to what the layout has and needs.
pub(in crate::sheet) fn check_columns(table: &Table) -> Result<(), ReadError> {
    let name = |column| table.header.name_of(column);
    for (meaning, column) in table.meanings() {
        if !belongs(meaning, table.layout) {
            let (name, layout) = (name(column), table.layout);
            return Err(misfit(msg!(
                "read-meaning-not-in-layout",
                column = name,
                meaning = meaning.to_string(),
                layout = layout.to_string()
            )));
        }
        let is_crowded =
            meaning.role != Role::DateInHeader && table.columns_of(meaning).count() > MOST_ALIKE;
        if is_crowded || meaning.side.is_some_and(|side| usize::from(side) > MAX_SEATS) {
            return Err(misfit(msg!(
                "read-too-many-alike",
                limit = MAX_SEATS,
                alike = MOST_ALIKE,
                column = name(column),
                meaning = meaning.to_string()
            )));
        }
        let first = table.columns_of(meaning).next().filter(|first| *first != column);
        if let Some(first) = first.filter(|_| !may_repeat(meaning, table.layout)) {
            let (one, other) = (name(first), name(column));
            return Err(misfit(msg!(
                "read-meaning-twice",
                one,
                other,
                meaning = meaning.to_string()
            )));
        }
        let is_name =
            matches!(meaning.role, Role::Players | Role::Place | Role::Loser | Role::Opponent)
                || meaning.role == Role::Player && meaning.side.is_some();
        if is_name && holds_only_numbers(table, column) {
            return Err(misfit(msg!(
                "read-holds-no-names",
                column = name(column),
                meaning = meaning.to_string()
            )));
        }
        if meaning.role == Role::PlayerInHeader && table.header.get(column).is_empty() {
            return Err(misfit(msg!("read-player-without-header", column = name(column))));
        }
    }
    let needed: &[Role] = match table.layout {
        Layout::RowPerMatch => return check_sides(table),
        Layout::RowPerSeat => &[Role::Player],
        Layout::ColumnPerPlayer => &[Role::PlayerInHeader],
        Layout::ColumnPerMatch => &[Role::Player, Role::DateInHeader],
        Layout::Crosstable => &[Role::Player, Role::PlayerInHeader],
        Layout::Ignore => &[],
    };
    let lacking = needed.iter().find(|role| table.meanings().all(|(it, _)| it.role != **role));
    lacking.map_or(Ok(()), |role| {
        Err(misfit(msg!(
            "read-meaning-lacking",
            layout = table.layout.to_string(),
            role = role.to_string()
        )))
    })
}

pub(in crate::sheet) fn belongs(meaning: Meaning, layout: Layout) -> bool {
    use Role::*;
    match (layout, meaning.role, meaning.side) {
        (_, Ignore | Unassigned, None) | (Layout::Ignore, ..) => true,
        (Layout::Crosstable, role, side) => matches!((role, side), (Player | PlayerInHeader, None)),
        (Layout::ColumnPerMatch, role, side) => {
            matches!((role, side), (Player | DateInHeader, None))
        }
        (_, Match | Table | Date | Game | Winner | Counts | Location | Notes, None) => true,
        (
            Layout::RowPerSeat,
            Player | Score | Rank | Team | House | Opponent | OpponentScore,
            None,
        ) => true,
        (Layout::ColumnPerPlayer, PlayerInHeader, None) => true,
        (
            Layout::RowPerMatch,
            Players | Scores | Loser | WinnerScore | LoserScore | Result | Draw,
            None,
        ) => true,
        (
            Layout::RowPerMatch,
            Player | Players | Score | Rank | Team | House | Winner | Place,
            Some(_),
        ) => true,
        _ => false,
    }
}

pub(in crate::sheet) fn may_repeat(meaning: Meaning, layout: Layout) -> bool {
    match meaning.role {
        Role::Table | Role::DateInHeader | Role::Place | Role::Loser | Role::Result => true,
        Role::PlayerInHeader | Role::Ignore | Role::Unassigned => true,
        Role::Player | Role::Players => meaning.side.is_some(),
        Role::Winner => layout == Layout::RowPerMatch && meaning.side.is_none(),
        _ => false,
    }
}

fn holds_only_numbers(table: &Table, column: usize) -> bool {
    let cells =
        table.rows().map(|row| row.get(column)).filter(|cell| !is_blank(cell) && *cell != "0");
    let mut cells = cells.take(50).peekable();
    cells.peek().is_some() && cells.all(|cell| Number::parse(cell).is_some())
}

fn check_sides(table: &Table) -> Result<(), ReadError> {
    let seated = table.sides(&[Role::Player, Role::Players]);
    let has_list = table.columns_of(Role::Players).next().is_some();
    let sides = if seated.is_empty() { table.sides(&[Role::Place]) } else { seated };
    let has_duel = table.has(Role::Winner) && table.has(Role::Loser);
    if sides.len() < 2 && !has_list && !has_duel {
        return Err(misfit(msg!("read-one-side-only")));
    }
    for role in [Role::Score, Role::Rank, Role::Team, Role::House, Role::Winner] {
        let given = table.sides(&[role]);
        let stray = given.iter().find(|side| !sides.contains(side));
        // The winner's score alone does no harm where the places are known.
        let must_be_whole = matches!(role, Role::Score | Role::Rank) && !table.has(Role::Place);
        let lacking =
            sides.iter().find(|side| must_be_whole && !given.is_empty() && !given.contains(side));
        match (stray, lacking) {
            (Some(side), _) => {
                return Err(misfit(msg!(
                    "read-side-without-player",
                    role = role.to_string(),
                    side
                )));
            }
            (_, Some(side)) => {
                return Err(misfit(msg!("read-some-sides-only", role = role.to_string(), side)));
            }
            _ => {}
        }
    }
    let results = [Role::Score, Role::Scores, Role::Rank, Role::Winner, Role::Place, Role::Result];
    let has_scores_in_list = || {
        table.rows().take(50).any(|row| {
            super::lists::sides(table.cell(row, Role::Players))
                .iter()
                .all(|side| side.score.is_some())
        })
    };
    if results.iter().any(|role| table.has(*role)) || has_list && has_scores_in_list() {
        return Ok(());
    }
    Err(misfit(msg!("read-no-result-column")))
}

/// Holds the sheet to the options that stand in for what it lacks.
pub(super) fn check_sheet(table: &Table, options: &Options) -> Result<(), ReadError> {
    if !table.has(Role::Date) && options.date.is_none() {
        let detail = msg!("read-no-date-column");
        return Err(ReadError::asking_for("date", detail));
    }
    if !table.has(Role::Game) && options.game.is_none() {
        let detail = msg!("read-no-game-column");
        return Err(ReadError::asking_for("game", detail));
    }
    let date = |row| table.cell(row, Role::Date);
    let title = Some(date(table.header)).filter(|title| !title.is_empty());
    let repeats_title = |row| title.is_some_and(|title| date(row).eq_ignore_ascii_case(title));
    if let Some(row) = table.rows().find(|row| repeats_title(*row)).or_else(|| new_names(table)) {
        return Err(ReadError::new(msg!("read-second-header", row = row.number())));
    }
    let is_ditto = |cell: &str| cell.len() < 8 && is_in(DITTO, &cell.to_lowercase());
    if let Some(row) = table.rows().find(|row| is_ditto(table.cell(*row, Role::Game))) {
        return Err(ReadError::new(msg!(
            "read-game-is-ditto",
            place = table.place(row),
            text = shortened(table.cell(row, Role::Game))
        )));
    }
    if options.scores == Some(Scores::Running) && table.layout != Layout::ColumnPerPlayer {
        let detail = msg!("read-running-needs-columns");
        return Err(ReadError::asking_for("scores", detail));
    }
    Ok(())
}

/// A row that has other names in the players' columns, above scores that would go to the old ones.
fn new_names<'t>(table: &Table<'t>) -> Option<Row<'t>> {
    let is_title = |cell: &str| {
        cell.is_empty() || cell.eq_ignore_ascii_case(table.cell(table.header, Role::Game))
    };
    let has_number = |row: &Row| table.players_in(*row).any(|it| Number::parse(it.2).is_some());
    let has_names = |row: &Row| {
        let cells: Vec<_> = table.players_in(*row).collect();
        let is_name =
            |cell: &str| cell.starts_with(char::is_alphabetic) && yes_or_no(cell).is_none();
        let names: HashSet<&str> = cells.iter().map(|(.., cell)| *cell).collect();
        names.len() == cells.len().max(2)
            && names.iter().all(|cell| is_name(cell))
            && cells.iter().any(|(_, name, cell)| !name.eq_ignore_ascii_case(cell))
    };
    let is_undated = |row: &Row| {
        !table.cell(*row, Role::Date).contains(char::is_numeric)
            && (table.has(Role::Date) || is_title(table.cell(*row, Role::Game)))
    };
    // A row right under the header describes its players, and one for each match their factions.
    let named: Vec<Row> =
        table.rows().skip(1).filter(|it| is_undated(it) && has_names(it)).collect();
    let first = *named.first()?;
    let is_followed = table.rows().any(|row| row.number() > first.number() && has_number(&row));
    (is_followed && 2 * named.len() <= table.rows().filter(has_number).count()).then_some(first)
}

/// A reading under which most of a sheet cannot be read is likely wrong about the rest too.
pub(super) fn check_outcome(
    table: &Table,
    read: &[Play],
    skipped: &[Remark],
) -> Result<(), ReadError> {
    const FOOTER_ROWS: usize = 3;
    let Some(first) = skipped.first() else { return Ok(()) };
    let is_no_play =
        |row: &Row| table.is_filler(*row) || row.cells().take(3).any(|it| is_summary_label(it.1));
    let lost = skipped.len().saturating_sub(table.rows().filter(is_no_play).count());
    if lost <= if read.is_empty() { 0 } else { read.len() + FOOTER_ROWS } {
        return Ok(());
    }
    let (count, all) = (skipped.len(), skipped.len() + read.len());
    Err(misfit(msg!(
        "read-mostly-unreadable",
        count,
        all,
        place = first.place,
        detail = first.reason
    )))
}
