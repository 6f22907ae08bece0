//! Who changed a match, when, and what it was before.

use actix_web::web::Json;
use chrono::{DateTime, Utc};
use duelbook_domain::schema::{GameId, GameMove};
use http::{Id, Query, Reader, list};
use model::{Action, AppResult, EarlierMatch, MatchId, Paging, TokenId};
use serde::Serialize;
use serde_json::Value;
use store::Db;
use utoipa::ToSchema;

/// One version of a match.
#[derive(Serialize, ToSchema)]
pub struct HistoryEntry {
    #[schema(value_type = GameId)]
    pub game: String,
    pub version: i32,
    pub action: Action,
    pub changed_at: DateTime<Utc>,
    /// The token that made the change. Null for the admin token and the command line.
    #[schema(required)]
    pub token_id: Option<TokenId>,
    /// That token's name, if it is a token of this server.
    #[schema(required)]
    pub token_name: Option<String>,
    /// The length of the log after the change.
    pub move_count: i32,
    /// The earlier values, less the moves. Null for a new match and for added moves.
    #[schema(required)]
    pub before: Option<EarlierMatch>,
    /// The moves that the change took off the end of the log, or replaced.
    #[schema(value_type = Vec<GameMove>)]
    pub removed_moves: Vec<Value>,
}

list!(
    /// The versions of a match, oldest first.
    HistoryEntryList of HistoryEntry
);

/// List a match's history
///
/// One entry for each version: who made it, when, and the values that it replaced.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/history",
    responses((status = 200, description = "A page of versions", body = HistoryEntryList)))]
pub async fn list_history(
    Reader(caller): Reader,
    db: Db,
    Id(id): Id<MatchId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<HistoryEntryList>> {
    let mut conn = db.connect().await?;
    let game = store::matches::log_head(&mut conn, caller.club_id, id).await?.game;
    let page = store::matches::page_of_history(&mut conn, caller.club_id, id, &paging).await?;
    let page = page.map(|(version, token_name)| HistoryEntry {
        game: game.clone(),
        version: version.number,
        action: version.action,
        changed_at: version.changed_at,
        token_id: version.token_id,
        token_name,
        move_count: version.move_count,
        before: version.before,
        removed_moves: version.removed_moves,
    });
    Ok(Json(page.into()))
}
