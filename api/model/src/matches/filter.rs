use duelbook_domain::Outcome;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::PlayerId;

/// The filters that only the list of matches has.
#[derive(Debug, Default, Deserialize, IntoParams)]
pub struct MatchFilter {
    /// Only matches in which this player sat.
    pub player: Option<PlayerId>,
    /// Only matches in which this player sat too.
    pub second_player: Option<PlayerId>,
    /// Only matches that are meant to count in the standings, or only the others.
    pub counts: Option<bool>,
    /// Only matches with this text in their notes or location, in any letter case. It needs a
    /// token, since a visitor sees neither. A member's search covers only their own matches.
    #[param(min_length = 1, max_length = 200)]
    pub text: Option<String>,
    /// Only finished matches, or only those that are running or wait for numbers.
    #[param(inline)]
    pub status: Option<Status>,
    /// Only matches that are over and wait for numbers, or only the others.
    pub waiting: Option<bool>,
    /// Only matches with a dispute that no owner has decided, or only the others.
    pub disputed: Option<bool>,
    /// Only matches whose `confirmation` is `awaited` or `required`, or only the others.
    pub unconfirmed: Option<bool>,
    /// `true` lists only voided matches, and `any` lists all. They are hidden if left out.
    #[param(inline)]
    pub voided: Option<Voided>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Voided {
    #[default]
    False,
    True,
    Any,
}

/// Whether a game has its outcome. One that is over and waits for numbers is `in_progress`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    InProgress,
    Finished,
}

impl Status {
    pub fn of(outcome: Option<&Outcome>) -> Self {
        if outcome.is_some() { Self::Finished } else { Self::InProgress }
    }
}
