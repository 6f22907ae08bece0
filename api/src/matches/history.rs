//! Who changed a match, when, and what it was before.

use actix_web::web::{self, Data};
use chrono::{DateTime, NaiveDate, Utc};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::schema::{GameId, GameMove};
use duelbook_domain::{Outcome, Play};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Revision, StoredMatch, store};
use crate::access::Reader;
use crate::db::schema::{history, tokens};
use crate::db::{Db, Json, text_column};
use crate::http::{ApiResult, Id, Paging, Query, list};

/// What made a version of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = HistoryAction)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum Action {
    Created,
    MovesAdded,
    Undone,
    PlayReplaced,
    ResultSet,
    Edited,
    Voided,
    Restored,
    Rescored,
    PlayersMerged,
    Anonymised,
    Imported,
}
text_column!(Action);

/// A match as it was before a correction.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EarlierMatch {
    pub played_on: NaiveDate,
    #[schema(required)]
    pub played_at: Option<DateTime<Utc>>,
    /// Players' ids by seat. Null is a guest.
    pub players: Vec<Option<Uuid>>,
    pub counts: bool,
    pub voided: bool,
    #[schema(required)]
    pub location: Option<String>,
    #[schema(required)]
    pub notes: Option<String>,
    #[schema(required)]
    pub ruleset: Option<Uuid>,
    pub play: Play,
    #[schema(required)]
    pub outcome: Option<Outcome>,
}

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
    pub token_id: Option<Uuid>,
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

#[derive(Debug, Queryable, QueryableByName, Selectable, Insertable)]
#[diesel(table_name = history)]
pub struct HistoryRow {
    pub club_id: Uuid,
    pub match_id: Uuid,
    pub version: i32,
    pub action: Action,
    pub changed_at: DateTime<Utc>,
    pub token_id: Option<Uuid>,
    pub move_count: i32,
    pub before: Option<Json<EarlierMatch>>,
    pub removed_moves: Option<Json<Vec<Value>>>,
}

impl HistoryRow {
    pub(super) fn of(club_id: Uuid, token_id: Option<Uuid>, revision: &Revision) -> Self {
        let Revision { action, before, after, removed_moves, .. } = revision;
        let before = before.as_ref().filter(|_| *action != Action::MovesAdded);
        Self {
            club_id,
            match_id: after.id,
            version: after.version,
            action: *action,
            changed_at: after.updated_at,
            token_id,
            move_count: after.record.move_count as i32,
            before: before.cloned().map(EarlierMatch::from).map(Json),
            removed_moves: (!removed_moves.is_empty()).then(|| Json(removed_moves.clone())),
        }
    }
}

impl From<StoredMatch> for EarlierMatch {
    fn from(StoredMatch { details, voided, ruleset_id, record, .. }: StoredMatch) -> Self {
        let play = Play {
            game: record.game,
            title: record.title,
            setup: record.basis.setup,
            rules: Some(record.basis.settings.own).filter(|own| !own.is_empty()),
            moves: None,
            sheet: record.sheet,
            placings: record.placings,
        };
        Self {
            played_on: details.played_on,
            played_at: details.played_at,
            players: details.players,
            counts: details.counts,
            voided,
            location: details.location,
            notes: details.notes,
            ruleset: ruleset_id,
            play,
            outcome: record.outcome,
        }
    }
}

/// List a match's history
///
/// One entry for each version: who made it, when, and the values that it replaced.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/history",
    responses((status = 200, description = "A page of versions", body = HistoryEntryList)))]
pub async fn list_history(
    Reader(caller): Reader,
    db: Data<Db>,
    Id(id): Id,
    Query(paging): Query<Paging>,
) -> ApiResult<web::Json<HistoryEntryList>> {
    let mut conn = db.connect().await?;
    let game = store::load(&mut conn, caller.club_id, id).await?.stored.record.game;
    let its_token =
        tokens::club_id.eq(history::club_id).and(tokens::id.nullable().eq(history::token_id));
    let rows: Vec<(HistoryRow, Option<String>)> = history::table
        .left_join(tokens::table.on(its_token))
        .filter(history::club_id.eq(caller.club_id).and(history::match_id.eq(id)))
        .filter(history::version.gt(paging.after::<i32>()?.unwrap_or(0)))
        .order(history::version)
        .limit(paging.rows_to_fetch())
        .select((HistoryRow::as_select(), tokens::name.nullable()))
        .load(&mut conn)
        .await?;
    let page = paging.page(rows, |(row, _)| row.version).map(|(row, token_name)| HistoryEntry {
        game: game.clone(),
        version: row.version,
        action: row.action,
        changed_at: row.changed_at,
        token_id: row.token_id,
        token_name,
        move_count: row.move_count,
        before: row.before.map(|Json(before)| before),
        removed_moves: row.removed_moves.map_or_else(Vec::new, |Json(moves)| moves),
    });
    Ok(web::Json(page.into()))
}
