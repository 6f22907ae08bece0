//! A row per match, and a column of scores per player.

use std::mem;

use duelbook_messages::{Message, msg};

use super::cells::{Cells, DateAbove, is_blank};
use super::running::{self, Totals};
use super::scores;
use super::sides::{Side, mark_winners};
use super::summaries::{self, Sums};
use crate::collector::{Collector, Draft, check_seat_count};
use crate::ranking::Seat;
use crate::sheet::grid::Row;
use crate::sheet::words::is_drawn_flag;
use crate::text::{shortened, yes_or_no};
use crate::{ReadError, Role, Scores};

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let is_running = cells.scores == Some(Scores::Running);
    let rows = if is_running { scores::oldest_first(cells) } else { cells.table.rows().collect() };
    let starts_daily = is_running && running::start_daily(&scores::lines(cells, &rows));
    let last_dated = rows.iter().rposition(|row| cells.own_date(*row).is_ok()).unwrap_or(0);
    let mut reader = Reader { totals: is_running.then(Totals::default), ..Reader::default() };
    let mut day = None;
    for (index, &row) in rows.iter().enumerate() {
        let own_day = starts_daily.then(|| cells.own_date(row).ok()).flatten().map(|it| it.date);
        if own_day.is_some() && mem::replace(&mut day, own_day) != own_day {
            reader.totals = Some(Totals::default());
        }
        // Where each of many matches has a date, figures stand below the last and an empty row.
        let is_below = (5..index).contains(&last_dated) && !reader.has_dittos;
        if is_below && rows[index - 1].number() + 1 < row.number() {
            reader.above = DateAbove::default();
        }
        let draft = reader.draft(cells, row, index > last_dated, found);
        found.add(cells.table.place(row), draft)?;
    }
    Ok(())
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
        let values = Vec::from_iter(played.iter().map(|(at, _, cell)| (*at, score(cell))));
        // Before anything can skip the row, as the next one is counted from its totals.
        let added = self.totals.as_mut().map(|totals| totals.added(&values));
        let is_dated = !cells.get(row, Role::Date).is_empty();
        let names_game = !cells.get(row, Role::Game).is_empty();
        // A row without a date is a match of the day above, unless it sums that day or all days up.
        let may_ditto = names_game || !cells.table.has(Role::Game) && (!is_last || self.has_dittos);
        let is_sum = self.sums[0].equal(&values)
            || !names_game && self.has_dittos && self.sums[1].equal(&values);
        let is_ditto = !is_dated && may_ditto && values.len() >= 2 && !is_sum;
        let when = self.above.date(cells, row, is_ditto);
        summaries::check(cells, row).and(cells.check(row))?;
        let occasion = cells.occasion(row, when, found)?;
        if !is_dated && self.totals.is_none() && self.sums[0].are_summed_up_by(&values) {
            return Err(msg!("read-row-of-sums"));
        }

        check_seat_count(played.len())?;
        self.has_dittos |= is_ditto;
        if is_dated {
            self.sums[1] = Sums::default();
        }

        let mut sides = Vec::new();
        for ((column, name, cell), (_, score)) in played.iter().zip(values) {
            let score = score
                .map_err(|cause| msg!("read-in-column", name = shortened(name), detail = cause))?;
            self.sums.iter_mut().for_each(|sums| sums.add(*column, score.unwrap_or(0.0)));
            let winner = are_flags && has_won(cell) == Some(true);
            sides.push(Side::of(name, Seat { score, winner, ..Seat::default() }));
        }
        if let Some(added) = added {
            sides.iter_mut().zip(added?).for_each(|(side, score)| side.seat.score = Some(score));
        }
        let winner = Some(cells.get(row, Role::Winner)).filter(|cell| !is_blank(cell));
        winner.map_or(Ok(()), |cell| mark_winners(cell, &mut sides))?;
        cells.draft(&[row], occasion, sides, found)
    }
}
