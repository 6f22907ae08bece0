use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::MAX_SEATS;
use duelbook_domain::schema::GameId;
use duelbook_domain::standings::{Points, ResultPoints, Scoring, TieBreak};
use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::fields::clearable;
use super::ids::{PlayerId, SeasonId};
use super::{AppError, AppResult, Code, Scope};
use crate::fields;

/// A stretch of days with a table of its own. Seasons may overlap.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Season {
    pub id: SeasonId,
    pub name: String,
    /// The first day.
    pub from: NaiveDate,
    /// The last day.
    pub to: NaiveDate,
    /// The games that count. Null for all.
    #[schema(required, value_type = Option<Vec<GameId>>)]
    pub games: Option<Vec<String>>,
    /// The only titles that count, and then no other game but those of `games`. Null for no limit.
    #[schema(required)]
    pub titles: Option<Vec<String>>,
    /// Its only players. A match counts if it seats nobody else but guests. Null for everyone.
    #[schema(required)]
    pub players: Option<Vec<PlayerId>>,
    pub points: ResultPoints,
    /// For a number of sides, the points of each place. Other numbers of sides give `points`.
    #[schema(value_type = BTreeMap<String, Vec<Points>>)]
    pub points_by_rank: BTreeMap<usize, Vec<Points>>,
    /// Only this many of a player's best results give points. Null for all.
    #[schema(required)]
    pub best_of: Option<u32>,
    /// A player with fewer matches is listed last, with no rank.
    pub min_played: u32,
    pub tie_breaks: Vec<TieBreak>,
    /// Null while it is open.
    #[schema(required)]
    pub closed_at: Option<DateTime<Utc>>,
    /// Whether it is closed, and its results would now give another table or house cup.
    // It is not stored: `ops::standings::closing::compared` works it out.
    pub differs: bool,
    pub created_at: DateTime<Utc>,
    /// When its settings, its adjustments or its closing last changed. Of an export's version and
    /// the club's, the later stays.
    #[serde(skip)]
    pub updated_at: DateTime<Utc>,
}

/// A season to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeason {
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// The first day.
    pub from: NaiveDate,
    /// The last day.
    pub to: NaiveDate,
    /// The games that count; all, if left out.
    #[schema(value_type = Option<Vec<GameId>>, min_items = 1, max_items = 64)]
    pub games: Option<Vec<String>>,
    /// Titles, by name or by id. Then only those count, and beside them any games of `games`.
    #[schema(min_items = 1, max_items = 64)]
    pub titles: Option<Vec<String>>,
    /// Ids or names, for a division or the juniors. Then a match counts only if it seats nobody
    /// else but guests. Everyone, if left out.
    #[schema(min_items = 1, max_items = 512)]
    pub players: Option<Vec<String>>,
    /// 3, 1 and 0 if left out.
    pub points: Option<ResultPoints>,
    /// For a number of sides from 2 to 64, the points of each place, as in `{"4": [5, 3, 1, 0]}`.
    /// Tied sides share the mean of their places. Other numbers of sides give `points`.
    pub points_by_rank: Option<BTreeMap<String, Vec<Points>>>,
    /// Only this many of a player's best results give points; all, if left out.
    #[schema(minimum = 1, maximum = 1_000_000)]
    pub best_of: Option<u32>,
    /// A player with fewer matches is listed last, with no rank.
    #[schema(minimum = 0, maximum = 1_000_000)]
    pub min_played: Option<u32>,
    /// In order, each at most once; `wins` and `head_to_head` if left out.
    #[schema(max_items = 64)]
    pub tie_breaks: Option<Vec<TieBreak>>,
}

/// The fields of a season to change. Null clears `games`, `titles`, `players`, `points_by_rank`,
/// `best_of` or `min_played`. While it is closed, only its name can change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeasonChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    #[schema(nullable = false)]
    pub from: Option<NaiveDate>,
    #[schema(nullable = false)]
    pub to: Option<NaiveDate>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<Vec<GameId>>, min_items = 1, max_items = 64)]
    pub games: Option<Option<Vec<String>>>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<Vec<String>>, min_items = 1, max_items = 64)]
    pub titles: Option<Option<Vec<String>>>,
    /// Ids or names.
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<Vec<String>>, min_items = 1, max_items = 512)]
    pub players: Option<Option<Vec<String>>>,
    #[schema(nullable = false)]
    pub points: Option<ResultPoints>,
    /// Replaces all the lists.
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<BTreeMap<String, Vec<Points>>>)]
    pub points_by_rank: Option<Option<BTreeMap<String, Vec<Points>>>>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    pub best_of: Option<Option<u32>>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<u32>, minimum = 0, maximum = 1_000_000)]
    pub min_played: Option<Option<u32>>,
    #[schema(nullable = false, max_items = 64)]
    pub tie_breaks: Option<Vec<TieBreak>>,
}

impl Season {
    /// A season for everyone: the caller looks up those whom `new` names as its players.
    pub fn new(new: NewSeason) -> AppResult<Self> {
        Self::named(fields::name(&new.name)?, new)
    }

    /// With a name that has been checked, in place of `new`'s.
    pub fn named(name: String, new: NewSeason) -> AppResult<Self> {
        let (default, now) = (Scoring::default(), fields::now());
        let season = Self {
            id: SeasonId::generate(),
            name,
            from: new.from,
            to: new.to,
            games: new.games,
            titles: new.titles,
            players: None,
            points: new.points.unwrap_or(default.points),
            points_by_rank: by_number_of_sides(new.points_by_rank)?,
            best_of: new.best_of,
            min_played: new.min_played.unwrap_or(default.min_played),
            tie_breaks: new.tie_breaks.unwrap_or(default.tie_breaks),
            closed_at: None,
            differs: false,
            created_at: now,
            updated_at: now,
        };
        season.checked("/to")
    }

    /// `players` are the season's afterwards, which the caller has looked up.
    pub fn changed(
        self,
        changes: SeasonChanges,
        players: Option<Vec<PlayerId>>,
    ) -> AppResult<Self> {
        let before = self.clone();
        let lists = changes.points_by_rank.map(by_number_of_sides).transpose()?;
        let season = Self {
            name: changes.name.as_deref().map_or(Ok(self.name), fields::name)?,
            from: changes.from.unwrap_or(self.from),
            to: changes.to.unwrap_or(self.to),
            games: changes.games.unwrap_or(self.games),
            titles: changes.titles.unwrap_or(self.titles),
            players,
            points: changes.points.unwrap_or(self.points),
            points_by_rank: lists.unwrap_or(self.points_by_rank),
            best_of: changes.best_of.unwrap_or(self.best_of),
            min_played: changes.min_played.map_or(self.min_played, Option::unwrap_or_default),
            tie_breaks: changes.tie_breaks.unwrap_or(self.tie_breaks),
            updated_at: fields::now(),
            ..self
        };
        if !season.has_settings_of(&before) {
            before.check_open()?;
        }
        season.checked(if changes.to.is_some() { "/to" } else { "/from" })
    }

    /// Whether the two count the same matches in the same way.
    pub fn has_settings_of(&self, other: &Self) -> bool {
        Scope::of_season(self) == Scope::of_season(other) && self.scoring() == other.scoring()
    }

    pub fn is_for(&self, player: PlayerId) -> bool {
        self.players.as_ref().is_none_or(|chosen| chosen.contains(&player))
    }

    pub fn check_open(&self) -> AppResult<()> {
        let detail = msg!("season-is-closed");
        self.closed_at.map_or(Ok(()), |_| Err(AppError::new(Code::SeasonClosed, detail)))
    }

    pub fn scoring(&self) -> Scoring {
        let Self { points, points_by_rank, best_of, min_played, tie_breaks, .. } = self.clone();
        Scoring { points, points_by_rank, best_of, min_played, tie_breaks }
    }

    /// `day` points at the day to blame if the two are out of order.
    fn checked(self, day: &str) -> AppResult<Self> {
        if self.to < self.from {
            let detail = msg!("season-ends-before-start", to = self.to, from = self.from);
            return Err(AppError::invalid_field(day, detail));
        }
        let tie_breaks = &self.tie_breaks;
        match (0..tie_breaks.len()).find(|&at| tie_breaks[..at].contains(&tie_breaks[at])) {
            Some(at) => {
                let detail = msg!("tournament-tie-break-twice");
                Err(AppError::invalid_field(format!("/tie_breaks/{at}"), detail))
            }
            None => Ok(self),
        }
    }
}

/// The body's `points_by_rank`.
pub fn by_number_of_sides(
    lists: Option<BTreeMap<String, Vec<Points>>>,
) -> AppResult<BTreeMap<usize, Vec<Points>>> {
    let checked = lists.into_iter().flatten().map(|(key, places)| {
        let detail = match (2..=MAX_SEATS).find(|sides| sides.to_string() == key) {
            Some(sides) if sides == places.len() => return Ok((sides, places)),
            Some(sides) => msg!("tournament-points-for-each-place", sides, count = places.len()),
            None => msg!("season-points-key", limit = MAX_SEATS),
        };
        let step = key.replace('~', "~0").replace('/', "~1");
        Err(AppError::invalid_field(format!("/points_by_rank/{step}"), detail))
    });
    checked.collect()
}
