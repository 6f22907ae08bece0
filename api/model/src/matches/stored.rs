use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::{Record, names};
use duelbook_messages::{Message, msg};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    AppError, AppResult, Approval, Code, Dispute, Doubt, Extras, MatchId, PlayerId, PlayerRef,
    ReportWarning, Revision, RulesetId, SeasonId, TableLink,
};

/// A match, as the tables `matches` and `seats` hold it.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredMatch {
    pub id: MatchId,
    pub version: i32,
    pub details: Details,
    pub voided: bool,
    pub ruleset_id: Option<RulesetId>,
    pub record: Record,
    pub approval: Approval,
    /// Those that no owner has decided, one for each player.
    pub disputes: Vec<Dispute>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

/// What a club notes about a match beside the play itself.
#[derive(Debug, Clone, PartialEq)]
pub struct Details {
    pub played_on: NaiveDate,
    pub played_at: Option<DateTime<Utc>>,
    /// By seat. None is a guest.
    pub players: Vec<Option<PlayerId>>,
    pub counts: bool,
    pub location: Option<String>,
    pub notes: Option<String>,
    pub extras: Extras,
}

impl Details {
    /// Gives the match other players, whom its roles and guests' names follow.
    pub fn reseat(&mut self, players: Option<Vec<Option<PlayerId>>>) {
        if let Some(players) = players {
            self.extras.reseat(&self.players, &players);
            self.players = players;
        }
    }
}

/// A match with all that a response shows of it, read at one instant.
#[derive(Debug, Clone)]
pub struct LoadedMatch {
    pub stored: StoredMatch,
    pub players: Vec<Option<PlayerRef>>,
    pub rounds: Vec<Box<RawValue>>,
    /// The first match entered with the same date, game, players and ranks, unless the two are
    /// known to differ.
    pub duplicate_of: Option<MatchId>,
    /// A closed season within which its result has changed since the closing.
    pub late_in: Option<SeasonId>,
    pub table: Option<TableLink>,
    /// What the write that gave this has upset in a tournament. A read has none.
    pub upsets: Vec<ReportWarning>,
}

impl LoadedMatch {
    /// One of its moves in words, with the players' names.
    pub fn label(&self, made: &Value) -> AppResult<Message> {
        Ok(self.stored.record.referee()?.label(made, &|seat| self.name(seat)))
    }

    pub fn name(&self, seat: usize) -> String {
        PlayerRef::name_in(&self.players, seat)
    }
}

impl LoadedMatch {
    /// A new match that is at no table, and has no other match or season to be warned of.
    pub fn standing_alone(first: Revision, players: Vec<Option<PlayerRef>>) -> AppResult<Self> {
        let rounds = first.rounds.added.iter().map(to_raw_value).collect::<Result<_, _>>();
        let (stored, rounds) = (first.after, rounds.map_err(AppError::internal)?);
        Ok(Self {
            stored,
            players,
            rounds,
            duplicate_of: None,
            late_in: None,
            table: None,
            upsets: Vec::new(),
        })
    }
}

impl StoredMatch {
    /// Whether it is a result, in the feed's sense: finished and not voided.
    pub fn is_result(&self) -> bool {
        self.record.outcome.is_some() && !self.voided
    }

    /// Whether it is a result that counts nowhere until it is confirmed.
    pub fn is_held_back(&self) -> bool {
        self.is_result() && self.approval.holds_back()
    }

    /// Whether it is a result that waits for nobody's word.
    pub fn stands(&self) -> bool {
        self.is_result() && !self.approval.holds_back()
    }

    /// Works out again the sentences that an earlier release stored. `moves` is its whole log.
    pub fn reword(&mut self, moves: &[Value]) {
        self.record.reword(moves);
        for warning in self.record.warnings.iter_mut().filter(|it| Doubt::UnusualDate.is(it)) {
            *warning = Doubt::of_unusual_date(self.details.played_on);
        }
    }

    pub fn title_key(&self) -> Option<String> {
        self.record.title.as_deref().map(names::key)
    }

    /// Whether tables count it: a result of two sides or more that is meant to count.
    pub fn is_contest(&self) -> bool {
        let has_sides = self.record.outcome.as_ref().is_some_and(|it| it.sides.len() >= 2);
        has_sides && self.details.counts && self.stands()
    }

    /// Refuses a change to a voided match, or from someone who has `seen` another version.
    pub fn check_changeable(&self, seen: Option<i32>) -> AppResult<()> {
        if self.voided {
            return Err(self.conflict(Code::MatchVoided, msg!("problem-match-voided")));
        }
        self.check_seen(seen)
    }

    /// Refuses a change from someone who has `seen` another version.
    pub fn check_seen(&self, seen: Option<i32>) -> AppResult<()> {
        let Some(given) = seen.filter(|seen| *seen != self.version) else { return Ok(()) };
        let detail = msg!("problem-stale-version", version = self.version, given);
        Err(self.conflict(Code::StaleVersion, detail))
    }

    fn conflict(&self, code: Code, detail: Message) -> AppError {
        AppError::new(code, detail).with(|problem| problem.version = Some(self.version))
    }

    pub fn check_seats(&self) -> AppResult<()> {
        let (players, seats) = (self.details.players.len(), self.record.seat_count);
        if players == seats {
            return self.details.extras.check(&self.details.players);
        }
        let code =
            if self.record.placings.is_some() { Code::InvalidPlacings } else { Code::InvalidSetup };
        let detail = msg!("match-player-for-each-seat", limit = seats, count = players);
        Err(AppError::new(code, detail))
    }
}

/// One version of a match's log, without the moves.
pub struct LogHead {
    pub match_id: MatchId,
    pub game: String,
    pub version: i32,
    pub move_count: usize,
}

impl From<&StoredMatch> for LogHead {
    fn from(StoredMatch { id, version, record, .. }: &StoredMatch) -> Self {
        let (game, move_count) = (record.game.clone(), record.move_count);
        Self { match_id: *id, game, version: *version, move_count }
    }
}
