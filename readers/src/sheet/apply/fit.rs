//! Whether a reading fits its sheet, be it proposed or given.

use std::collections::HashSet;

use duelbook_domain::MAX_SEATS;
use duelbook_messages::{Message, msg};

use super::is_blank;
use super::table::Table;
use crate::numbers::Number;
use crate::sheet::grid::Row;
use crate::text::yes_or_no;
use crate::{Layout, Meaning, Options, ReadError, Role, Scores};

/// Team-mates, losers and the like may have this many columns.
const MOST_ALIKE: usize = 16;

/// Why the meanings are not what the layout has and needs.
pub(in crate::sheet) fn misfit(table: &Table) -> Option<Message> {
    let needed: &[Role] = match table.layout {
        Layout::RowPerMatch | Layout::Ignore => &[],
        Layout::RowPerSeat => &[Role::Player],
        Layout::ColumnPerPlayer => &[Role::PlayerInHeader],
        Layout::ColumnPerMatch => &[Role::Player, Role::DateInHeader],
        Layout::Crosstable => &[Role::Player, Role::PlayerInHeader],
    };
    let lacking = needed.iter().find(|role| !table.has(**role)).map(|role| {
        msg!("read-meaning-lacking", layout = table.layout.to_string(), role = role.to_string())
    });
    let fault = table.meanings.iter().zip(0..).find_map(|(it, at)| fault_of(table, *it, at));
    fault
        .or(lacking)
        .or_else(|| fault_of_sides(table).filter(|_| table.layout == Layout::RowPerMatch))
}

/// Why the column `at` cannot have its meaning.
fn fault_of(table: &Table, own: Meaning, at: usize) -> Option<Message> {
    let (column, meaning) = (table.header.name_of(at), own.to_string());
    let first = table.columns_of(own).next().filter(|first| *first != at);
    let is_crowded = !matches!(own.role, Role::DateInHeader | Role::PlayerInHeader)
        && table.columns_of(own).count() > MOST_ALIKE;
    let is_name = matches!(own.role, Role::Players | Role::Place | Role::Loser | Role::Opponent)
        || own.role == Role::Player && own.side.is_some();
    Some(if !belongs(own, table.layout) {
        msg!("read-meaning-not-in-layout", column, meaning, layout = table.layout.to_string())
    } else if is_crowded || own.side.is_some_and(|side| usize::from(side) > MAX_SEATS) {
        msg!("read-too-many-alike", limit = MAX_SEATS, alike = MOST_ALIKE, column, meaning)
    } else if let Some(first) = first.filter(|_| !may_repeat(own, table.layout)) {
        msg!("read-meaning-twice", one = table.header.name_of(first), other = column, meaning)
    } else if is_name && holds_only_numbers(table, at) {
        msg!("read-holds-no-names", column, meaning)
    } else if own.role == Role::PlayerInHeader && table.header.get(at).is_empty() {
        msg!("read-player-without-header", column)
    } else {
        return None;
    })
}

fn belongs(meaning: Meaning, layout: Layout) -> bool {
    use Role::*;
    let Meaning { role, side } = meaning;
    let of_a_row = matches!(role, Match | Table | Date | Game | Winner | Counts | Location | Notes);
    let of_a_side = matches!(role, Player | Score | Rank | Team | House);
    let of_a_match = matches!(role, Scores | Loser | WinnerScore | LoserScore | Result | Draw);
    match layout {
        Layout::Ignore => true,
        Layout::RowPerMatch if side.is_some() => {
            of_a_side || matches!(role, Players | Winner | Place)
        }
        _ if side.is_some() => false,
        _ if matches!(role, Ignore | Unassigned) => true,
        Layout::RowPerMatch => of_a_row || of_a_match || role == Players,
        Layout::RowPerSeat => of_a_row || of_a_side || matches!(role, Opponent | OpponentScore),
        Layout::ColumnPerPlayer => of_a_row || role == PlayerInHeader,
        Layout::ColumnPerMatch => matches!(role, Player | DateInHeader),
        Layout::Crosstable => matches!(role, Player | PlayerInHeader),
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

fn fault_of_sides(table: &Table) -> Option<Message> {
    let seated = table.sides(&[Role::Player, Role::Players]);
    let has_list = table.columns_of(Role::Players).next().is_some();
    let sides = if seated.is_empty() { table.sides(&[Role::Place]) } else { seated };
    let has_duel = table.has(Role::Winner) && table.has(Role::Loser);
    if sides.len() < 2 && !has_list && !has_duel {
        return Some(msg!("read-one-side-only"));
    }
    for role in [Role::Score, Role::Rank, Role::Team, Role::House, Role::Winner] {
        let given = table.sides(&[role]);
        // The winner's score alone does no harm where the places are known.
        let must_be_whole = matches!(role, Role::Score | Role::Rank) && !table.has(Role::Place);
        let mut needed = sides.iter().filter(|_| must_be_whole && !given.is_empty());
        let role = role.to_string();
        if let Some(side) = given.iter().find(|side| !sides.contains(side)) {
            return Some(msg!("read-side-without-player", role, side));
        } else if let Some(side) = needed.find(|side| !given.contains(side)) {
            return Some(msg!("read-some-sides-only", role, side));
        }
    }
    let results = [Role::Score, Role::Scores, Role::Rank, Role::Winner, Role::Place, Role::Result];
    let listed = |row| super::lists::sides(table.cell(row, Role::Players));
    let has_scores = |row| listed(row).iter().all(|side| side.score.is_some());
    let has_result = results.iter().any(|role| table.has(*role))
        || has_list && table.rows().take(50).any(has_scores);
    (!has_result).then(|| msg!("read-no-result-column"))
}

/// Holds the sheet to the options that stand in for what it lacks.
pub(super) fn check_sheet(table: &Table, options: &Options) -> Result<(), ReadError> {
    if !table.has(Role::Date) && options.date.is_none() {
        return Err(ReadError::asking_for("date", msg!("read-no-date-column")));
    }
    if !table.has(Role::Game) && options.game.is_none() {
        return Err(ReadError::asking_for("game", msg!("read-no-game-column")));
    }
    let date = |row| table.cell(row, Role::Date);
    let title = Some(date(table.header)).filter(|title| !title.is_empty());
    let repeats_title = |row| title.is_some_and(|title| date(row).eq_ignore_ascii_case(title));
    if let Some(row) = table.rows().find(|row| repeats_title(*row)).or_else(|| new_names(table)) {
        return Err(ReadError::new(msg!("read-second-header", row = row.number())));
    }
    if options.scores == Some(Scores::Running) && table.layout != Layout::ColumnPerPlayer {
        return Err(ReadError::asking_for("scores", msg!("read-running-needs-columns")));
    }
    Ok(())
}

/// A row that has other names in the players' columns, above scores that would go to the old ones.
fn new_names<'t>(table: &Table<'t>) -> Option<Row<'t>> {
    let is_title = |cell: &str| {
        cell.is_empty() || cell.eq_ignore_ascii_case(table.cell(table.header, Role::Game))
    };
    let has_number = |row: &Row| table.players_in(*row).any(|it| Number::parse(it.2).is_some());
    let is_name = |it: &&str| it.starts_with(char::is_alphabetic) && yes_or_no(it).is_none();
    let has_names = |row: &Row| {
        let cells = || table.players_in(*row);
        let names: HashSet<&str> = cells().map(|(.., cell)| cell).filter(is_name).collect();
        names.len() == cells().count().max(2) && cells().any(|it| !it.1.eq_ignore_ascii_case(it.2))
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
