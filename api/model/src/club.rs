use chrono::{DateTime, Utc};
use diesel::Queryable;
use duelbook_messages::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::ids::{ClubId, TokenId};
use super::{PlayerRef, Role};

/// A club, which owns its players, matches, seasons and tokens.
#[derive(Debug, Clone, Serialize, ToSchema, Queryable)]
pub struct Club {
    pub id: ClubId,
    /// The club's name in URLs. It never changes.
    pub slug: String,
    pub name: String,
    /// An IANA time zone, such as `Europe/Warsaw`.
    pub time_zone: String,
    /// The language of its television and its chat messages, such as `pl`.
    pub language: String,
    /// Whether anyone may read its players, seasons, standings and matches.
    pub public: bool,
    /// Whether a member's result counts only once it is confirmed.
    pub requires_confirmation: bool,
    pub created_at: DateTime<Utc>,
}

impl Club {
    /// English, if the club chose a language that this program does not have.
    pub fn speaks(&self) -> Language {
        Language::find(&self.language).unwrap_or_else(Language::english)
    }
}

/// A token of a club, without its secret.
#[derive(Serialize, ToSchema)]
pub struct Token {
    pub id: TokenId,
    pub name: String,
    pub role: Role,
    /// The person whose token it is, if any.
    #[schema(required)]
    pub player: Option<PlayerRef>,
    pub created_at: DateTime<Utc>,
    #[schema(required)]
    pub expires_at: Option<DateTime<Utc>>,
}
