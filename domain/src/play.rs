use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::schema::{GameId, GameMove, GameRules, GameSetup, GameSheet, GameTitle};
use crate::{Placing, RuleValues};

/// A game as the players tell it: by its `moves`, its `sheet` or its `placings`, at most one of
/// the three. With none, it is an empty log.
// Unchecked input. A `Record` is what it becomes once judged.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Play {
    #[schema(value_type = GameId)]
    pub game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = GameTitle, required)]
    pub title: Option<String>,
    /// May be left out where everything in it has a default, and with `placings`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<GameSetup>)]
    pub setup: Option<Value>,
    /// Settings that replace the ruleset's for this play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<GameRules>)]
    pub rules: Option<RuleValues>,
    /// The log so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<GameMove>>, max_items = 5000)]
    pub moves: Option<Vec<Value>>,
    /// The counts at the end of the game, from which the score is computed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<GameSheet>)]
    pub sheet: Option<Value>,
    /// Only the result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(max_items = 64)]
    pub placings: Option<Vec<Placing>>,
}
