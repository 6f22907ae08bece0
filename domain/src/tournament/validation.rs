//! What every round must satisfy, whether it was just paired or comes from a file.

use duelbook_messages::msg;

use super::{Entrant, Result, Round, Table, Tournament, TournamentError, bracket};

impl Tournament {
    /// Checks that the rules, the rounds and their games fit each other and the entrants.
    pub fn validate(&self) -> Result<()> {
        self.rules.check(self.game.profile(), self.entrants.len())?;
        (0..self.rounds.len()).try_for_each(|index| self.validate_round(index))
    }

    pub(super) fn validate_round(&self, index: usize) -> Result<()> {
        let round = &self.rounds[index];
        let detail = if !round.published && index + 1 < self.rounds.len() {
            msg!("tournament-draft-not-last", round = index + 1)
        } else if self.rules.rounds.is_some_and(|rounds| index >= rounds) {
            msg!("tournament-round-after-last", round = index + 1)
        } else if !self.names_each_once(round) {
            msg!("tournament-round-names-twice", round = index + 1)
        } else if !round.tables.iter().all(|table| self.can_be_played(table)) {
            msg!("tournament-round-has-unfit-table", round = index + 1)
        } else if self.rules.format.is_knockout() && !self.fits_bracket(index) {
            msg!("tournament-round-outside-bracket", round = index + 1)
        } else {
            return Ok(());
        };
        Err(TournamentError::invalid(format!("/rounds/{index}"), detail))
    }

    fn names_each_once(&self, round: &Round) -> bool {
        if self.rules.format.has_schedule() {
            self.are_distinct(round.seated().chain(round.byes.iter().copied()))
                && self.are_distinct(round.absent.iter().copied())
                && round.excused.is_empty()
        } else {
            self.are_distinct(round.named())
        }
    }

    fn can_be_played(&self, table: &Table) -> bool {
        let is_knockout = self.rules.format.is_knockout();
        let sizes = if is_knockout { 0..=0 } else { self.table_sizes() };
        let has_its_players = |players: &[Entrant]| {
            self.are_distinct(players.iter().copied())
                && players.len() >= 2
                && match table.games.first() {
                    Some(first) if is_knockout => {
                        players.len() == 2 && super::same_players(players, &first.players)
                    }
                    _ => players.iter().all(|player| table.players.contains(player)),
                }
        };
        sizes.contains(&table.players.len())
            && table.fixture.is_some() == is_knockout
            && (table.houses.is_empty() || table.houses.len() == table.present().len())
            && self.are_distinct(table.forfeits.iter().copied())
            && self.are_distinct(table.standing.iter().copied())
            && table.games.iter().all(|game| has_its_players(&game.players))
    }

    fn fits_bracket(&self, index: usize) -> bool {
        let fixtures = |tables: &[Table]| {
            let mut fixtures: Vec<_> = tables.iter().map(|table| table.fixture).collect();
            fixtures.sort_unstable();
            fixtures
        };
        let tables = &self.rounds[index].tables;
        !tables.is_empty() && fixtures(tables) == fixtures(&self.knockout_tables(index))
    }

    /// The tables of one round of a knockout.
    pub(super) fn knockout_tables(&self, round: usize) -> Vec<Table> {
        let fixtures = bracket::draw(&self.rules, self.entrants.len()).into_iter().enumerate();
        let played = fixtures.filter(|(_, fixture)| fixture.round == round && !fixture.is_bye);
        played.map(|(at, _)| Table { fixture: Some(at), ..Table::default() }).collect()
    }

    fn are_distinct(&self, mut entrants: impl Iterator<Item = Entrant>) -> bool {
        let mut seen = vec![false; self.entrants.len()];
        entrants
            .all(|entrant| seen.get_mut(entrant).is_some_and(|seen| !std::mem::replace(seen, true)))
    }
}
