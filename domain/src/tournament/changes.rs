//! What an organiser or a scorer does to a round or a table. Rounds and tables go by their index,
//! which must exist. A refused change changes nothing.

use duelbook_messages::msg;

use super::{Entrant, Result, TableStatus, Tournament, TournamentError, Wishes, same_players};

impl Tournament {
    /// Shows a draft to the players. Publishing a round again changes nothing.
    pub fn publish(&mut self, round: usize) -> Result<()> {
        if let Some(why) = self.why_outdated(round) {
            return Err(TournamentError::DraftOutdated(why));
        }
        self.rounds[round].publish();
        Ok(())
    }

    /// Takes back the last round, unless it has a game or a forfeit.
    pub fn unpair(&mut self, round: usize) -> Result<()> {
        self.check_open()?;
        let number = round + 1;
        if number < self.rounds.len() {
            let last = self.rounds.len();
            let detail = msg!("tournament-only-last-round", round = last);
            return Err(TournamentError::TooLate(detail));
        }
        let mut tables = self.rounds[round].tables.iter();
        if let Some(at) = tables.position(|it| !it.games.is_empty() || !it.forfeits.is_empty()) {
            return Err(TournamentError::TooLate(msg!(
                "tournament-round-has-game",
                table = at + 1,
                round = number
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
        if self.rounds[round].published {
            changed.rounds[round].publish();
        }
        *self = changed;
        Ok(())
    }

    /// Records who did not show at a table, in place of what was recorded before. An empty list
    /// takes the forfeit back.
    pub fn forfeit(&mut self, round: usize, table: usize, players: &[Entrant]) -> Result<()> {
        self.check_open()?;
        let state = self.progress().rounds.swap_remove(round).tables.swap_remove(table);
        if let Some(at) = players.iter().position(|player| !state.players.contains(player)) {
            let detail = msg!("tournament-not-at-table", name = self.name(players[at]));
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
        let changed = &mut self.rounds[round].tables[table];
        if changed.forfeits.is_empty() {
            changed.dealt = changed.houses.clone();
        }
        changed.forfeits = players.to_vec();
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
        self.check_open()?;
        let state = self.progress().rounds.swap_remove(round).tables.swap_remove(table);
        let present = state.present();
        let has_players = !matches!(state.status, TableStatus::Waiting | TableStatus::Walkover);
        if has_players && !present.is_empty() && !same_players(players, &present) {
            let detail = msg!(
                "tournament-table-is-for",
                table = table + 1,
                round = round + 1,
                names = self.names(&present)
            );
            return Err(TournamentError::invalid("/players", detail));
        }
        if state.status != TableStatus::Open || !self.rounds[round].published {
            return Err(self.closed(round, table, state.status));
        }
        let played = self.rounds[round].tables[table].games.len();
        match number {
            Some(number) if number != played + 1 => Err(TournamentError::TableClosed(msg!(
                "tournament-not-next-game",
                count = played,
                number
            ))),
            _ => Ok(()),
        }
    }

    /// Ends a conflict in favour of the games that were played.
    pub fn let_stand(&mut self, round: usize, table: usize) -> Result<()> {
        self.check_open()?;
        let state = self.progress().rounds.swap_remove(round).tables.swap_remove(table);
        let standing = &mut self.rounds[round].tables[table].standing;
        if state.status != TableStatus::Conflict && standing.is_empty() {
            return Err(TournamentError::TableClosed(msg!("tournament-no-conflict")));
        }
        *standing = state.players;
        Ok(())
    }

    fn closed(&self, round: usize, table: usize, status: TableStatus) -> TournamentError {
        let is_draft = !self.rounds[round].published;
        let (round, table) = (round + 1, table + 1);
        let detail = match status {
            _ if is_draft => msg!("tournament-table-in-draft", table, round),
            TableStatus::Waiting => msg!("tournament-table-waiting", table, round),
            TableStatus::Playing => msg!("tournament-table-playing", table, round),
            TableStatus::Walkover => msg!("tournament-table-walkover", table, round),
            TableStatus::Conflict => msg!("tournament-table-conflict", table, round),
            TableStatus::Cancelled => msg!("tournament-table-cancelled", table, round),
            TableStatus::Finished | TableStatus::Open => {
                msg!("tournament-table-finished", table, round)
            }
        };
        TournamentError::TableClosed(detail)
    }
}
