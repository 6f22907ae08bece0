use chrono::{DateTime, Utc};
use duelbook_domain::tournament::{Entrant, Tournament, TournamentError};
use duelbook_messages::msg;

use super::{AppError, AppResult, Code, MatchId, PlayerId, PlayerRef, TableId, TournamentId};

/// A tournament with the ids of its players, tables and matches, which `event` knows by position.
#[derive(Clone)]
pub struct StoredTournament {
    pub id: TournamentId,
    pub name: String,
    /// For the game `other`, the title that every table plays. None lets each table choose.
    pub title: Option<String>,
    /// Whether its matches count in the club's standings.
    pub counts: bool,
    pub event: Tournament,
    /// By entrant.
    pub players: Vec<PlayerId>,
    /// By round, then by table.
    pub tables: Vec<Vec<StoredTable>>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredTable {
    pub id: TableId,
    /// One for each of the table's games.
    pub match_ids: Vec<MatchId>,
    pub voided_match_ids: Vec<MatchId>,
}

/// Where in a tournament a match was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub struct TableLink {
    pub tournament: TournamentId,
    pub table: TableId,
}

impl StoredTable {
    pub fn empty(id: TableId) -> Self {
        Self { id, match_ids: Vec::new(), voided_match_ids: Vec::new() }
    }

    pub fn all_match_ids(&self) -> impl Iterator<Item = MatchId> {
        self.match_ids.iter().chain(&self.voided_match_ids).copied()
    }
}

impl StoredTournament {
    pub fn player(&self, entrant: Entrant) -> PlayerRef {
        PlayerRef { id: self.players[entrant], name: self.event.entrants[entrant].name.clone() }
    }

    pub fn player_list(&self, entrants: &[Entrant]) -> Vec<PlayerRef> {
        entrants.iter().map(|&entrant| self.player(entrant)).collect()
    }

    pub fn entrant(&self, player: PlayerId) -> Option<Entrant> {
        self.players.iter().position(|id| *id == player)
    }

    /// The entrants whom the request's list at `pointer` names.
    pub fn entrants(&self, players: &[PlayerRef], pointer: &str) -> AppResult<Vec<Entrant>> {
        let entrants = players.iter().enumerate().map(|(at, PlayerRef { id, name })| {
            self.entrant(*id).ok_or_else(|| {
                let detail = msg!("tournament-not-entered", name);
                AppError::invalid_field(format!("{pointer}/{at}"), detail)
            })
        });
        entrants.collect()
    }

    /// The index of the round with this number.
    pub fn round(&self, number: usize) -> AppResult<usize> {
        let index = number.checked_sub(1).filter(|index| *index < self.event.rounds.len());
        index.ok_or_else(|| AppError::not_found(msg!("no-such-round")))
    }

    /// The indices of a table's round, and of the table in it.
    pub fn table(&self, id: TableId) -> AppResult<(usize, usize)> {
        let found = self.tables.iter().enumerate().find_map(|(round, tables)| {
            Some((round, tables.iter().position(|table| table.id == id)?))
        });
        found.ok_or_else(|| AppError::not_found(msg!("no-such-table")))
    }

    /// Gives each new table of `event` an id, and forgets those that it no longer has.
    pub fn name_tables(&mut self) {
        self.tables.resize(self.event.rounds.len(), Vec::new());
        for (tables, round) in self.tables.iter_mut().zip(&self.event.rounds) {
            tables.resize_with(round.tables.len(), || StoredTable::empty(TableId::generate()));
        }
    }
}

impl From<TournamentError> for AppError {
    fn from(error: TournamentError) -> Self {
        match error {
            TournamentError::Invalid { pointer, detail } => Self::invalid_field(pointer, detail),
            TournamentError::RoundOpen(detail) => Self::new(Code::RoundOpen, detail),
            TournamentError::Over(detail) => Self::new(Code::TournamentOver, detail),
            TournamentError::TooLate(detail) => Self::new(Code::TooLate, detail),
            TournamentError::DraftOutdated(detail) => Self::new(Code::DraftOutdated, detail),
            TournamentError::TableClosed(detail) => Self::new(Code::TableClosed, detail),
        }
    }
}
