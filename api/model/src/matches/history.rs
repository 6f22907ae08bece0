//! What a match's history says of each version.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use duelbook_domain::{Outcome, Play};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;

use super::stored::StoredMatch;
use crate::{BySeat, PlayerId, RulesetId, SeatText, TokenId, text_column};

/// One version of a match: who made it, when, and what it replaced.
#[derive(Debug, Clone)]
pub struct Version {
    pub number: i32,
    pub action: Action,
    pub changed_at: DateTime<Utc>,
    /// None for the admin token and the command line.
    pub token_id: Option<TokenId>,
    /// The length of the log after the change.
    pub move_count: i32,
    /// None for a new match and for added moves.
    pub before: Option<EarlierMatch>,
    pub removed_moves: Vec<Value>,
    /// Why it was corrected. It is free text.
    pub reason: Option<String>,
}

/// What made a version of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = HistoryAction)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum Action {
    Created,
    MovesAdded,
    Undone,
    PlayReplaced,
    ResultSet,
    Edited,
    Voided,
    Restored,
    Rescored,
    PlayersMerged,
    Anonymised,
    Imported,
    Retitled,
    PlayerDeleted,
    NumbersGiven,
    Confirmed,
    Disputed,
    LetStand,
    ConfirmationWaived,
    Reverted,
}
text_column!(Action);

/// A match as it was before a correction.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EarlierMatch {
    pub played_on: NaiveDate,
    #[schema(required)]
    pub played_at: Option<DateTime<Utc>>,
    /// Players' ids by seat. Null is a guest.
    pub players: Vec<Option<PlayerId>>,
    pub counts: bool,
    pub voided: bool,
    #[schema(required)]
    pub location: Option<String>,
    #[schema(required)]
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
    pub play: Play,
    #[schema(required)]
    pub outcome: Option<Outcome>,
}

impl EarlierMatch {
    /// The same match before some moves were added, for which the history keeps no state. Those
    /// change nothing but the log and the outcome, and a game that takes them has none yet.
    pub fn before_its_last_moves(&self) -> Self {
        Self { outcome: None, ..self.clone() }
    }

    /// As [`StoredMatch::is_contest`].
    pub fn is_contest(&self) -> bool {
        self.outcome.as_ref().is_some_and(|it| it.sides.len() >= 2) && self.counts && !self.voided
    }
}

impl From<StoredMatch> for EarlierMatch {
    fn from(StoredMatch { details, voided, ruleset_id, record, .. }: StoredMatch) -> Self {
        let rules = Some(record.own_rules()).filter(|own| !own.is_empty());
        let play = Play {
            game: record.game,
            title: record.title,
            setup: record.basis.setup,
            rules,
            moves: None,
            sheet: record.sheet,
            placings: record.placings,
        };
        Self {
            played_on: details.played_on,
            played_at: details.played_at,
            players: details.players,
            counts: details.counts,
            voided,
            location: details.location,
            notes: details.notes,
            roles: details.extras.roles,
            guests: details.extras.guests,
            minutes: details.extras.minutes,
            ruleset: ruleset_id,
            play,
            outcome: record.outcome,
        }
    }
}
