//! Which matches a list, a table or a rescore is about.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use duelbook_domain::schema::GameId;
use duelbook_domain::{games, names};
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::{PlayerId, Season, SeasonId};

/// Filters, as a query gives them. All that are given apply.
#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
pub struct ScopeFilter {
    /// Only matches within this season's days, games, titles and players.
    pub season: Option<SeasonId>,
    /// Only matches of this game.
    #[param(value_type = Option<GameId>)]
    pub game: Option<String>,
    /// Only `other` games of this title, by any of its names and in any letter case.
    #[param(max_length = 200)]
    pub title: Option<String>,
    /// Only matches played on this day or later.
    pub from: Option<NaiveDate>,
    /// Only matches played on this day or earlier.
    pub to: Option<NaiveDate>,
}

/// The same filters with the season and the title looked up. `None` does not narrow.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scope {
    pub games: Option<BTreeSet<String>>,
    /// Narrows only the matches of `other`.
    pub title_keys: Option<BTreeSet<String>>,
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
    /// Only matches that seat one of these, and no other of the club's players.
    pub players: Option<BTreeSet<PlayerId>>,
}

impl Scope {
    /// A season that names titles has those, and only the games that it names beside them.
    pub fn of_season(season: &Season) -> Self {
        let mut games = season.games.clone().map(BTreeSet::from_iter);
        if season.titles.is_some() {
            games.get_or_insert_default().insert(games::OTHER.into());
        }
        let keys = |titles: &Vec<String>| titles.iter().map(|name| names::key(name)).collect();
        let (from, to) = (Some(season.from), Some(season.to));
        let players = season.players.clone().map(BTreeSet::from_iter);
        Self { games, title_keys: season.titles.as_ref().map(keys), from, to, players }
    }

    pub fn of_title(name: &str) -> Self {
        let (games, title_keys) = ([games::OTHER.into()].into(), [names::key(name)].into());
        Self { games: Some(games), title_keys: Some(title_keys), ..Self::default() }
    }

    /// The matches that are in both.
    pub fn and(self, other: Self) -> Self {
        Self {
            games: in_both(self.games, other.games),
            title_keys: in_both(self.title_keys, other.title_keys),
            from: self.from.max(other.from),
            to: self.to.into_iter().chain(other.to).min(),
            players: in_both(self.players, other.players),
        }
    }
}

fn in_both<T: Ord + Clone>(
    own: Option<BTreeSet<T>>,
    theirs: Option<BTreeSet<T>>,
) -> Option<BTreeSet<T>> {
    match (own, theirs) {
        (Some(own), Some(theirs)) => Some(&own & &theirs),
        (own, theirs) => own.or(theirs),
    }
}
