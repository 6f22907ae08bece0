//! What the routes of matches take.

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::Play;
use duelbook_domain::schema::{GameId, GameMove};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::model::fields::clearable;
use crate::model::{AppResult, Details, MatchId, RulesetId, TableId, fields};

/// A match to record.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    /// An id of the app's own choosing, so that it can log a game while offline.
    pub id: Option<MatchId>,
    /// The club's local date. It is never shifted.
    pub played_on: NaiveDate,
    /// Orders the matches of one day. Those without it come first.
    pub played_at: Option<DateTime<Utc>>,
    /// One entry for each seat: a player's id, their name, or null for a guest.
    #[schema(max_items = 64)]
    pub players: Vec<Option<String>>,
    pub play: Play,
    /// The club's default ruleset for the game, if left out.
    pub ruleset: Option<RulesetId>,
    /// False keeps the match out of the standings. True if left out.
    pub counts: Option<bool>,
    #[schema(max_length = 200)]
    pub location: Option<String>,
    #[schema(max_length = 10000)]
    pub notes: Option<String>,
    /// A tournament's table at which it is played. It must have the table's game and players, in
    /// any seats.
    pub table: Option<TableId>,
    /// With `table`: which game of the table's series this is, from 1. If given, any other is a 409.
    #[schema(minimum = 1)]
    pub table_game: Option<usize>,
}

impl NewMatch {
    /// With nobody seated yet.
    pub fn details(&self) -> AppResult<Details> {
        Ok(Details {
            played_on: self.played_on,
            played_at: fields::time(self.played_at, "/played_at")?,
            players: Vec::new(),
            counts: self.counts.unwrap_or(true),
            location: self.location.clone(),
            notes: self.notes.clone(),
        })
    }
}

/// Moves to add to a log: all of them, or none.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMoves {
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(value_type = Vec<GameMove>, min_items = 1, max_items = 5000)]
    pub moves: Vec<Value>,
    /// The version that the sender has seen. If given, any other is a 409.
    pub version: Option<i32>,
}

/// Moves to take back.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    /// The version that the sender has seen. Any other is a 409.
    pub version: i32,
    /// How many; 1 if left out.
    #[schema(minimum = 1, maximum = 5000)]
    pub count: Option<usize>,
}

/// A play to put in the place of a match's.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayReplacement {
    /// The version that the sender has seen. Any other is a 409.
    pub version: i32,
    pub play: Play,
    /// New players too, as is needed when the number of seats changes.
    #[schema(max_items = 64)]
    pub players: Option<Vec<Option<String>>>,
}

/// A result entered by hand.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HandResult {
    /// The version that the sender has seen. Any other is a 409.
    pub version: i32,
    pub play: Play,
}

/// The fields of a match to change. Null clears `played_at`, `location` or `notes`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MatchChanges {
    /// The version that the sender has seen. If given, any other is a 409.
    pub version: Option<i32>,
    #[schema(nullable = false)]
    pub played_on: Option<NaiveDate>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<DateTime<Utc>>)]
    pub played_at: Option<Option<DateTime<Utc>>>,
    /// One entry for each seat: a player's id, their name, or null for a guest.
    #[schema(nullable = false, max_items = 64)]
    pub players: Option<Vec<Option<String>>>,
    #[schema(nullable = false)]
    pub counts: Option<bool>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<String>, max_length = 200)]
    pub location: Option<Option<String>>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<String>, max_length = 10000)]
    pub notes: Option<Option<String>>,
    /// Attaches it to a tournament's table. Null detaches it.
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<TableId>)]
    pub table: Option<Option<TableId>>,
}
