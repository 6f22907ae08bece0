//! Which matches a list, a table or a rescore is about.

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use duelbook_domain::schema::GameId;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::db::Connection;
use crate::db::schema::seasons;
use crate::http::{ApiError, ApiResult};

/// Filters, as a query gives them. All that are given apply.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Deserialize, IntoParams)]
pub struct ScopeFilter {
    /// Only matches within this season's days and games.
    pub season: Option<Uuid>,
    /// Only matches of this game.
    #[param(value_type = Option<GameId>)]
    pub game: Option<String>,
    /// Only `other` games of this title, in any letter case.
    #[param(max_length = 200)]
    pub title: Option<String>,
    /// Only matches played on this day or later.
    pub from: Option<NaiveDate>,
    /// Only matches played on this day or earlier.
    pub to: Option<NaiveDate>,
}

/// The same filters with the season worked in. `None` does not narrow.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    pub games: Option<Vec<String>>,
    pub title_key: Option<String>,
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
}

impl ScopeFilter {
    pub async fn resolve(&self, conn: &mut Connection, club_id: Uuid) -> ApiResult<Scope> {
        let mut scope = Scope {
            games: self.game.clone().map(|game| vec![game]),
            title_key: self.title.as_deref().map(names::key),
            from: self.from,
            to: self.to,
        };
        if let Some(id) = self.season {
            let (first_day, last_day, games): (NaiveDate, NaiveDate, Option<Vec<String>>) =
                (seasons::table.find((club_id, id)))
                    .select((seasons::first_day, seasons::last_day, seasons::games))
                    .first(conn)
                    .await
                    .optional()?
                    .ok_or_else(|| ApiError::not_found("season"))?;
            scope.from = scope.from.max(Some(first_day));
            scope.to = Some(scope.to.map_or(last_day, |to| to.min(last_day)));
            if let Some(mut games) = games {
                games.retain(|game| self.game.as_ref().is_none_or(|wanted| wanted == game));
                scope.games = Some(games);
            }
        }
        Ok(scope)
    }
}

/// Narrows a boxed query on `matches` or `results`, which name these columns alike, to a [`Scope`].
macro_rules! within_scope {
    ($query:expr, $table:ident, $scope:expr) => {{
        let (mut query, scope): (_, &$crate::scope::Scope) = ($query, $scope);
        if let Some(games) = &scope.games {
            query = query.filter($table::game.eq_any(games));
        }
        if let Some(title_key) = &scope.title_key {
            query = query.filter($table::title_key.eq(title_key));
        }
        if let Some(from) = scope.from {
            query = query.filter($table::played_on.ge(from));
        }
        if let Some(to) = scope.to {
            query = query.filter($table::played_on.le(to));
        }
        query
    }};
}
pub(crate) use within_scope;
