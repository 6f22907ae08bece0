use chrono::{DateTime, Utc};
use http::list;
use model::{Club, ClubId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

list!(
    /// Clubs, oldest first.
    ClubList of Club
);

/// A club to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClub {
    /// The club's name in URLs: lower-case letters, digits and hyphens. It never changes.
    #[schema(pattern = "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$", min_length = 1, max_length = 64)]
    pub slug: String,
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// An IANA time zone, such as `Europe/Warsaw`; `UTC` if left out.
    #[schema(max_length = 64)]
    pub time_zone: Option<String>,
    /// The language of its television and its chat messages, such as `pl`; `en` if left out.
    #[schema(max_length = 35)]
    pub language: Option<String>,
    /// Lets anyone read its players, seasons, standings and matches, less free text and
    /// history. False if left out.
    pub public: Option<bool>,
}

/// A new club, with the only sight of its first token.
#[derive(Serialize, ToSchema)]
pub struct CreatedClub {
    pub id: ClubId,
    pub slug: String,
    pub name: String,
    pub time_zone: String,
    pub language: String,
    pub public: bool,
    pub created_at: DateTime<Utc>,
    /// A token with the role `owner`. It cannot be shown again.
    pub owner_token: String,
}

#[derive(Deserialize, IntoParams)]
pub struct Confirmation {
    /// The club's slug once more.
    #[param(max_length = 64)]
    pub confirm: String,
}
