//! A row per match, and a column of scores per player.

use std::collections::HashSet;
use std::mem;

use duelbook_messages::{Message, msg};

use super::cells::{Cells, DateAbove, is_blank, mark_winners, unknown_winner};
use super::running::{self, MOST_LINES, Totals};
use super::scores::{self, Value};
use super::summaries::{self, Sums};
use crate::collector::{Collector, Draft, check_seat_count};
use crate::ranking::Seat;
use crate::sheet::grid::Row;
use crate::sheet::words::{is_drawn_flag, is_summary_label, is_total};
use crate::text::{shortened, yes_or_no};
use crate::{ReadError, Role, Scores};

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let is_running = cells.scores == Some(Scores::Running);
    let rows = if is_running { scores::oldest_first(cells) } else { cells.table.rows().collect() };
    let fresh_starts = if is_running { fresh_starts(cells, &rows) } else { HashSet::new() };
    let last_dated = rows.iter().rposition(|row| cells.own_date(*row).is_ok()).unwrap_or(0);
    let mut reader = Reader { totals: is_running.then(Totals::default), ..Reader::default() };
    for (index, row) in rows.into_iter().enumerate() {
        if fresh_starts.contains(&row.number()) {
            reader.totals = Some(Totals::default());
        }
        let draft = reader.draft(cells, row, index > last_dated, found);
        found.add(cells.table.place(row), draft)?;
    }
    Ok(())
}

/// The number of each day's first row, in a sheet whose totals start again each day.
fn fresh_starts<'t>(cells: &Cells<'t>, rows: &[Row<'t>]) -> HashSet<u32> {
    let lines = scores::lines(cells, rows).map(|(_, line)| line);
    if !running::start_daily(&lines.take(MOST_LINES).collect::<Vec<_>>()) {
        return HashSet::new();
    }
    let mut day = 0;
    let starts =
        scores::lines(cells, rows).filter(|(_, it)| mem::replace(&mut day, it.day) != it.day);
    starts.map(|(row, _)| row.number()).collect()
}

#[derive(Default)]
struct Reader {
    above: DateAbove,
    /// Whether some match has left its date to the row above.
    has_dittos: bool,
    /// Of all matches so far, and of those since the last date.
    sums: [Sums; 2],
    totals: Option<Totals>,
}

impl Reader {
    fn draft<'t>(
        &mut self,
        cells: &Cells<'t>,
        row: Row<'t>,
        is_last: bool,
        found: &mut Collector,
    ) -> Result<Draft<'t>, Message> {
        let mut played: Vec<(usize, &str, &str)> = cells.table.players_in(row).collect();
        // There is no place 0, so that player sat out.
        played.retain(|(.., cell)| *cell != "0" || cells.scores != Some(Scores::Places));
        // A row may have a W or an L for each player in place of a score.
        let has_won = |cell: &str| yes_or_no(cell).or(is_drawn_flag(cell).then_some(true));
        let is_word =
            |cell: &str| cell.starts_with(char::is_alphabetic) && !cell.eq_ignore_ascii_case("x");
        let are_flags = played.iter().all(|(.., cell)| is_word(cell) && has_won(cell).is_some());
        let score = |cell| cells.score(if are_flags { "" } else { cell });
        let values: Vec<_> =
            played.iter().map(|(column, _, cell)| (*column, score(cell))).collect();
        // Before anything can skip the row, as the next one is counted from its totals.
        let added = self.totals.as_mut().map(|totals| totals.added(&values));
        let is_dated = !cells.get(row, Role::Date).is_empty();
        let is_ditto = !is_dated && self.is_match(cells, row, &values, is_last);
        let when = self.above.date(cells, row, is_ditto);
        cells.check(row)?;
        let occasion = cells.occasion(row, when?, found)?;
        let total = labels(row, &values).find(|cell| is_total(cell));
        if let Some(label) = total.or_else(|| summaries::label_in(cells, row)) {
            return Err(summaries::marked_by(label));
        }
        if !is_dated && self.totals.is_none() && self.sums[0].are_summed_up_by(&values) {
            return Err(msg!("read-row-of-sums"));
        }

        check_seat_count(played.len())?;
        self.has_dittos |= is_ditto;
        if is_dated {
            self.sums[1] = Sums::default();
        }

        let mut seats = Vec::new();
        for ((column, name, cell), (_, score)) in played.iter().zip(values) {
            let score = score
                .map_err(|cause| msg!("read-in-column", name = shortened(name), detail = cause))?;
            self.sums.iter_mut().for_each(|sums| sums.add(*column, score.unwrap_or(0.0)));
            let winner = are_flags && has_won(cell) == Some(true);
            let person = Some(found.person(None, name)?);
            seats.push(Seat { person, score, winner, ..Seat::default() });
        }
        if let Some(added) = added {
            seats.iter_mut().zip(added?).for_each(|(seat, score)| seat.score = Some(score));
        }
        let names: Vec<&str> = played.iter().map(|(_, name, _)| *name).collect();
        let winner = cells.get(row, Role::Winner);
        if !is_blank(winner) && !mark_winners(winner, &names, &mut seats) {
            return Err(unknown_winner(winner));
        }
        cells.draft(&[row], cells.label(row), occasion, seats)
    }

    /// Whether a row without a date is a match of the day above, and no row of sums or averages.
    fn is_match(&self, cells: &Cells, row: Row, values: &[Value], is_last: bool) -> bool {
        let names_game = !cells.get(row, Role::Game).is_empty();
        values.len() >= 2
            && !labels(row, values).any(is_summary_label)
            && (names_game || !cells.table.has(Role::Game) && (!is_last || self.has_dittos))
            && !self.sums[0].equal(values)
            && (names_game || !self.has_dittos || !self.sums[1].equal(values))
    }
}

/// The row's texts up to its last score. What stands further right may be another table's.
fn labels<'t>(row: Row<'t>, values: &[Value]) -> impl Iterator<Item = &'t str> + use<'t> {
    let last = values.last().map_or(usize::MAX, |(column, _)| *column);
    let cells = row.cells().take_while(move |(column, _)| *column <= last);
    cells.map(|(_, cell)| cell).filter(|cell| cell.starts_with(char::is_alphabetic))
}
