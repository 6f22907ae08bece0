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

use super::log::without_note;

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
    /// Why it was corrected, if that was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<String>,
}

impl HistoryEntry {
    fn without_text(self) -> Self {
        Self {
            token_name: None,
            reason: None,
            before: self.before.map(|it| EarlierMatch { location: None, notes: None, ..it }),
            removed_moves: self.removed_moves.into_iter().map(without_note).collect(),
            ..self
        }
    }
}

list!(
    /// The versions of a match, oldest first.
    HistoryEntryList of HistoryEntry
);

/// List a match's history
///
/// One entry for each version: who made it, when, and the values that it replaced. A member who has
/// no seat in the match gets them without free text: notes, locations and tokens' names are null, and a `reason` is left out.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/history",
    responses((status = 200, description = "A page of versions", body = HistoryEntryList)))]
pub async fn list_history(
    Reader(caller): Reader,
    db: Db,
    Id(id): Id<MatchId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<HistoryEntryList>> {
    let mut conn = db.connect().await?;
    let stored = store::matches::load(&mut conn, caller.club_id, id).await?.stored;
    let page = store::matches::page_of_history(&mut conn, caller.club_id, id, &paging).await?;
    let page = page.map(|(version, token_name)| HistoryEntry {
        game: stored.record.game.clone(),
        version: version.number,
        action: version.action,
        changed_at: version.changed_at,
        token_id: version.token_id,
        token_name,
        move_count: version.move_count,
        before: version.before,
        removed_moves: version.removed_moves,
        reason: version.reason,
    });
    let reads_text = caller.reads_text_of(&stored.details.players);
    Ok(Json(page.map(|entry| if reads_text { entry } else { entry.without_text() }).into()))
}
