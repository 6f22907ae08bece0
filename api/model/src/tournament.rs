use chrono::{DateTime, Utc};
use duelbook_domain::names;
use duelbook_domain::tournament::{Cut, Entrant, Tournament, TournamentError};
use duelbook_messages::msg;
use serde::{Deserialize, Serialize};

use super::{
    Adjustment, AppError, AppResult, Code, MatchId, PlayerId, PlayerRef, ReportWarning, Revision,
    TableId, TournamentId,
};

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
    /// Given exactly while `event` is closed.
    pub closed_at: Option<DateTime<Utc>>,
    /// Oldest first. [`Self::count_adjustments`] tells `event` of them.
    pub adjustments: Vec<Adjustment>,
    pub earlier_stages: Vec<EarlierStage>,
    /// Read from the other tournaments, and not saved with this one.
    pub later_stages: Vec<LaterStage>,
    /// What the write that gave this has upset in it. A read has none.
    pub upsets: Vec<ReportWarning>,
}

/// A tournament from which entrants have qualified. It may have been deleted since.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierStage {
    pub tournament: TournamentId,
    pub cut: Cut,
}

/// A tournament for which entrants have qualified.
#[derive(Debug, Clone, Deserialize)]
pub struct LaterStage {
    pub tournament: TournamentId,
    pub name: String,
    pub cut: Cut,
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
    /// A copy in which one of its games has a revision's outcome. None if the revision changes who
    /// plays that game, or whether it is voided.
    pub fn after_outcome(&self, Revision { before, after, .. }: &Revision) -> Option<Self> {
        let before = before.as_ref()?;
        if before.details.players != after.details.players || before.voided || after.voided {
            return None;
        }
        let mut copy = self.clone();
        let games = copy.event.rounds.iter_mut().flat_map(|it| &mut it.tables);
        let ids = self.tables.iter().flatten().flat_map(|table| &table.match_ids);
        let (game, _) =
            games.flat_map(|it| &mut it.games).zip(ids).find(|(_, id)| **id == after.id)?;
        game.set_outcome(after.record.outcome.as_ref().filter(|_| after.stands()));
        Some(copy)
    }

    /// One that is set up now. Its matches count, and it has no title and no round.
    pub fn new(name: String, event: Tournament, players: Vec<PlayerId>) -> Self {
        let now = crate::fields::now();
        Self {
            id: TournamentId::generate(),
            name,
            title: None,
            counts: true,
            event,
            players,
            tables: Vec::new(),
            created_at: now,
            updated_at: now,
            closed_at: None,
            adjustments: Vec::new(),
            earlier_stages: Vec::new(),
            later_stages: Vec::new(),
            upsets: Vec::new(),
        }
    }

    /// Gives `event` the adjustments, and drops those of a player who is off the list of entrants.
    pub fn count_adjustments(&mut self) {
        self.adjustments.retain(|adjustment| self.players.contains(&adjustment.player));
        let counted = |it: &Adjustment| Some((self.entrant(it.player)?, it.points));
        self.event.adjustments = self.adjustments.iter().filter_map(counted).collect();
    }

    /// Closes it at this time, or with none reopens it.
    pub fn set_closed(&mut self, at: Option<DateTime<Utc>>) -> AppResult<()> {
        match at {
            Some(_) => self.event.close()?,
            None => self.event.reopen(),
        }
        self.closed_at = at;
        Ok(())
    }

    /// Whether its best have gone on to a later stage, which then has the event's winner.
    pub fn is_qualifier(&self) -> bool {
        self.later_stages.iter().any(|stage| matches!(stage.cut, Cut::Top(_)))
    }

    pub fn player(&self, entrant: Entrant) -> PlayerRef {
        PlayerRef { id: self.players[entrant], name: self.event.entrants[entrant].name.clone() }
    }

    pub fn player_list(&self, entrants: &[Entrant]) -> Vec<PlayerRef> {
        entrants.iter().map(|&entrant| self.player(entrant)).collect()
    }

    pub fn entrant(&self, player: PlayerId) -> Option<Entrant> {
        self.players.iter().position(|id| *id == player)
    }

    /// The entrant with this id or name, or else the only one whose name differs from it by an
    /// apostrophe or the like.
    pub fn entrant_called(&self, given: &str) -> Option<Entrant> {
        let only_with = |key: fn(&str) -> String| {
            let (wanted, entries) = (key(given), self.event.entrants.iter().enumerate());
            let mut alike = entries.filter(|(_, entry)| key(&entry.name) == wanted);
            alike.next().filter(|_| alike.next().is_none()).map(|(entrant, _)| entrant)
        };
        let by_id = given.parse().ok().and_then(|id| self.entrant(id));
        by_id.or_else(|| only_with(names::key)).or_else(|| only_with(names::loose_key))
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
            TournamentError::Closed(detail) => Self::new(Code::TournamentClosed, detail),
            TournamentError::TooLate(detail) => Self::new(Code::TooLate, detail),
            TournamentError::DraftOutdated(detail) => Self::new(Code::DraftOutdated, detail),
            TournamentError::TableClosed(detail) => Self::new(Code::TableClosed, detail),
        }
    }
}
