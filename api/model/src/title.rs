use chrono::{DateTime, Utc};
use duelbook_domain::games::other::Pad;
use duelbook_domain::{RuleValues, Wins, names, title_rules};

use super::{TitleId, fields};

/// A game that a club plays and Duelbook has no rules for.
#[derive(Debug, Clone, PartialEq)]
pub struct Title {
    pub id: TitleId,
    pub name: String,
    pub wins: Wins,
    pub pad: Option<Pad>,
    pub created_at: DateTime<Utc>,
    /// When its name, `wins` or pad last changed. Of an export's version and the club's, the later
    /// stays.
    pub updated_at: DateTime<Utc>,
}

impl Title {
    pub fn new(name: &str, wins: Wins) -> Self {
        let (id, now) = (TitleId::generate(), fields::now());
        Self { id, name: names::tidy(name), wins, pad: None, created_at: now, updated_at: now }
    }

    /// Its settings, which take the place of a ruleset's.
    pub fn rules(&self) -> RuleValues {
        title_rules(self.wins, self.pad.as_ref())
    }

    /// The `title_key` of its matches and results.
    pub fn key(&self) -> String {
        names::key(&self.name)
    }
}
