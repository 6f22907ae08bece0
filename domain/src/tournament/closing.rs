//! Closing a finished tournament, so that it stays finished.

use duelbook_messages::msg;

use super::{Result, Status, Tournament, TournamentError};

impl Tournament {
    /// Closing it again changes nothing.
    pub fn close(&mut self) -> Result<()> {
        if self.progress().status != Status::Finished {
            return Err(TournamentError::RoundOpen(msg!("tournament-close-unfinished")));
        }
        self.closed = true;
        Ok(())
    }

    pub fn reopen(&mut self) {
        self.closed = false;
    }

    pub fn check_open(&self) -> Result<()> {
        if self.closed {
            return Err(TournamentError::Closed(msg!("tournament-is-closed")));
        }
        Ok(())
    }
}
