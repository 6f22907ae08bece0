//! Numbers under a player's name that may be places or running totals instead of scores.

use duelbook_messages::{Message, msg};

use super::cells::{Cells, DateAbove};
use super::running::{self, Line, MOST_LINES};
use super::summaries;
use crate::sheet::grid::Row;
use crate::{ReadError, Role, Scores};

/// A column, and its cell's number.
pub(super) type Value = (usize, Result<Option<f64>, Message>);

/// What the numbers are, in a sheet for which the caller has not said it. What the club said of
/// these headers before holds, and of places or totals only if the numbers bear it out. Numbers
/// that look like places or totals, or have a 0 for those who sat out, are otherwise asked about.
pub(super) fn settle(cells: &Cells) -> Result<Option<Scores>, ReadError> {
    let (said, mut rows) = (cells.sheet.scores_before, oldest_first(cells));
    rows.retain(|row| summaries::check(cells, *row).is_ok());
    let lines = lines(cells, &rows);
    let played = |line: &Line| {
        Vec::from_iter(line.numbers.iter().map(|(_, number)| *number).filter(|it| *it != 0.0))
    };
    let count = |holds: &dyn Fn(&Line) -> bool| lines.iter().filter(|line| holds(line)).count();
    let most = |holds: &dyn Fn(&Line) -> bool| 100 * count(holds) >= 85 * lines.len().max(1);

    // Where no cell is left empty, a 0 far from the other scores may mark who sat out.
    let is_full = lines.iter().all(|line| line.numbers.len() == lines[0].numbers.len());
    let mixed = |line: &Line| (2..line.numbers.len()).contains(&played(line).len());
    let gaping = count(&|line| {
        let best = played(line).into_iter().fold(0.0, f64::max);
        mixed(line) && played(line).iter().all(|it| *it >= 5.0 && 3.0 * it >= best)
    });

    // Places go round. Named winners show that the numbers are scores, unless they have the 1.
    let changes = lines.windows(2).filter(|pair| pair[0].numbers != pair[1].numbers).count();
    let has_first = |row: &&Row| {
        let is_winner = |name: &str| name.eq_ignore_ascii_case(cells.get(**row, Role::Winner));
        let mut players = cells.table.players_in(**row);
        players.any(|(_, name, cell)| cell.starts_with('1') && is_winner(name))
    };
    let has_winners = cells.table.has(Role::Winner);
    let are_scores = has_winners && 2 * rows.iter().filter(has_first).count() < lines.len();
    let are_places = most(&|line| is_ranking(played(line)));

    let are_totals = running::are_totals(&lines);
    let are_ones = lines.len() >= 3 && most(&|it| it.numbers.iter().all(|it| it.1 == 1.0));
    let are_absences = gaping >= 3.max(lines.len() / 3) && 10 * gaping >= 9 * count(&mixed);
    let detail = match said {
        Some(Scores::Running) if are_totals => return Ok(said),
        Some(Scores::Places) if are_places => return Ok(said),
        Some(Scores::Running | Scores::Places) => msg!("read-numbers-changed-kind"),
        Some(Scores::Highest | Scores::Lowest) => return Ok(None),
        _ if are_ones && !has_winners => msg!("read-all-ones"),
        _ if are_totals => msg!("read-like-totals"),
        _ if are_places && !are_scores && 50 * changes >= lines.len() => msg!("read-like-places"),
        _ if is_full && are_absences => msg!("read-zeros-like-absence"),
        _ => return Ok(None),
    };
    Err(ReadError::asking_for("scores", detail))
}

/// The first rows that have two numbers or more, and no other text in place of a date.
pub(super) fn lines<'t>(cells: &Cells<'t>, rows: &[Row<'t>]) -> Vec<Line> {
    let mut above = DateAbove::default();
    let number = |(column, _, cell)| Some((column, cells.score(cell).ok()??));
    let lines = rows.iter().filter_map(|row| {
        let day = above.date(cells, *row, true).ok()?.date;
        Some(Line { day, numbers: cells.table.players_in(*row).filter_map(number).collect() })
    });
    lines.filter(|line| line.numbers.len() >= 2).take(MOST_LINES).collect()
}

pub(super) fn oldest_first<'t>(cells: &Cells<'t>) -> Vec<Row<'t>> {
    let mut rows: Vec<Row> = cells.table.rows().collect();
    let mut dates = rows.iter().filter_map(|row| Some(cells.own_date(*row).ok()?.date));
    if dates.next().zip(dates.next_back()).is_some_and(|(first, last)| first > last) {
        rows.reverse();
    }
    rows
}

/// Ties are written 1 1 3, 1 1 2 or 1.5 1.5 3, and a guest's place may be missing.
pub(in crate::sheet) fn is_ranking(mut numbers: Vec<f64>) -> bool {
    numbers.sort_by(f64::total_cmp);
    let is_place = |(ahead, place): (usize, &f64)| {
        (1.0..=ahead as f64 + 2.0).contains(place) && (2.0 * place).fract() == 0.0
    };
    numbers.len() >= 2 && numbers[0] < 2.0 && numbers.iter().enumerate().all(is_place)
}
