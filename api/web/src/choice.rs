//! A page's query, and the links that change it.

use std::fmt::Display;

use duelbook_messages::Message;
use maud::{Markup, html};
use model::PlayerId;
use serde::{Deserialize, Serialize};

/// Unlike the API's queries it is lenient, since shared links gain parameters.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choice {
    /// A season's id, or `all`.
    pub season: Option<String>,
    pub game: Option<String>,
    pub title: Option<String>,
    pub player: Option<PlayerId>,
    pub rival: Option<PlayerId>,
    /// Such as `2026-03`.
    pub month: Option<String>,
    pub year: Option<i32>,
    pub unfinished: Option<bool>,
    pub waiting: Option<bool>,
    pub disputed: Option<bool>,
    pub unconfirmed: Option<bool>,
    pub voided: Option<bool>,
    pub after: Option<String>,
}

impl Choice {
    /// A relative address: this page with this query.
    pub fn address(&self) -> String {
        format!("?{}", serde_urlencoded::to_string(self).unwrap_or_default())
    }

    /// A link to this query.
    pub fn chip(&self, words: impl Display, is_chosen: bool) -> Markup {
        html! { a.chip href=(self.address()) aria-current=[is_chosen.then_some("true")] { (words) } }
    }
}

/// Links that are too many to stay in sight.
pub fn folded(summary: Message, chips: impl IntoIterator<Item = Markup>) -> Markup {
    html! { details { summary { (summary) } div.chips { @for chip in chips { (chip) } } } }
}
