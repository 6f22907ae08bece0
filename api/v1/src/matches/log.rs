//! A match's log: adding moves, taking them back, and reading them and their rounds.

use actix_web::web::{Data, Json};
use duelbook_messages::msg;
use http::{Body, DryRun, Id, Idempotency, Member, Query, Visitor};
use model::{AppError, AppResult, Code, LogHead, MatchId, Page, Paging};
use ops::matches::RunningMatches;
use ops::matches::corrections::{self, Undo};
use ops::matches::moves::{self, NewMoves};
use ops::off_thread;
use serde_json::Value;
use store::Db;
use store::matches::Appends;

use super::wire::{
    LogEntry, LogEntryList, Match, Position, PositionList, RoundEntry, RoundEntryList,
};

/// Add moves
///
/// All the moves are accepted, or none. The move that ends the game publishes its result.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/moves",
    responses((status = 200, description = "The match after the moves", body = Match)))]
pub async fn add_moves(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    running: Data<RunningMatches>,
    appends: Data<Appends>,
    key: Idempotency,
    Body(new): Body<NewMoves>,
) -> AppResult<Json<Match>> {
    let changed = moves::add(key.writer(&db, caller), &running, &appends, caller, id, new).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Take moves back
///
/// This reopens a finished log, and takes its result out of the standings. The history keeps the
/// moves that were taken back.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/undo",
    responses((status = 200, description = "The match without those moves", body = Match)))]
pub async fn undo_moves(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
    Body(undo): Body<Undo>,
) -> AppResult<Json<Match>> {
    let changed = corrections::undo(key.writer(&db, caller).dry_run(dry_run), id, undo).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// List a match's moves
///
/// The log as it stands. Moves that were taken back or replaced are in the history. A visitor of a
/// public club, and a member who has no seat in the match, get each move without its `note`.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/moves",
    responses((status = 200, description = "A page of moves", body = LogEntryList)))]
pub async fn list_moves(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<MatchId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<LogEntryList>> {
    let mut conn = db.connect().await?;
    let loaded = store::matches::load(&mut conn, caller.club_id, id).await?;
    let head = LogHead::from(&loaded.stored);
    let Page { items: rows, next } =
        store::matches::page_of_log(&mut conn, caller.club_id, &head, &paging).await?;
    let versions = rows.iter().map(|row| row.version);
    let versions = versions.clone().min().unwrap_or(1)..=versions.max().unwrap_or(0);
    let times = store::matches::times_of_versions(&mut conn, caller.club_id, id, versions).await?;
    let reads_text = caller.reads_text_of(&loaded.stored.details.players);
    let items = rows.into_iter().map(|row| {
        let body = if reads_text { row.body.0 } else { without_note(row.body.0) };
        Ok(LogEntry {
            game: head.game.clone(),
            index: row.move_index,
            version: row.version,
            label: loaded.label(&body)?,
            created_at: times.get(&row.version).copied(),
            body,
        })
    });
    Ok(Json(LogEntryList { items: items.collect::<AppResult<_>>()?, next }))
}

/// List a match's positions
///
/// For a replay: the `state` after each move of the log, under the match's own set-up and settings.
/// A log that a result by hand has closed is replayed too. If that result came with a set-up or
/// settings that the log does not fit, the answer is `illegal_move`.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/positions",
    responses((status = 200, description = "A page of positions", body = PositionList)))]
pub async fn list_positions(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<MatchId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<PositionList>> {
    let skipped = paging.after::<u16>()?.map_or(0, usize::from);
    let (record, mut moves) = {
        let mut conn = db.connect().await?;
        let stored = store::matches::load(&mut conn, caller.club_id, id).await?.stored;
        let moves = store::matches::whole_log(&mut conn, caller.club_id, &stored).await?;
        (stored.record, moves)
    };
    moves.truncate(skipped + paging.rows_to_fetch() as usize);
    let game = record.game.clone();
    let replayed = off_thread::judge(caller, moves.len(), move || record.states(&moves, skipped));
    let states = replayed.await?.map_err(|refusal| {
        AppError::new(
            Code::IllegalMove,
            msg!("match-log-no-longer-fits", detail = refusal.detail()),
        )
    })?;
    let positions = (skipped + 1..).zip(states);
    let positions =
        positions.map(|(move_count, state)| Position { game: game.clone(), move_count, state });
    Ok(Json(paging.page(positions.collect(), |position| position.move_count).into()))
}

/// A game keeps a move's free text in its `note`, and nowhere else.
pub(super) fn without_note(mut body: Value) -> Value {
    if let Some(fields) = body.as_object_mut() {
        fields.shift_remove("note");
    }
    body
}

/// List a match's rounds
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/rounds",
    responses((status = 200, description = "A page of finished rounds", body = RoundEntryList)))]
pub async fn list_rounds(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<MatchId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<RoundEntryList>> {
    let mut conn = db.connect().await?;
    let game = store::matches::log_head(&mut conn, caller.club_id, id).await?.game;
    let page = store::matches::page_of_rounds(&mut conn, caller.club_id, id, &paging).await?;
    let page = page.map(|row| RoundEntry {
        game: game.clone(),
        round: row.number,
        summary: row.summary.0,
    });
    Ok(Json(page.into()))
}
