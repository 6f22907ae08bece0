//! Changes to the field and to the rules. A refused change changes nothing.

use duelbook_messages::msg;

use super::{Entrant, Entry, Result, Rules, Status, TableStatus, Tournament, TournamentError};
use crate::standings::Points;

impl Tournament {
    /// Adds an entrant as the last seed. They score nothing for the rounds that they missed.
    ///
    /// A round robin adds the games that they are owed. A knockout has room only while it is in its
    /// first round and has a bye to give up.
    pub fn enter(&mut self, entry: Entry) -> Result<()> {
        self.check_not_over()?;
        let field = self.entrants.len();
        self.rules.check(self.game.profile(), field + 1)?;
        let is_knockout = self.rules.format.is_knockout();
        let has_begun = self.rounds.first().is_some_and(|round| round.published);
        if is_knockout && has_begun && (self.rounds.len() > 1 || field.is_power_of_two()) {
            let detail = msg!("tournament-bracket-full");
            return Err(TournamentError::TooLate(detail));
        }
        self.entrants.push(entry);
        if is_knockout && !self.rounds.is_empty() {
            let mut drawn = self.knockout_tables(0);
            let tables = &mut self.rounds[0].tables;
            if !has_begun {
                tables.clear();
            }
            drawn.retain(|new| tables.iter().all(|table| table.fixture != new.fixture));
            tables.extend(drawn);
        }
        Ok(())
    }

    /// Leaves an entrant out of the rounds to come. In a round robin or a knockout they also give up
    /// their open tables. Elsewhere, an open table still needs its game or a forfeit.
    pub fn withdraw(&mut self, entrant: Entrant) -> Result<()> {
        if self.entrants[entrant].withdrawn {
            return Ok(());
        }
        self.check_not_over()?;
        if self.rules.format.has_schedule() {
            let states = self.progress().rounds;
            for (round, state) in self.rounds.iter_mut().zip(states) {
                let table = state.tables.iter().find(|table| table.players.contains(&entrant));
                let is_unplayed =
                    |status| matches!(status, TableStatus::Open | TableStatus::Waiting);
                let gives_up =
                    table.is_some_and(|table| !round.published || is_unplayed(table.status));
                if gives_up && !round.absent.contains(&entrant) {
                    round.absent.push(entrant);
                }
            }
        }
        self.entrants[entrant].withdrawn = true;
        Ok(())
    }

    /// Undoes a withdrawal. Walkovers given in the last round, or in one that is still open, are
    /// taken back too.
    pub fn bring_back(&mut self, entrant: Entrant) -> Result<()> {
        self.check_open()?;
        if !std::mem::take(&mut self.entrants[entrant].withdrawn) {
            return Ok(());
        }
        let (states, last) = (self.progress().rounds, self.rounds.len());
        for (index, (round, state)) in self.rounds.iter_mut().zip(states).enumerate() {
            let is_seated = state.tables.iter().any(|table| table.players.contains(&entrant));
            if !round.published || is_seated && (index + 1 == last || !state.is_finished()) {
                round.absent.retain(|absent| *absent != entrant);
            }
        }
        Ok(())
    }

    /// Replaces the entrants and their order, before any round is paired.
    pub fn reseed(&mut self, entrants: Vec<Entry>) -> Result<()> {
        if !self.rounds.is_empty() {
            let detail = msg!("tournament-seeding-fixed");
            return Err(TournamentError::TooLate(detail));
        }
        *self = Self::new(self.game, self.rules.clone(), entrants, self.seed)?;
        Ok(())
    }

    /// Adds a bonus or a penalty to an entrant's points. It changes no opponent's tie-break.
    pub fn adjust(&mut self, entrant: Entrant, points: Points) -> Result<()> {
        self.check_open()?;
        if self.rules.format.is_knockout() {
            return Err(TournamentError::invalid("/points", msg!("tournament-knockout-no-points")));
        }
        self.adjustments.push((entrant, points));
        Ok(())
    }

    /// Changes the number of rounds, the final's series, the points or the tie-breaks to those of
    /// `rules`.
    pub fn amend(&mut self, rules: Rules) -> Result<()> {
        let Rules { rounds, final_best_of, points, points_by_rank, tie_breaks, .. } = rules;
        let kept = self.rules.clone();
        let rules = Rules { rounds, final_best_of, points, points_by_rank, tie_breaks, ..kept };
        if rules == self.rules {
            return Ok(());
        }
        self.check_open()?;
        let (game, field, paired) = (self.game.profile(), self.entrants.len(), self.rounds.len());
        rules.check(game, field)?;
        if rounds.is_some_and(|rounds| rounds < paired) {
            let detail = msg!("tournament-rounds-already-paired", count = paired);
            return Err(TournamentError::invalid("/rounds", detail));
        }
        if final_best_of != self.rules.final_best_of && self.has_final_begun() {
            return Err(TournamentError::TooLate(msg!("tournament-final-has-begun")));
        }
        self.rules = if rounds == self.rules.rounds { rules } else { rules.settle(game, field)? };
        Ok(())
    }

    fn has_final_begun(&self) -> bool {
        let bracket = self.progress().bracket;
        let mut tables = self.rounds.iter().flat_map(|round| &round.tables);
        tables.any(|it| !it.games.is_empty() && it.fixture.is_some_and(|at| bracket[at].is_final))
    }

    fn check_not_over(&self) -> Result<()> {
        self.check_open()?;
        if self.progress().status == Status::Finished {
            let detail = msg!("tournament-entrants-stay");
            return Err(TournamentError::Over(detail));
        }
        Ok(())
    }
}
