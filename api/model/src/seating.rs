//! A seating that the club keeps. The export holds it in this form, so no field is ever renamed.

use chrono::{DateTime, Utc};
use duelbook_domain::House;
use duelbook_domain::schema::GameId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MatchId, PlayerId, SeatingId};

/// A kept seating in an export.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = ExportedSeating)]
pub struct StoredSeating {
    pub id: SeatingId,
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(max_items = 256)]
    pub tables: Vec<StoredSeatingTable>,
    #[schema(max_items = 512)]
    pub sitting_out: Vec<PlayerId>,
    pub created_at: DateTime<Utc>,
}

/// A table of a kept seating in an export.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[schema(as = ExportedSeatingTable)]
pub struct StoredSeatingTable {
    #[schema(minimum = 1, maximum = 256)]
    pub number: i32,
    /// In seat order.
    #[schema(min_items = 1, max_items = 16)]
    pub players: Vec<PlayerId>,
    /// One for each player, or none.
    #[schema(max_items = 16)]
    pub houses: Vec<House>,
    /// The matches that were entered for this table, voided ones too.
    pub match_ids: Vec<MatchId>,
}

impl StoredSeating {
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.tables.iter().flat_map(|table| &table.players).chain(&self.sitting_out).copied()
    }
}
