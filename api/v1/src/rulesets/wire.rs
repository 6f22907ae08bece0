use duelbook_domain::schema::GameId;
use http::list;
use model::Ruleset;
use serde::Deserialize;
use utoipa::IntoParams;

list!(
    /// Rulesets, oldest first.
    RulesetList of Ruleset
);

#[derive(Deserialize, IntoParams)]
pub struct RulesetFilter {
    /// Only the rulesets of this game.
    #[param(value_type = Option<GameId>)]
    pub game: Option<String>,
}
