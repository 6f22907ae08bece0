use duelbook_domain::names;
use uuid::Uuid;

use crate::http::{ApiError, ApiResult, fields};

/// Compatibility forms can make a key many times longer than its name; an index entry is limited.
const MAX_KEY_BYTES: usize = 2_000;

/// A name that a player may have, with the key under which it is unique in a club.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerName {
    pub shown: String,
    pub key: String,
}

impl PlayerName {
    /// Else the sentence that says why not.
    pub fn new(given: &str) -> Result<Self, String> {
        let shown = fields::tidy_name(given)?;
        let key = names::key(&shown);
        if Uuid::try_parse(&key).is_ok() {
            Err("A player's name must not look like a UUID, since seats take either.".into())
        } else if key.len() > MAX_KEY_BYTES {
            Err("The name is too long.".into())
        } else {
            Ok(Self { shown, key })
        }
    }

    /// The body's `name`.
    pub fn from_field(given: &str) -> ApiResult<Self> {
        Self::new(given).map_err(|detail| ApiError::invalid_field("/name", detail))
    }
}
