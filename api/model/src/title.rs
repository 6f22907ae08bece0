use chrono::{DateTime, Utc};
use duelbook_domain::{Wins, names};

use super::{TitleId, fields};

/// A game that a club plays and Duelbook has no rules for.
#[derive(Debug, Clone, PartialEq)]
pub struct Title {
    pub id: TitleId,
    pub name: String,
    pub wins: Wins,
    pub created_at: DateTime<Utc>,
    /// When its name or `wins` last changed. Of an export's version and the club's, the later stays.
    pub updated_at: DateTime<Utc>,
}

impl Title {
    pub fn new(name: &str, wins: Wins) -> Self {
        let (id, now) = (TitleId::generate(), fields::now());
        Self { id, name: names::tidy(name), wins, created_at: now, updated_at: now }
    }

    /// The `title_key` of its matches and results.
    pub fn key(&self) -> String {
        names::key(&self.name)
    }
}
