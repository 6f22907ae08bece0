//! Columns that are not read, and tell of another result than the one that is.
//!
//! They are not simply read, since a play's key is made from its result: a sheet whose scores agree
//! with them keeps the keys that it has.

use duelbook_domain::{Wins, names};

use super::cells::{Cells, is_blank};
use super::lists;
use crate::collector::{Collector, Draft};
use crate::sheet::grid::Row;
use crate::sheet::words::{bare, is_draw, is_in, spelling};
use crate::text::{quoted, yes_or_no};
use crate::{Layout, ReadError, Role, numbers};

const WINNER: &str = "wonby whowon whowins winningplayer winnername gamewinner victor victory \
    victorious champion champ result outcome gewonnenvon gagnant gagnante vainqueur victoire \
    ganador ganadora vencedor winnaar gewonnen vinnare vinder vítěz";
const RANK: &str = "finish finished finishingposition finishingplace finishposition finishorder \
    finalposition finalplace finalrank placed ranking standing endplatzierung classement puesto \
    posición plaats placering";
const FINAL_SCORE: &str = "final finalscore finalpoints finalvp endscore net netscore netpoints \
    adjusted adjustedscore adjustedpoints endstand endpunkte netto punteggiofinale wynikkońcowy";
/// Those of these that may be about the league or about money instead, and so only give a warning.
const OF_SOMETHING_ELSE: &str = "champion champ ranking standing classement final net netto";
const LOSER: &str = "loser losers lost eliminated knockedout disqualified dq verlierer verloren \
    ausgeschieden perdente przegrany";
const TIE_BREAK: &str = "tiebreak tiebreaker tiebreakers stichwertung spareggio";
const STATUS: &str = "status state notes note comment comments remarks result bemerkung notizen";
const UNFINISHED: &str = "abandoned cancelled canceled aborted unfinished incomplete void \
    postponed notplayed notfinished abgebrochen abgesagt ausgefallen annullata interrotta \
    przerwana";
/// A sheet's further such columns are not looked at.
const MOST_COLUMNS: usize = 16;

pub(super) struct Unread<'c, 't> {
    cells: &'c Cells<'t>,
    /// Each with the spelling of its header.
    columns: Vec<(usize, String)>,
}

impl<'c, 't> Unread<'c, 't> {
    pub(super) fn of(cells: &'c Cells<'t>) -> Self {
        let lists = [WINNER, RANK, FINAL_SCORE, LOSER, TIE_BREAK, STATUS];
        let columns = (cells.unread_columns())
            .map(|(column, header)| (column, spelling(bare(header))))
            .filter(|(_, word)| lists.iter().any(|it| is_in(it, word)));
        Self { cells, columns: columns.take(MOST_COLUMNS).collect() }
    }

    /// What would refuse a proposed reading is only a warning about the caller's own.
    pub(super) fn check(
        &self,
        rows: &[Row<'t>],
        place: &str,
        draft: &mut Draft,
        found: &Collector,
    ) -> Result<(), ReadError> {
        for (column, word) in &self.columns {
            let header = quoted(self.cells.table.header.get(*column));
            let mut filled = rows.iter().map(|row| row.get(*column)).filter(|it| !is_blank(it));
            let has_value = filled.clone().next().is_some();
            if let Some(cell) = filled.find(|it| it.len() < 20 && is_in(UNFINISHED, &spelling(it)))
            {
                let warning = format!(
                    "{header} says {}, but the play counts. A no in a `counts` column \
                     keeps it out.",
                    quoted(cell)
                );
                draft.warnings.extend(draft.counts.then_some(warning));
                continue;
            }
            let says_draw = rows.iter().any(|row| is_draw(row.get(*column)));
            let is_won = |is_winner| draft.seats.iter().any(|seat| seat.winner == is_winner);
            if says_draw && is_won(true) && is_won(false) {
                draft.warnings.push(format!("{header} speaks of a draw, but a winner is named."));
            }
            let Some(best) = self.best_scorers(draft).filter(|_| has_value) else { continue };
            let has_teams = draft.seats.iter().any(|seat| seat.team.is_some());
            if is_in(TIE_BREAK, word) && best.len() > 1 && !has_teams {
                draft.warnings.push(format!("{header} is not read, so the win is shared."));
            }
            let losers = || seats_of(self.marked(rows, *column), draft, found);
            if is_in(LOSER, word) && losers().iter().any(|seat| best.contains(seat)) {
                let warning = format!("{header} is not read, and marks the winner by score.");
                draft.warnings.push(warning);
            }
            let Some((role, told)) = self.winners_in(rows, *column, word, draft, found) else {
                continue;
            };
            if told.iter().all(|seat| best.contains(seat))
                && (has_teams || told.len() >= best.len())
            {
                continue;
            }
            let cause = format!("{header} is not read, and has another winner than the scores");
            if self.cells.options.readings.is_empty() && !is_in(OF_SOMETHING_ELSE, word) {
                return Err(ReadError::asking_for(
                    "reading",
                    format!(
                        "{cause} in {place}. Read it with `columns={role}:HEADER`, or leave it out \
                         with `columns=ignore:HEADER`."
                    ),
                ));
            }
            draft.warnings.push(cause + ".");
        }
        Ok(())
    }

    /// The seats that win, if scores alone decide the play.
    fn best_scorers(&self, draft: &Draft) -> Option<Vec<usize>> {
        if draft.seats.iter().any(|seat| seat.winner || seat.rank.is_some()) {
            return None;
        }
        self.best_of(&Vec::from_iter(draft.seats.iter().map(|seat| seat.score)), draft)
    }

    /// Where the best of these scores are, as the play's game is won.
    fn best_of(&self, scores: &[Option<f64>], draft: &Draft) -> Option<Vec<usize>> {
        let of_title = self.cells.options.titles.get(&draft.game.loose_key).copied();
        let better = match draft.wins.or(of_title).unwrap_or_default() {
            Wins::Highest => f64::max,
            Wins::Lowest => f64::min,
            _ => return None,
        };
        let best = scores.iter().flatten().copied().reduce(better)?;
        Some((0..scores.len()).filter(|it| scores[*it] == Some(best)).collect())
    }

    /// What the column would be read as, and the seats that would then win.
    fn winners_in(
        &self,
        rows: &[Row<'t>],
        column: usize,
        word: &str,
        draft: &Draft,
        found: &Collector,
    ) -> Option<(Role, Vec<usize>)> {
        let (says_winner, says_rank) = (is_in(WINNER, word), is_in(RANK, word));
        let has_seat_rows = self.cells.table.layout == Layout::RowPerSeat;
        let (mut role, mut winners) = (Role::Winner, Vec::new());
        if has_seat_rows && is_in(FINAL_SCORE, word) {
            // An empty cell there leaves the score as it was.
            let score = |cell| self.cells.score(cell).ok().flatten();
            let last = |row: &Row<'t>| {
                score(row.get(column)).or_else(|| score(self.cells.get(*row, Role::Score)))
            };
            let best = self.best_of(&rows.iter().map(last).collect::<Vec<_>>(), draft)?;
            role = Role::Score;
            winners.extend(best.into_iter().map(|at| self.cells.get(rows[at], Role::Player)));
        }
        for row in rows {
            let cell = row.get(column);
            let own = self.cells.get(*row, Role::Player);
            // Under "Result", a bare number may be league points.
            let is_place = says_rank || says_winner && cell.ends_with(char::is_alphabetic);
            if has_seat_rows && is_place && numbers::rank(cell) == Some(1.0) {
                role = Role::Rank;
                winners.push(own);
            } else if has_seat_rows && says_winner && yes_or_no(cell) == Some(true) {
                winners.extend((word != "result" || !cell.starts_with('1')).then_some(own));
            } else if says_winner {
                winners.extend(lists::names(cell, true));
            }
        }
        let seats = seats_of(winners, draft, found);
        (!seats.is_empty()).then_some((role, seats))
    }

    /// Those whom the column names, or who have a yes in it.
    fn marked(&self, rows: &[Row<'t>], column: usize) -> Vec<&'t str> {
        let of_row = |row: &Row<'t>| match yes_or_no(row.get(column)) {
            Some(true) => vec![self.cells.get(*row, Role::Player)],
            _ => lists::names(row.get(column), true),
        };
        rows.iter().flat_map(of_row).collect()
    }
}

fn seats_of(players: Vec<&str>, draft: &Draft, found: &Collector) -> Vec<usize> {
    let players: Vec<String> = players.into_iter().map(names::loose_key).collect();
    let is_theirs = |seat: &usize| {
        let person = draft.seats[*seat].person;
        person.is_some_and(|it| players.contains(&names::loose_key(found.name_of(it))))
    };
    (0..draft.seats.len()).filter(is_theirs).collect()
}
