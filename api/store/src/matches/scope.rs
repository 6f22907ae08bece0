//! Narrowing a query to the matches that some filters are about.

use model::{AppResult, ClubId, Scope, ScopeFilter};

use crate::Connection;

/// Looks up the season and the title that the filters name.
pub async fn resolve(
    conn: &mut Connection,
    club_id: ClubId,
    filter: &ScopeFilter,
) -> AppResult<Scope> {
    let games = filter.game.clone().map(|game| [game].into());
    let mut scope =
        Scope { games, title_keys: None, from: filter.from, to: filter.to, players: None };
    if let Some(typed) = &filter.title {
        let title = match crate::titles::spelt(conn, club_id, typed).await? {
            None => crate::titles::Catalogue::load(conn, club_id).await?.find(typed).cloned(),
            known => known,
        };
        scope = scope.and(Scope::of_title(title.as_ref().map_or(typed, |it| &it.name)));
    }
    if let Some(id) = filter.season {
        scope = scope.and(Scope::of_season(&crate::seasons::get(conn, club_id, id).await?));
    }
    Ok(scope)
}

/// Narrows a boxed query on `matches` or `results`, which name these columns alike, to a [`Scope`].
macro_rules! within_scope {
    (@seated results) => {
        "array_remove(results.players, NULL)"
    };
    (@seated matches) => {
        "ARRAY(SELECT player_id FROM seats WHERE match_id = matches.id AND club_id = matches.club_id)"
    };
    ($query:expr, $table:ident, $scope:expr) => {{
        let (mut query, scope): (_, &::model::Scope) = ($query, $scope);
        if let Some(games) = &scope.games {
            query = query.filter($table::game.eq_any(games));
        }
        if let Some(keys) = &scope.title_keys {
            query = query.filter($table::title_key.is_null().or($table::title_key.eq_any(keys)));
        }
        if let Some(from) = scope.from {
            query = query.filter($table::played_on.ge(from));
        }
        if let Some(to) = scope.to {
            query = query.filter($table::played_on.le(to));
        }
        if let Some(players) = &scope.players {
            let seated = within_scope!(@seated $table);
            let among = format!("(SELECT seated <> '{{}}' AND seated <@ chosen FROM (SELECT {seated}, ");
            let chosen = Vec::from_iter(players.iter().copied());
            query = query.filter(
                ::diesel::dsl::sql::<::diesel::sql_types::Bool>(&among)
                    .bind::<::diesel::sql_types::Array<::diesel::sql_types::Uuid>, _>(chosen)
                    .sql(") AS lists (seated, chosen))"),
            );
        }
        query
    }};
}
pub(crate) use within_scope;
