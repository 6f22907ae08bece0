//! Narrowing a query to the matches that some filters are about.

use duelbook_domain::names;

use super::Connection;
use crate::model::{AppResult, ClubId, Scope, ScopeFilter};
use crate::store;

/// Works the season, if the filters name one, into the other filters.
pub async fn resolve(
    conn: &mut Connection,
    club_id: ClubId,
    filter: &ScopeFilter,
) -> AppResult<Scope> {
    let mut scope = Scope {
        games: filter.game.clone().map(|game| vec![game]),
        title_key: filter.title.as_deref().map(names::key),
        from: filter.from,
        to: filter.to,
    };
    if let Some(id) = filter.season {
        let season = store::seasons::get(conn, club_id, id).await?;
        scope.from = scope.from.max(Some(season.from));
        scope.to = Some(scope.to.map_or(season.to, |to| to.min(season.to)));
        if let Some(mut games) = season.games {
            games.retain(|game| filter.game.as_ref().is_none_or(|wanted| wanted == game));
            scope.games = Some(games);
        }
    }
    Ok(scope)
}

/// Narrows a boxed query on `matches` or `results`, which name these columns alike, to a [`Scope`].
macro_rules! within_scope {
    ($query:expr, $table:ident, $scope:expr) => {{
        let (mut query, scope): (_, &$crate::model::Scope) = ($query, $scope);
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
