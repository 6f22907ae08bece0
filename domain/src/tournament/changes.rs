//! What an organiser or a scorer does to a round or a table. Rounds and tables go by their index,
//! which must exist. A refused change changes nothing.

use super::{Entrant, Result, TableStatus, Tournament, TournamentError, Wishes, same_players};
use crate::sentence;

impl Tournament {
    /// Shows a draft to the players. Publishing a round again changes nothing.
    pub fn publish(&mut self, round: usize) -> Result<()> {
        let draft = &self.rounds[round];
        if !draft.published && !self.rules.format.is_knockout() {
            let mut missing = self.active();
            missing.retain(|entrant| !draft.named().any(|named| named == *entrant));
            let placed = draft.seated().chain(draft.byes.iter().chain(&draft.excused).copied());
            let has_left = |&e: &Entrant| self.entrants[e].withdrawn && !draft.absent.contains(&e);
            let left: Vec<Entrant> = placed.filter(has_left).collect();
            for (entrants, change) in [(missing, "entered"), (left, "withdrew")] {
                if !entrants.is_empty() {
                    return Err(TournamentError::DraftOutdated(format!(
                        "{} {change} after round {} was drafted. Pair it again.",
                        self.names(&entrants),
                        round + 1
                    )));
                }
            }
        }
        self.rounds[round].published = true;
        Ok(())
    }

    /// Takes back the last round, unless it has a game or a forfeit.
    pub fn unpair(&mut self, round: usize) -> Result<()> {
        let number = round + 1;
        if number < self.rounds.len() {
            let last = self.rounds.len();
            let detail = format!("Only the last round can change. Take back round {last} first.");
            return Err(TournamentError::TooLate(detail));
        }
        let mut tables = self.rounds[round].tables.iter();
        if let Some(at) = tables.position(|it| !it.games.is_empty() || !it.forfeits.is_empty()) {
            return Err(TournamentError::TooLate(format!(
                "Table {} of round {number} has a game or a forfeit. Detach the game or take \
                 back the forfeit first.",
                at + 1
            )));
        }
        self.rounds.pop();
        Ok(())
    }

    /// Pairs the last round afresh. It stays published if it was.
    pub fn pair_again(&mut self, round: usize, wishes: &Wishes) -> Result<()> {
        let mut changed = self.clone();
        changed.unpair(round)?;
        changed.pair(wishes)?;
        changed.rounds[round].published = self.rounds[round].published;
        *self = changed;
        Ok(())
    }

    /// Records who did not show at a table, in place of what was recorded before. An empty list
    /// takes the forfeit back.
    pub fn forfeit(&mut self, round: usize, table: usize, players: &[Entrant]) -> Result<()> {
        let state = self.progress().rounds.swap_remove(round).tables.swap_remove(table);
        if let Some(at) = players.iter().position(|player| !state.players.contains(player)) {
            let detail = format!("{} is not at this table.", self.name(players[at]));
            return Err(TournamentError::invalid(format!("/players/{at}"), detail));
        }
        let is_unplayed = matches!(state.status, TableStatus::Open | TableStatus::Walkover);
        if same_players(players, &state.no_shows) && !is_unplayed {
            return Ok(());
        }
        if !is_unplayed || !self.rounds[round].published {
            return Err(self.closed(round, table, state.status));
        }
        self.rounds[round].absent.retain(|entrant| !state.players.contains(entrant));
        self.rounds[round].tables[table].forfeits = players.to_vec();
        self.deal_houses(round, table);
        Ok(())
    }

    /// Checks that a table takes a game between these players now. `number` is the place that the
    /// game is meant to have in the table's series, from 1.
    pub fn admit(
        &self,
        round: usize,
        table: usize,
        players: &[Entrant],
        number: Option<usize>,
    ) -> Result<()> {
        let state = self.progress().rounds.swap_remove(round).tables.swap_remove(table);
        let present = state.present();
        let has_players = !matches!(state.status, TableStatus::Waiting | TableStatus::Walkover);
        if has_players && !present.is_empty() && !same_players(players, &present) {
            let detail = format!(
                "Table {} of round {} is for {}. If one of them did not show, enter the forfeit.",
                table + 1,
                round + 1,
                self.names(&present)
            );
            return Err(TournamentError::invalid("/players", detail));
        }
        if state.status != TableStatus::Open || !self.rounds[round].published {
            return Err(self.closed(round, table, state.status));
        }
        let played = self.rounds[round].tables[table].games.len();
        match number {
            Some(number) if number != played + 1 => Err(TournamentError::TableClosed(format!(
                "This table has {} so far, so its next is not game {number}.",
                sentence::count(played, "game")
            ))),
            _ => Ok(()),
        }
    }

    /// Ends a conflict in favour of the games that were played.
    pub fn let_stand(&mut self, round: usize, table: usize) -> Result<()> {
        let state = self.progress().rounds.swap_remove(round).tables.swap_remove(table);
        let standing = &mut self.rounds[round].tables[table].standing;
        if state.status != TableStatus::Conflict && standing.is_empty() {
            return Err(TournamentError::TableClosed("This table has no conflict.".into()));
        }
        *standing = state.players;
        Ok(())
    }

    fn closed(&self, round: usize, table: usize, status: TableStatus) -> TournamentError {
        let cause = match status {
            _ if !self.rounds[round].published => "is in a draft. Publish the round first",
            TableStatus::Waiting => "is waiting for the result of an earlier table",
            TableStatus::Playing => "has a game that is still on. Finish it or void it",
            TableStatus::Walkover => "was a walkover. Take back the forfeit first",
            TableStatus::Conflict => "has a conflict. Detach its games or let them stand",
            TableStatus::Cancelled => "is not played, as nobody gets there",
            TableStatus::Finished | TableStatus::Open => {
                "has its result. Correct that match instead"
            }
        };
        TournamentError::TableClosed(format!("Table {} of round {} {cause}.", table + 1, round + 1))
    }
}
