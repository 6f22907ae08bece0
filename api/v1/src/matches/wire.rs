//! What the routes of matches answer with.

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::schema::{
    GameId, GameMove, GameRound, GameRules, GameSetup, GameSheet, GameState, GameTitle,
};
use duelbook_domain::{Outcome, Packed, RuleValues};
use duelbook_messages::Message;
use http::list;
use model::{
    BySeat, Caller, Confirmation, LoadedMatch, MatchId, MatchRight, PlayerRef, RulesetId, SeatText,
    Status, StoredMatch, TableId, TournamentId,
};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::games::Warning;

/// A recorded game: who played it and when, and its assessment.
#[derive(Debug, Serialize, ToSchema)]
pub struct Match {
    pub id: MatchId,
    /// Every write raises it.
    pub version: i32,
    #[schema(value_type = GameId)]
    pub game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = GameTitle, required)]
    pub title: Option<String>,
    /// The club's local date.
    pub played_on: NaiveDate,
    #[schema(required)]
    pub played_at: Option<DateTime<Utc>>,
    /// By seat. Null is a guest.
    pub players: Vec<Option<PlayerRef>>,
    /// Whether it is meant to count in the standings.
    pub counts: bool,
    pub voided: bool,
    /// The seated player whose token entered the result. Absent if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub entered_by: Option<PlayerRef>,
    /// Absent while the game is running, and for a scorer's result that nobody has confirmed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub confirmation: Option<Confirmation>,
    /// Those that no owner has decided. Absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub disputes: Vec<Dispute>,
    /// What the request's token may do to the match now. Absent unless that token is a person's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub may: Option<Vec<MatchRight>>,
    /// Absent for a visitor of a public club, and for a member who has no seat in the match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub location: Option<Option<String>>,
    /// Absent for a visitor of a public club, and for a member who has no seat in the match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub notes: Option<Option<String>>,
    /// A role or null for each seat. Absent if no seat has one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, value_type = Vec<Option<SeatText>>, max_items = 64)]
    pub roles: BySeat,
    /// A guest's name or null for each seat. Absent if no guest has one, and for a visitor of a public
    /// club.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, value_type = Vec<Option<SeatText>>, max_items = 64)]
    pub guests: BySeat,
    /// How long it took.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 1, maximum = 100_000)]
    pub minutes: Option<u32>,
    /// The ruleset that it was entered, or last rescored, under.
    #[schema(required)]
    pub ruleset: Option<RulesetId>,
    /// The tournament that it is a game of. Absent if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// Its table in that tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    /// Null with placings that gave none.
    #[schema(required, value_type = Option<GameSetup>)]
    pub setup: Option<Value>,
    /// The settings that hold for this match. Numbers that nobody has given are left out.
    #[schema(value_type = GameRules)]
    pub rules: RuleValues,
    /// The score sheet, if the result comes from one.
    #[schema(required, value_type = Option<GameSheet>)]
    pub sheet: Option<Value>,
    pub move_count: usize,
    pub status: Status,
    /// The settings that a game which is over waits for, sorted by name. Empty for any other.
    pub needs: Vec<String>,
    /// Null until the game is finished.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// A summary of each finished round.
    #[schema(value_type = Vec<GameRound>)]
    pub rounds: Vec<Box<RawValue>>,
    /// The position, the score so far, and what is awaited from whom. Null if the result was
    /// entered by hand, unless it is a sheet that waits for numbers.
    #[schema(required, value_type = Option<GameState>)]
    pub state: Option<Packed>,
    pub warnings: Vec<Warning>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

/// A player's objection to a result.
#[derive(Debug, Serialize, ToSchema)]
pub struct Dispute {
    /// Absent if a correction has unseated the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub player: Option<PlayerRef>,
    /// Absent for a visitor of a public club, and for a member who has no seat in the match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<String>,
    pub created_at: DateTime<Utc>,
}

impl Match {
    /// The match as this caller may see it.
    pub fn shown_to(caller: Caller, loaded: LoadedMatch) -> Self {
        let may = caller.player.map(|_| loaded.stored.rights_of(caller.actor()));
        let StoredMatch {
            id,
            version,
            details,
            voided,
            ruleset_id,
            record,
            approval,
            disputes,
            created_at,
            updated_at,
        } = loaded.stored;
        let state = record.shown_state();
        let reads_text = caller.reads_text_of(&details.players);
        let player_in = |seat: Option<usize>| loaded.players.get(seat?)?.clone();
        let entered_by = player_in(approval.reporter);
        let disputes = Vec::from_iter(disputes.into_iter().map(|dispute| Dispute {
            player: player_in(dispute.seat),
            reason: reads_text.then_some(dispute.reason),
            created_at: dispute.created_at,
        }));
        let rules = record.rules();
        let warnings = record.warnings.into_iter().map(Warning::from);
        let warnings = warnings.chain(loaded.late_in.map(Warning::season_closed));
        Self {
            id,
            version,
            game: record.game,
            title: record.title,
            played_on: details.played_on,
            played_at: details.played_at,
            players: loaded.players,
            counts: details.counts,
            voided,
            entered_by,
            confirmation: approval.confirmation,
            disputes,
            may,
            location: reads_text.then_some(details.location),
            notes: reads_text.then_some(details.notes),
            roles: details.extras.roles,
            guests: if reads_text { details.extras.guests } else { Vec::new() },
            minutes: details.extras.minutes,
            ruleset: ruleset_id,
            tournament: loaded.table.map(|link| link.tournament),
            table: loaded.table.map(|link| link.table),
            rules,
            setup: record.basis.setup,
            sheet: record.sheet,
            move_count: record.move_count,
            status: Status::of(record.outcome.as_ref()),
            needs: record.needs,
            outcome: record.outcome,
            rounds: loaded.rounds,
            state,
            warnings: warnings
                .chain(loaded.duplicate_of.map(Warning::possible_duplicate))
                .chain(loaded.upsets.into_iter().map(Warning::from))
                .collect(),
            created_at,
            updated_at,
        }
    }
}

/// One move of a match's log.
#[derive(Serialize, ToSchema)]
pub struct LogEntry {
    #[schema(value_type = GameId)]
    pub game: String,
    /// Its place in the log, from 0.
    pub index: i32,
    /// The version of the match that added it.
    pub version: i32,
    #[serde(rename = "move")]
    #[schema(value_type = GameMove)]
    pub body: Value,
    /// The move in words, with the players' names. Its wording may change.
    pub label: Message,
    /// When it was recorded, which for a log that was sent whole is not when it was made. Absent
    /// if the match's history does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub created_at: Option<DateTime<Utc>>,
}

/// A match as it stood after one move.
#[derive(Serialize, ToSchema)]
pub struct Position {
    #[schema(value_type = GameId)]
    pub game: String,
    /// How many moves have been made, from 1.
    pub move_count: usize,
    #[schema(value_type = GameState)]
    pub state: Packed,
}

/// One finished round of a match.
#[derive(Serialize, ToSchema)]
pub struct RoundEntry {
    #[schema(value_type = GameId)]
    pub game: String,
    /// From 1.
    pub round: i32,
    #[schema(value_type = GameRound)]
    pub summary: Value,
}

list!(
    /// Matches, newest first.
    MatchList of Match
);
list!(
    /// Moves, in the order of play.
    LogEntryList of LogEntry
);
list!(
    /// Positions, in the order of play.
    PositionList of Position
);
list!(
    /// Rounds, in the order of play.
    RoundEntryList of RoundEntry
);
