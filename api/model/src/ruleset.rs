use chrono::{DateTime, Utc};
use duelbook_domain::RuleValues;
use duelbook_domain::schema::{GameId, RulesetRules};
use serde::Serialize;
use utoipa::ToSchema;

use super::ids::RulesetId;

/// Settings of one game, as a club has entered them.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Ruleset {
    pub id: RulesetId,
    #[schema(value_type = GameId)]
    pub game: String,
    pub name: String,
    /// Only the settings that the club gave. They never change.
    #[schema(value_type = RulesetRules)]
    pub rules: RuleValues,
    /// Whether a new match of the game that names no ruleset takes this one.
    pub default: bool,
    pub created_at: DateTime<Utc>,
}
