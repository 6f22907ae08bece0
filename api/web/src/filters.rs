//! Which season and game a page is about, and the links that change them.

use std::cmp::Reverse;

use duelbook_domain::{games, names};
use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{Alphabet, AppError, AppResult, Paging, ScopeFilter, Season};
use uuid::Uuid;

use super::choice::{Choice, folded};
use super::visit::Visit;

const ALL_TIME: &str = "all";
const SEASONS_IN_SIGHT: usize = 3;
const TITLES_IN_SIGHT: usize = 6;

pub struct Filters {
    pub choice: Choice,
    pub season: Option<Season>,
    /// The latest first.
    pub seasons: Vec<Season>,
    /// The address names a season that is no more.
    is_season_gone: bool,
    /// The club's `other` games, the most played first, once that is the game chosen.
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
            .map_err(|_| AppError::malformed(msg!("layout-bad-address")))?;
        let is_unknown = |game: &str| games::find(game).is_err();
        if choice.game.as_deref().is_some_and(is_unknown)
            || choice.title.as_deref().is_some_and(|title| title.contains('\0'))
        {
            return Err(AppError::not_found(msg!("no-such-game")));
        }
        let mut conn = visit.db.connect().await?;
        let paging = Paging { limit: Some(u32::MAX as usize), after: None };
        let seasons = store::seasons::list(&mut conn, visit.club.id, &paging).await?.items;
        let is_named = |season: &&Season| choice.season == Some(season.id.to_string());
        let named = seasons.iter().find(is_named);
        let is_season_gone = match choice.season.as_deref() {
            None | Some(ALL_TIME) => false,
            Some(id) if id.parse::<Uuid>().is_ok() => named.is_none(),
            Some(_) => return Err(AppError::not_found(msg!("no-such-season"))),
        };
        let wants_current =
            unsaid == Unsaid::CurrentSeason && (choice.season.is_none() || is_season_gone);
        // The longest, so that a weekend's cup does not take the wall from the league, and one for
        // everyone before a division.
        let today = visit.today();
        let current = (seasons.iter().filter(|season| (season.from..=season.to).contains(&today)))
            .min_by_key(|season| {
                (Reverse(season.to - season.from), season.players.is_some(), season.created_at)
            });
        let season = if wants_current { current } else { named };
        let titles = match choice.game.as_deref() {
            Some(games::OTHER) => store::matches::titles(&mut conn, visit.club.id).await?,
            _ => Vec::new(),
        };
        Ok(Self { season: season.cloned(), choice, seasons, is_season_gone, titles })
    }

    pub fn scope(&self) -> ScopeFilter {
        let Choice { game, title, .. } = self.choice.clone();
        let season = self.season.as_ref().map(|season| season.id);
        ScopeFilter { season, game, title, ..ScopeFilter::default() }
    }

    /// The query under which another page is about the same season and game.
    pub fn shared(&self) -> Choice {
        let Choice { game, title, .. } = self.choice.clone();
        let season = self.season.as_ref().map(|season| season.id.to_string());
        Choice { season, game, title, ..Choice::default() }
    }

    /// [`shared`](Self::shared), as the end of an address.
    pub fn carried(&self) -> String {
        self.shared().address()
    }

    /// Such as "Autumn · Magistrar".
    pub fn caption(&self) -> String {
        let season = match &self.season {
            Some(season) => season.name.clone(),
            None => msg!("filters-all-time").to_string(),
        };
        let Choice { game, title, .. } = self.choice.clone();
        format!("{season} · {}", title.unwrap_or_else(|| games_chosen(game.as_deref())))
    }

    pub fn links(&self) -> Markup {
        let here = Choice { after: None, ..self.choice.clone() };
        let chosen = self.season.as_ref().map(|season| season.id);
        let season = |season: &Season| {
            // The month that is chosen may lie outside this season.
            let choice =
                Choice { season: Some(season.id.to_string()), month: None, ..here.clone() };
            choice.chip(&season.name, chosen == Some(season.id))
        };
        let game = |game: Option<&str>| {
            let choice = Choice { game: game.map(String::from), title: None, ..here.clone() };
            choice.chip(games_chosen(game), choice.game == here.game)
        };
        let title = |title: &String| {
            let is_chosen = here.title.as_deref().map(names::key) == Some(names::key(title));
            Choice { title: Some(title.clone()), ..here.clone() }.chip(title, is_chosen)
        };
        let all_time = Choice { season: Some(ALL_TIME.into()), ..here.clone() };
        let is_in_sight =
            |&(index, each): &(usize, &Season)| index < SEASONS_IN_SIGHT || chosen == Some(each.id);
        let (recent, earlier): (Vec<_>, Vec<_>) =
            self.seasons.iter().enumerate().partition(is_in_sight);
        let mut by_name: Vec<&String> = self.titles.iter().collect();
        Alphabet::sort(&mut by_name, |title| title);
        html! {
            nav.filters aria-label=(msg!("filters-season-and-game")) {
                @if !recent.is_empty() {
                    div.chips {
                        @for (_, each) in recent { (season(each)) }
                        (all_time.chip(msg!("filters-all-time"), chosen.is_none()))
                    }
                }
                div.chips {
                    (game(None))
                    @for referee in games::all() { (game(Some(referee.profile().id))) }
                }
                @if !self.titles.is_empty() {
                    div.chips { @for each in self.titles.iter().take(TITLES_IN_SIGHT) { (title(each)) } }
                }
                @if by_name.len() > TITLES_IN_SIGHT {
                    (folded(msg!("filters-all-titles", count = by_name.len()), by_name.into_iter().map(title)))
                }
                @if !earlier.is_empty() {
                    (folded(msg!("filters-earlier-seasons"), earlier.into_iter().map(|(_, each)| season(each))))
                }
                @if self.is_season_gone { p.hint { (msg!("filters-season-gone")) } }
            }
        }
    }
}

fn games_chosen(game: Option<&str>) -> String {
    game.map_or_else(|| msg!("filters-all-games").to_string(), game_name)
}

pub fn game_name(id: &str) -> String {
    match games::find(id) {
        Ok(game) if game.has_rules() => named("game-title", id).to_string(),
        _ => msg!("filters-other-games").to_string(),
    }
}
