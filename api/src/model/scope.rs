//! Which matches a list, a table or a rescore is about.

use chrono::NaiveDate;
use duelbook_domain::schema::GameId;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::ids::SeasonId;

/// Filters, as a query gives them. All that are given apply.
#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
pub struct ScopeFilter {
    /// Only matches within this season's days and games.
    pub season: Option<SeasonId>,
    /// Only matches of this game.
    #[param(value_type = Option<GameId>)]
    pub game: Option<String>,
    /// Only `other` games of this title, in any letter case.
    #[param(max_length = 200)]
    pub title: Option<String>,
    /// Only matches played on this day or later.
    pub from: Option<NaiveDate>,
    /// Only matches played on this day or earlier.
    pub to: Option<NaiveDate>,
}

/// The same filters with the season worked in. `None` does not narrow.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    pub games: Option<Vec<String>>,
    pub title_key: Option<String>,
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
}
