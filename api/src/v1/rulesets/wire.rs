use duelbook_domain::RuleValues;
use duelbook_domain::schema::{GameId, RulesetRules};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::http::list;
use crate::model::Ruleset;

list!(
    /// Rulesets, oldest first.
    RulesetList of Ruleset
);

/// A ruleset to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRuleset {
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// The settings that the club knows. The others keep the game's defaults.
    #[schema(value_type = RulesetRules)]
    pub rules: RuleValues,
    /// Makes it the game's default, in place of any other. False if left out.
    pub default: Option<bool>,
}

/// The fields of a ruleset to change. For other rules, create another.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RulesetChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// True makes it the game's default, in place of any other.
    #[schema(nullable = false)]
    pub default: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
pub struct RulesetFilter {
    /// Only the rulesets of this game.
    #[param(value_type = Option<GameId>)]
    pub game: Option<String>,
}
