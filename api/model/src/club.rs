use chrono::{DateTime, Utc};
use diesel::Queryable;
use serde::Serialize;
use utoipa::ToSchema;

use super::Role;
use super::ids::{ClubId, TokenId};

/// A club, which owns its players, matches, seasons and tokens.
#[derive(Debug, Clone, Serialize, ToSchema, Queryable)]
pub struct Club {
    pub id: ClubId,
    /// The club's name in URLs. It never changes.
    pub slug: String,
    pub name: String,
    /// An IANA time zone, such as `Europe/Warsaw`.
    pub time_zone: String,
    /// Whether anyone may read its players, seasons, standings and matches.
    pub public: bool,
    pub created_at: DateTime<Utc>,
}

/// A token of a club, without its secret.
#[derive(Serialize, ToSchema, Queryable)]
pub struct Token {
    pub id: TokenId,
    pub name: String,
    pub role: Role,
    pub created_at: DateTime<Utc>,
    #[schema(required)]
    pub expires_at: Option<DateTime<Utc>>,
}
