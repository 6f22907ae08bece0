//! The old and new values of a change.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::RuleValues;
use duelbook_messages::{Message, Wording, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{PlayerId, TournamentId};

/// One value that a change has replaced or brought.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fact {
    /// An attribute of the catalogue's `activity-field`, or [`Fact::SETTING`] and a setting's name.
    pub field: String,
    pub when: When,
    #[serde(flatten)]
    pub value: FactValue,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    Before,
    After,
    /// Only a name is kept unchanged, so that a line can name a subject that has been deleted.
    Both,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FactValue {
    /// What a user typed. Anonymising searches it.
    Text(String),
    /// Anything that holds neither typed text nor a player's name.
    Words(Wording),
    Time(DateTime<Utc>),
    /// Single players, or the players of each table.
    Players(Vec<Vec<PlayerId>>),
    Tournament(TournamentId),
}

/// The values of something at one time, by field. A field with no value is left out.
#[derive(Default)]
pub struct Aspects(Vec<(String, FactValue)>);

impl Aspects {
    pub fn named(name: &str) -> Self {
        Self::default().text(Fact::NAME, name)
    }

    pub fn with(mut self, field: &str, value: impl Into<Option<FactValue>>) -> Self {
        self.0.extend(value.into().map(|value| (field.to_owned(), value)));
        self
    }

    pub fn text<'t>(self, field: &str, text: impl Into<Option<&'t str>>) -> Self {
        self.with(field, text.into().map(|text| FactValue::Text(text.to_owned())))
    }

    pub fn words(self, field: &str, words: impl Into<Option<Message>>) -> Self {
        self.with(field, words.into().map(|words| FactValue::Words(Wording(words))))
    }

    /// One value after another, with commas between.
    pub fn list(self, field: &str, items: impl IntoIterator<Item = Message>) -> Self {
        let items = Vec::from_iter(items);
        self.words(field, (!items.is_empty()).then(|| msg!("activity-list", items)))
    }

    pub fn flag(self, field: &str, is_set: bool) -> Self {
        self.words(field, if is_set { msg!("activity-yes") } else { msg!("activity-no") })
    }

    pub fn day(self, field: &str, date: NaiveDate) -> Self {
        self.words(field, msg!("a-day", date))
    }

    /// 0 is no value.
    pub fn count(self, field: &str, number: usize) -> Self {
        self.words(field, (number > 0).then(|| msg!("a-figure", number)))
    }

    pub fn players(self, field: &str, players: impl IntoIterator<Item = PlayerId>) -> Self {
        self.tables(field, players.into_iter().map(|player| vec![player]))
    }

    pub fn tables(self, field: &str, tables: impl IntoIterator<Item = Vec<PlayerId>>) -> Self {
        let tables = Vec::from_iter(tables.into_iter().filter(|table| !table.is_empty()));
        self.with(field, (!tables.is_empty()).then_some(FactValue::Players(tables)))
    }

    /// A field for each of a game's settings.
    pub fn settings(self, rules: &RuleValues) -> Self {
        rules.iter().fold(self, |aspects, (name, value)| {
            let field = format!("{}{name}", Fact::SETTING);
            match value {
                Value::Bool(is_set) => aspects.flag(&field, *is_set),
                other => aspects.words(&field, Message::verbatim(plainly(other))),
            }
        })
    }
}

fn plainly(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(plainly)).join(", "),
        Value::Object(fields) => {
            let fields = fields.iter().map(|(name, value)| format!("{name}: {}", plainly(value)));
            Vec::from_iter(fields).join(", ")
        }
        other => other.to_string(),
    }
}

impl Fact {
    pub const NAME: &str = "name";
    pub const SETTING: &str = "rules.";

    /// The values that differ. A field's old value stands just before its new one.
    pub fn between(Aspects(mut before): Aspects, Aspects(after): Aspects) -> Vec<Self> {
        let mut facts = Vec::new();
        for (field, new) in after {
            let at = before.iter().position(|(earlier, _)| *earlier == field);
            let fact = |when, value| Self { field: field.clone(), when, value };
            let (old, new) = match (at.map(|at| before.remove(at).1), new) {
                (Some(old), new) if old == new => {
                    facts.extend((field == Self::NAME).then(|| fact(When::Both, new)));
                    continue;
                }
                (Some(FactValue::Players(old)), FactValue::Players(new)) => apart(old, new),
                (old, new) => (old, Some(new)),
            };
            facts.extend(old.map(|old| fact(When::Before, old)));
            facts.extend(new.map(|new| fact(When::After, new)));
        }
        let gone = before.into_iter();
        facts.extend(gone.map(|(field, value)| Self { field, when: When::Before, value }));
        facts
    }
}

type Tables = Vec<Vec<PlayerId>>;

/// Leaves out what two lists share, unless only their order differs.
fn apart(old: Tables, new: Tables) -> (Option<FactValue>, Option<FactValue>) {
    fn without(all: &Tables, shared: &Tables) -> Option<FactValue> {
        let mut to_skip = HashMap::<_, usize>::new();
        shared.iter().for_each(|table| *to_skip.entry(table).or_default() += 1);
        let rest = all.iter().filter(|table| {
            to_skip.get_mut(table).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
        });
        Some(Vec::from_iter(rest.cloned())).filter(|it| !it.is_empty()).map(FactValue::Players)
    }
    match (without(&old, &new), without(&new, &old)) {
        (None, None) => (Some(FactValue::Players(old)), Some(FactValue::Players(new))),
        differing => differing,
    }
}
