//! Which season and game a page is about, and the links that change them.

use chrono::Utc;
use chrono_tz::Tz;
use diesel::dsl::{count_star, min};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::{games, names};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::visit::Visit;
use crate::model::{AppError, AppResult, Paging, ScopeFilter, Season};
use crate::store::schema::matches;
use crate::store::{self, Connection};

const ALL_TIME: &str = "all";
const MOST_SEASONS: usize = 500;
const SEASONS_IN_SIGHT: usize = 5;
const MOST_TITLES: i64 = 24;

/// A page's query. Unlike the API's it is lenient, since shared links gain parameters.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choice {
    /// A season's id, or `all`.
    pub season: Option<String>,
    pub game: Option<String>,
    pub title: Option<String>,
    pub after: Option<String>,
    pub voided: Option<bool>,
}

impl Choice {
    /// A relative address: this page with this query.
    pub fn address(&self) -> String {
        format!("?{}", serde_urlencoded::to_string(self).unwrap_or_default())
    }
}

pub struct Filters {
    pub choice: Choice,
    pub season: Option<Season>,
    seasons: Vec<Season>,
    /// The club's most played `other` games, once that is the game chosen.
    titles: Vec<String>,
}

/// What a page shows when its address names no season.
#[derive(PartialEq)]
pub enum Unsaid {
    CurrentSeason,
    AllTime,
}

impl Filters {
    pub async fn of(visit: &Visit, unsaid: Unsaid) -> AppResult<Self> {
        let choice: Choice = serde_urlencoded::from_str(visit.request.query_string())
            .map_err(|cause| AppError::malformed(format!("The address is not valid: {cause}.")))?;
        let is_unknown = |game: &str| games::find(game).is_err();
        if choice.game.as_deref().is_some_and(is_unknown)
            || choice.title.as_deref().is_some_and(|title| title.contains('\0'))
        {
            return Err(AppError::not_found("game"));
        }
        let mut conn = visit.db.connect().await?;
        let paging = Paging { limit: Some(MOST_SEASONS), after: None };
        let seasons = store::seasons::list(&mut conn, visit.club.id, &paging).await?.items;
        let zone: Tz = visit.club.time_zone.parse().unwrap_or(Tz::UTC);
        let today = Utc::now().with_timezone(&zone).date_naive();
        let season = match choice.season.as_deref() {
            None if unsaid == Unsaid::CurrentSeason => {
                seasons.iter().find(|season| (season.from..=season.to).contains(&today))
            }
            None | Some(ALL_TIME) => None,
            Some(id) => {
                let named = seasons.iter().find(|season| season.id.to_string() == id);
                Some(named.ok_or_else(|| AppError::not_found("season"))?)
            }
        };
        let titles = match choice.game.as_deref() {
            Some(games::OTHER) => titles(&mut conn, visit).await?,
            _ => Vec::new(),
        };
        Ok(Self { season: season.cloned(), choice, seasons, titles })
    }

    pub fn scope(&self) -> ScopeFilter {
        let Choice { game, title, .. } = self.choice.clone();
        let season = self.season.as_ref().map(|season| season.id);
        ScopeFilter { season, game, title, ..ScopeFilter::default() }
    }

    /// The query under which another page is about the same matches.
    pub fn carried(&self) -> String {
        let season = self.season.as_ref().map(|season| season.id.to_string());
        Choice { season, after: None, voided: None, ..self.choice.clone() }.address()
    }

    /// Such as "Autumn · Magistrar".
    pub fn caption(&self) -> String {
        let season = self.season.as_ref().map_or("All time", |season| &season.name);
        let game = self.choice.game.as_deref().map_or("All games", game_name);
        format!("{season} · {}", self.choice.title.as_deref().unwrap_or(game))
    }

    pub fn links(&self) -> Markup {
        let here = Choice { after: None, ..self.choice.clone() };
        let chosen = self.season.as_ref().map(|season| season.id);
        let season = |season: &Season| {
            let choice = Choice { season: Some(season.id.to_string()), ..here.clone() };
            chip(&season.name, &choice, chosen == Some(season.id))
        };
        let game = |game: Option<&str>| {
            let choice = Choice { game: game.map(String::from), title: None, ..here.clone() };
            chip(game.map_or("All games", game_name), &choice, choice.game == here.game)
        };
        let title = |title: &str| {
            let is_chosen = here.title.as_deref().map(names::key) == Some(names::key(title));
            chip(title, &Choice { title: Some(title.into()), ..here.clone() }, is_chosen)
        };
        let all_time = Choice { season: Some(ALL_TIME.into()), ..here.clone() };
        let (recent, earlier) = self.seasons.split_at(self.seasons.len().min(SEASONS_IN_SIGHT));
        html! {
            nav.filters aria-label="Season and game" {
                @if !recent.is_empty() {
                    div.chips {
                        @for each in recent { (season(each)) }
                        (chip("All time", &all_time, chosen.is_none()))
                    }
                }
                div.chips {
                    (game(None))
                    @for referee in games::all() { (game(Some(referee.profile().id))) }
                }
                @if !self.titles.is_empty() {
                    div.chips { @for each in &self.titles { (title(each)) } }
                }
                @if !earlier.is_empty() {
                    details {
                        summary { "Earlier seasons" }
                        div.chips { @for each in earlier { (season(each)) } }
                    }
                }
            }
        }
    }
}

fn chip(words: &str, choice: &Choice, is_chosen: bool) -> Markup {
    html! { a.chip href=(choice.address()) aria-current=[is_chosen.then_some("true")] { (words) } }
}

pub fn game_name(id: &str) -> &str {
    match games::find(id) {
        Ok(game) if game.has_rules() => game.profile().title,
        _ => "Other games",
    }
}

async fn titles(conn: &mut Connection, visit: &Visit) -> AppResult<Vec<String>> {
    let titles: Vec<Option<String>> = matches::table
        .filter(matches::club_id.eq(visit.club.id).and(matches::game.eq(games::OTHER)))
        .filter(matches::voided.eq(false))
        .group_by(matches::title_key)
        .select(min(matches::title))
        .order((count_star().desc(), min(matches::title)))
        .limit(MOST_TITLES)
        .load(conn)
        .await?;
    Ok(titles.into_iter().flatten().collect())
}
