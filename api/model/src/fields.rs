//! Checks of body fields that a schema cannot express.

use chrono::{DateTime, Datelike, Timelike, Utc};
use duelbook_domain::names;
use duelbook_messages::{Message, msg};
use serde::{Deserialize, Deserializer};

use super::{AppError, AppResult};

pub const MAX_NAME_CHARS: usize = 200;

/// A name as it is kept: tidied, on one line, and not blank. Else the sentence that says why not.
pub fn tidy_name(given: &str) -> Result<String, Message> {
    stored_name(if names::is_blank(given) { "" } else { given })
}

/// [`tidy_name`] for a name that a club already has. Earlier releases took ones that cannot be seen.
pub fn stored_name(given: &str) -> Result<String, Message> {
    let name = names::tidy(given);
    if name.is_empty() {
        Err(msg!("field-name-blank"))
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(msg!("field-name-too-long", limit = MAX_NAME_CHARS))
    } else if name.contains(char::is_control) {
        Err(msg!("field-name-has-controls"))
    } else {
        Ok(name)
    }
}

/// The body's `name`.
pub fn name(given: &str) -> AppResult<String> {
    tidy_name(given).map_err(|detail| AppError::invalid_field("/name", detail))
}

/// A time as PostgreSQL keeps it, in a year that RFC 3339 can write in UTC.
pub fn time(given: Option<DateTime<Utc>>, pointer: &str) -> AppResult<Option<DateTime<Utc>>> {
    match given {
        Some(time) if !(1..=9999).contains(&time.year()) => {
            Err(AppError::invalid_field(pointer, msg!("problem-time-beyond-calendar")))
        }
        _ => Ok(given.and_then(whole_microseconds)),
    }
}

/// The present, as PostgreSQL keeps it.
pub fn now() -> DateTime<Utc> {
    let now = Utc::now();
    whole_microseconds(now).unwrap_or(now)
}

fn whole_microseconds(time: DateTime<Utc>) -> Option<DateTime<Utc>> {
    time.with_nanosecond(time.nanosecond().min(999_999_999) / 1_000 * 1_000)
}

/// For a PATCH field that null clears: absent is `None`, and null is `Some(None)`.
pub fn clearable<'de, T, D>(deserializer: D) -> Result<Option<Option<T>>, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    Option::deserialize(deserializer).map(Some)
}

/// The start of what a user typed, for a refusal that repeats it.
pub fn cut(given: &str, most_chars: usize) -> String {
    given.chars().take(most_chars).collect()
}
