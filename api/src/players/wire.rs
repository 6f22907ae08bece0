use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::db::schema::players;
use crate::http::list;

/// A member of a club.
#[derive(Debug, Clone, Serialize, ToSchema, Queryable, Selectable)]
#[diesel(table_name = players)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
    /// No longer plays. Their results stay, and a late entry may still seat them.
    pub archived: bool,
    /// Their name has been replaced everywhere.
    pub anonymised: bool,
    pub created_at: DateTime<Utc>,
}

/// A player, where something else names them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PlayerRef {
    pub id: Uuid,
    pub name: String,
}

list!(
    /// Players, by name.
    PlayerList of Player
);

/// A player to add.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    /// Unique in the club, with case and outer spaces ignored and Unicode normalised. Never shaped
    /// like a UUID.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
}

/// The fields of a player to change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    #[schema(nullable = false)]
    pub archived: Option<bool>,
}

/// The player who stays in a merge.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MergeTarget {
    /// Their id.
    pub into: Uuid,
}

#[derive(Default, Deserialize, IntoParams)]
pub struct PlayerFilter {
    /// Only archived players, or only the others. All, if left out.
    pub archived: Option<bool>,
}
