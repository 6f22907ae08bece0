use chrono::{DateTime, Utc};
use duelbook_domain::names;
use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::ids::PlayerId;
use super::{AppError, AppResult};
use crate::fields;

/// Compatibility forms can make a key many times longer than its name; an index entry is limited.
const MAX_KEY_BYTES: usize = 2_000;

/// A member of a club.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    /// For a visitor, this is the public name of a player who has one.
    pub name: String,
    /// What visitors, embedded standings and webhooks get in place of the name. Absent if there is
    /// none, and always for a visitor.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub public_name: Option<String>,
    /// No longer plays. Their results stay, and a late entry may still seat them.
    pub archived: bool,
    /// Their name has been replaced everywhere.
    pub anonymised: bool,
    pub created_at: DateTime<Utc>,
}

/// A player, where something else names them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PlayerRef {
    pub id: PlayerId,
    pub name: String,
}

/// A name that a player may have, with the key under which it is unique in a club.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerName {
    pub shown: String,
    pub key: String,
}

impl PlayerName {
    /// Else the sentence that says why not.
    pub fn new(given: &str) -> Result<Self, Message> {
        Self::stored(&fields::tidy_name(given)?)
    }

    /// As [`fields::stored_name`].
    pub fn stored(given: &str) -> Result<Self, Message> {
        let shown = fields::stored_name(given)?;
        let key = names::key(&shown);
        if Uuid::try_parse(&key).is_ok() {
            Err(msg!("player-name-like-id"))
        } else if key.len() > MAX_KEY_BYTES {
            Err(msg!("player-name-too-long"))
        } else {
            Ok(Self { shown, key })
        }
    }

    /// The body's `name`.
    pub fn from_field(given: &str) -> AppResult<Self> {
        Self::new(given).map_err(|detail| AppError::invalid_field("/name", detail))
    }

    /// The body's `public_name`, as it is kept.
    pub fn public(given: &str) -> AppResult<String> {
        let name = Self::new(given).map_err(|why| AppError::invalid_field("/public_name", why));
        Ok(name?.shown)
    }
}

impl PlayerRef {
    /// What to call whoever has a seat. A lone guest is "Guest", and several are numbered from 1.
    /// `namesOf` in the pages' scripts follows the same rule.
    pub fn name_in(seated: &[Option<Self>], seat: usize) -> String {
        let guests = |seats: usize| seated.iter().take(seats).filter(|it| it.is_none()).count();
        match seated.get(seat) {
            Some(Some(player)) => player.name.clone(),
            _ if guests(seated.len()) <= 1 => msg!("guest").to_string(),
            _ => msg!("guest-numbered", number = guests(seat) + 1).to_string(),
        }
    }
}
