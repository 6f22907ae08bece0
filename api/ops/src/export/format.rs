//! The JSON export. Every release must read every earlier one's, so a field here is never renamed
//! or removed, and one that is added has a default. Raise [`VERSION`] when an earlier release would
//! lose something by passing over a new field.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::games::other::Pad;
use duelbook_domain::schema::{
    GameId, GameMove, GameRound, GameRules, GameSetup, GameSheet, GameState, GameTitle,
    RulesetRules,
};
use duelbook_domain::standings::{Points, ResultPoints, TieBreak};
use duelbook_domain::{Outcome, Placing, RuleValues, Wins};
use duelbook_messages::Wording;
use duelbook_readers::Digest;
use model::{
    Action, Adjustment, Approval, BySeat, Dispute, EarlierMatch, FinalTable, MatchId, PlayerId,
    RememberedReading, RulesetId, SeasonId, SeatText, TitleId, TokenId,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::tournaments::ExportedTournament;

pub const NAME: &str = "duelbook";
pub const VERSION: u32 = 3;

/// Everything that a club has but its tokens, webhooks, clocks and list of imports. Any later release of
/// Duelbook can import it.
#[derive(Serialize, ToSchema)]
pub struct Export {
    /// Always `duelbook`.
    pub format: String,
    /// Of this format: 2. Version 1 has no titles, adjustments, final tables or tournaments.
    pub version: u32,
    pub club: ExportedClub,
    pub players: Vec<ExportedPlayer>,
    pub rulesets: Vec<ExportedRuleset>,
    pub titles: Vec<ExportedTitle>,
    pub seasons: Vec<ExportedSeason>,
    pub tournaments: Vec<ExportedTournament>,
    /// Exports of 0.2.0 lack it.
    pub seatings: Vec<model::StoredSeating>,
    /// How the club has said that its spreadsheets are read. Exports of 0.2.0 lack it.
    pub readings: Vec<RememberedReading>,
    /// In the order of entry, running and voided ones too.
    // Last, so that they can be streamed.
    pub matches: Vec<ExportedMatch>,
}

/// The club that an export is of. An import leaves its own club's name and settings as they are.
#[derive(Serialize, ToSchema)]
pub struct ExportedClub {
    pub slug: String,
    pub name: String,
    pub time_zone: String,
    /// Absent in an export of a release before 0.3.0.
    #[schema(required = false)]
    pub language: String,
    pub public: bool,
}

/// A player in an export.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedPlayer {
    pub id: PlayerId,
    #[schema(max_length = 200)]
    pub name: String,
    /// Absent if they have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, max_length = 200)]
    pub public_name: Option<String>,
    /// From before a rename or a merge, the oldest first. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 100)]
    pub earlier_names: Vec<String>,
    pub archived: bool,
    pub anonymised: bool,
    pub created_at: DateTime<Utc>,
    /// The ids and names under which imports know the player.
    pub source_keys: Vec<SourceHash>,
}

/// A ruleset in an export.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedRuleset {
    pub id: RulesetId,
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(max_length = 200)]
    pub name: String,
    #[schema(value_type = RulesetRules)]
    pub rules: RuleValues,
    pub default: bool,
    pub created_at: DateTime<Utc>,
}

/// A title in an export.
#[derive(Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ExportedTitle {
    pub id: TitleId,
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub wins: Wins,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pad: Option<Pad>,
    /// Names that also find it.
    pub other_names: Vec<String>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

/// A season in an export.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct ExportedSeason {
    pub id: SeasonId,
    #[schema(max_length = 200)]
    pub name: String,
    pub from: NaiveDate,
    pub to: NaiveDate,
    /// Null for every game.
    #[schema(required, value_type = Option<Vec<GameId>>, min_items = 1, max_items = 64)]
    pub games: Option<Vec<String>>,
    pub points: ResultPoints,
    pub points_by_rank: BTreeMap<String, Vec<Points>>,
    #[schema(required, minimum = 1, maximum = 1_000_000)]
    pub best_of: Option<u32>,
    #[schema(minimum = 0, maximum = 1_000_000)]
    pub min_played: u32,
    #[schema(max_items = 64)]
    pub tie_breaks: Vec<TieBreak>,
    pub created_at: DateTime<Utc>,
    /// Absent in version 1, as are all the fields below.
    pub updated_at: Option<DateTime<Utc>>,
    /// The names of the only titles that count. Null for no limit.
    #[schema(min_items = 1, max_items = 64)]
    pub titles: Option<Vec<String>>,
    /// Its only players. Null for everyone.
    #[schema(max_items = 512)]
    pub players: Option<Vec<PlayerId>>,
    #[serde(default)]
    #[schema(max_items = 5000)]
    pub adjustments: Vec<Adjustment>,
    /// Null while it is open.
    pub final_table: Option<FinalTable>,
    /// The matches whose results have changed within it since it was closed.
    #[serde(default)]
    pub late_matches: Vec<MatchId>,
}

/// A match in an export, as it is stored. It has one of `position`, `sheet` and `placings`.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedMatch {
    pub id: MatchId,
    #[schema(minimum = 1)]
    pub version: i32,
    #[schema(value_type = GameId)]
    pub game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = GameTitle, required)]
    pub title: Option<String>,
    pub played_on: NaiveDate,
    #[schema(required)]
    pub played_at: Option<DateTime<Utc>>,
    /// Players' ids by seat. Null is a guest.
    #[schema(max_items = 64)]
    pub players: Vec<Option<PlayerId>>,
    pub counts: bool,
    pub voided: bool,
    /// Absent if no person's token has entered or confirmed it.
    #[serde(default, skip_serializing_if = "Approval::is_blank")]
    pub approval: Approval,
    /// Those that no owner has decided.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub disputes: Vec<Dispute>,
    #[schema(required, max_length = 200)]
    pub location: Option<String>,
    #[schema(required, max_length = 10000)]
    pub notes: Option<String>,
    /// A role or null for each seat. Absent if no seat has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, value_type = Vec<Option<SeatText>>, max_items = 64)]
    pub roles: BySeat,
    /// A guest's name or null for each seat. Absent if no guest has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, value_type = Vec<Option<SeatText>>, max_items = 64)]
    pub guests: BySeat,
    /// How long it took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 1, maximum = 100_000)]
    pub minutes: Option<u32>,
    #[schema(required)]
    pub ruleset: Option<RulesetId>,
    /// The version of the game's rules that it is judged by.
    pub rules_version: u32,
    /// The game's defaults on the day of entry.
    #[serde(default)]
    #[schema(value_type = GameRules)]
    pub default_rules: RuleValues,
    /// The settings from its ruleset and from rescores, which replace those.
    #[serde(default)]
    #[schema(value_type = GameRules)]
    pub ruleset_rules: RuleValues,
    /// The play's own settings, which replace both.
    #[serde(default)]
    #[schema(value_type = GameRules)]
    pub own_rules: RuleValues,
    #[schema(value_type = Option<GameSetup>)]
    pub setup: Option<Value>,
    /// The log. Moves that were taken back are in `history`.
    #[serde(default)]
    #[schema(value_type = Vec<GameMove>, max_items = 5000)]
    pub moves: Vec<Value>,
    /// For each move, the version of the match that added it.
    #[schema(max_items = 5000)]
    pub move_versions: Vec<i32>,
    #[serde(default)]
    #[schema(value_type = Vec<GameRound>, max_items = 5000)]
    pub rounds: Vec<Value>,
    /// What the next move of an open log is judged by. Its shape is Duelbook's own: read `state`.
    #[schema(value_type = Option<Object>)]
    pub position: Option<Value>,
    #[schema(value_type = Option<GameState>)]
    pub state: Option<Value>,
    #[schema(value_type = Option<GameSheet>)]
    pub sheet: Option<Value>,
    #[schema(max_items = 64)]
    pub placings: Option<Vec<Placing>>,
    /// The settings that it waits for, if it is over and has no outcome.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 64)]
    pub needs: Vec<String>,
    #[schema(required)]
    pub outcome: Option<Outcome>,
    pub warnings: Vec<ExportedWarning>,
    pub figures: Vec<ExportedFigure>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
    /// Each version, from 1.
    pub history: Vec<ExportedVersion>,
    /// The plays of imported files that this match stands for.
    pub sources: Vec<ExportedSource>,
}

/// Something unusual that an exported match was accepted with.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedWarning {
    pub code: String,
    /// The move's place in the log. Null for the set-up.
    #[schema(required, maximum = 5000)]
    pub move_index: Option<usize>,
    /// In English.
    pub message: String,
    /// What an import keeps, so that the warning can be read in any language.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub wording: Option<Wording>,
}

/// A count that an exported match adds to the statistics of the player in `seat`.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedFigure {
    pub seat: usize,
    pub name: String,
    #[schema(minimum = -1e12, maximum = 1e12)]
    pub value: i64,
}

/// One version of an exported match.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedVersion {
    #[schema(value_type = GameId)]
    pub game: String,
    pub version: i32,
    pub action: Action,
    pub changed_at: DateTime<Utc>,
    /// The token that made the change. Null for the admin token and the command line.
    #[schema(required)]
    pub token_id: Option<TokenId>,
    /// The length of the log after the change.
    #[schema(minimum = 0, maximum = 5000)]
    pub move_count: i32,
    /// The earlier values, less the moves. Null for a new match and for added moves.
    #[schema(required)]
    pub before: Option<EarlierMatch>,
    /// The moves that the change took off the end of the log, or replaced.
    #[serde(default)]
    #[schema(value_type = Vec<GameMove>, max_items = 5000)]
    pub removed_moves: Vec<Value>,
    /// Why it was corrected, if that was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, max_length = 10000)]
    pub reason: Option<String>,
}

/// How an import knows a play again, and whether its source has changed.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ExportedSource {
    pub key: SourceHash,
    pub content: SourceHash,
}

/// A SHA-256 hash of something in an imported file, in base64url.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String)]
pub struct SourceHash(pub Digest);
