//! A score pad, as a club writes it.

use std::collections::HashSet;
use std::ops::Not;

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::names;

const MAX_ROWS: usize = 40;
const MAX_NAME_CHARS: usize = 60;
const MAX_TABLE_ENTRIES: usize = 100;
const MAX_EACH: u32 = 1_000;
/// Of a value that is entered, and of the points that a table or a majority gives.
pub(super) const MAX_NUMBER: u32 = 1_000_000;
pub(super) const MAX_ROUNDS: u32 = 200;

/// What a title without a pad is scored on.
pub(super) static PLAIN_POINTS: Pad =
    Pad { rows: Vec::new(), by_round: true, ends_at: None, rounds: None };

/// How a title is scored: the rows that each side fills in, once or in every round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pad {
    /// A pad `by_round` may have none, and then takes one number a side: its points.
    #[serde(default)]
    #[schema(required = false, max_items = 40)]
    pub rows: Vec<Row>,
    /// Whether the rows are filled in and scored in every round.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub by_round: bool,
    /// The game ends after the round in which a side's total reaches this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 1_000_000)]
    pub ends_at: Option<u32>,
    /// The game ends after so many rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 200)]
    pub rounds: Option<u32>,
}

/// One row of a pad. It has at most one of `each`, `table`, `most`, `fewest` and `tie_break`. With
/// none, its value is its points.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PadRow)]
pub struct Row {
    /// No other row of the pad may have it, in any letter case.
    #[schema(min_length = 1, max_length = 60)]
    pub name: String,
    /// The points for each one that is counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = -1000, maximum = 1000)]
    pub each: Option<i32>,
    /// The points for a count of 1, 2, 3 …, each within ±1,000,000. The last entry holds for any
    /// more, and a count of 0 scores nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(min_items = 1, max_items = 100)]
    pub table: Option<Vec<i32>>,
    /// The points for the side with most, if that is at least one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = -1_000_000, maximum = 1_000_000)]
    pub most: Option<i32>,
    /// The points for the side with fewest, which may be none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = -1_000_000, maximum = 1_000_000)]
    pub fewest: Option<i32>,
    /// Required with `most` and `fewest`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie: Option<Tie>,
    /// It scores nothing, and orders equal totals: the higher value first, also where the lowest
    /// total wins. An earlier such row decides before a later one.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub tie_break: bool,
}

/// Who gets a majority's points when several sides are level: `nobody`, `everyone` of them, or
/// each an equal part. `shared` drops a part's fraction, and `shared_up` makes it a whole point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PadTie)]
pub enum Tie {
    Nobody,
    Everyone,
    Shared,
    SharedUp,
}

impl Pad {
    /// The name under which a match's settings hold its pad.
    pub(crate) const SETTING: &str = "pad";

    /// Refuses a pad that is beyond the limits, or that leaves open how something scores.
    pub fn check(&self) -> Result<(), Message> {
        let is_within =
            |number: Option<u32>, most| number.is_none_or(|it| (1..=most).contains(&it));
        let scores = self.rows.iter().any(|row| !row.tie_break);
        if self.rows.len() > MAX_ROWS {
            return Err(msg!("pad-too-many-rows", limit = MAX_ROWS));
        } else if !(scores || self.by_round && self.rows.is_empty()) {
            return Err(msg!("pad-no-rows"));
        } else if !self.by_round && self.ends_at.or(self.rounds).is_some() {
            return Err(msg!("pad-end-without-rounds"));
        } else if !is_within(self.ends_at, MAX_NUMBER) || !is_within(self.rounds, MAX_ROUNDS) {
            return Err(msg!("pad-end-beyond", points = MAX_NUMBER, rounds = MAX_ROUNDS));
        }
        let mut seen = HashSet::new();
        for row in &self.rows {
            row.check()?;
            if !seen.insert(names::loose_key(&row.name)) {
                return Err(msg!("pad-row-twice", name = row.name));
            }
        }
        Ok(())
    }

    /// The rows that take a value. Plain points are one row without a name.
    pub(super) fn lines(&self) -> &[Row] {
        static POINTS: [Row; 1] = [Row {
            name: String::new(),
            each: None,
            table: None,
            most: None,
            fewest: None,
            tie: None,
            tie_break: false,
        }];
        if self.rows.is_empty() { &POINTS } else { &self.rows }
    }

    /// Whether one sheet can stand for a whole game. The sums of several rounds do not tell what a
    /// table or a majority gave in each.
    pub fn takes_a_sheet(&self) -> bool {
        !(self.by_round && self.rows.iter().any(Row::is_count))
    }
}

impl Row {
    fn check(&self) -> Result<(), Message> {
        let name = &self.name;
        let is_a_name = !names::is_blank(name) && !name.contains(char::is_control);
        if !is_a_name || name.chars().count() > MAX_NAME_CHARS {
            return Err(msg!("pad-row-name", limit = MAX_NAME_CHARS));
        }
        let ways = [self.each, self.most, self.fewest].iter().flatten().count()
            + usize::from(self.table.is_some())
            + usize::from(self.tie_break);
        let majority = self.most.or(self.fewest);
        let mut points = self.table.iter().flatten().chain(&majority);
        if ways > 1 {
            Err(msg!("pad-row-two-ways", name))
        } else if majority.is_some() && self.tie.is_none() {
            Err(msg!("pad-row-needs-tie", name))
        } else if majority.is_none() && self.tie.is_some() {
            Err(msg!("pad-row-stray-tie", name))
        } else if self.table.as_ref().is_some_and(|it| !(1..=MAX_TABLE_ENTRIES).contains(&it.len()))
        {
            Err(msg!("pad-row-table", name, limit = MAX_TABLE_ENTRIES))
        } else if self.each.is_some_and(|each| each.unsigned_abs() > MAX_EACH) {
            Err(msg!("pad-row-beyond", name, limit = MAX_EACH))
        } else if points.any(|points| points.unsigned_abs() > MAX_NUMBER) {
            Err(msg!("pad-row-beyond", name, limit = MAX_NUMBER))
        } else {
            Ok(())
        }
    }

    /// Whether its value is a number of things, which cannot be negative.
    pub(super) fn is_count(&self) -> bool {
        self.table.is_some() || self.most.or(self.fewest).is_some()
    }
}
