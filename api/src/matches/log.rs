//! A match's log: adding moves, taking them back, and reading them and their rounds.

use actix_web::web::{Data, Json};
use serde_json::value::to_raw_value;
use uuid::Uuid;

use super::entry::{save_and_show, show};
use super::history::Action;
use super::requests::{NewMoves, Undo};
use super::wire::{LogEntryList, RoundEntryList};
use super::{LoadedMatch, Match, Revision, StoredMatch, store};
use crate::access::{Caller, Scorer, Visitor};
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::http::{ApiError, ApiResult, Body, Id, Paging, Query};
use crate::idempotency::Idempotency;

/// Add moves
///
/// All the moves are accepted, or none. The move that ends the game publishes its result.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/moves",
    responses((status = 200, description = "The match after the moves", body = Match)))]
pub async fn add_moves(
    Scorer(caller): Scorer,
    db: Data<Db>,
    Id(id): Id,
    key: Idempotency,
    Body(new): Body<NewMoves>,
) -> ApiResult<Json<Match>> {
    if !key.has_key()
        && let Some(changed) = add_without_locking(&db, caller, id, &new).await?
    {
        return Ok(Json(changed));
    }
    let mut write = ClubWrite::begin(&db, caller).await?;
    if key.claim::<Uuid>(&mut write).await?.is_some() {
        return show(&mut write, caller, id).await.map(Json);
    }
    let revision = with_moves(store::lock(&mut write, id).await?, &new)?;
    let changed = save_and_show(&mut write, caller, revision).await?;
    key.keep(&mut write, &id).await?;
    write.commit().await?;
    Ok(Json(changed))
}

/// The usual move, in one read and one write. Gives `None`, having stored nothing, if the moves
/// end the game or another write came between the two.
async fn add_without_locking(
    db: &Db,
    caller: Caller,
    id: Uuid,
    new: &NewMoves,
) -> ApiResult<Option<Match>> {
    let mut conn = db.connect().await?;
    let mut loaded = store::load(&mut conn, caller.club_id, id).await?;
    let revision = with_moves(loaded.stored, new)?;
    if !revision.stays_running() || !store::append(&mut conn, caller, &revision).await? {
        return Ok(None);
    }
    for round in &revision.rounds.added {
        loaded.rounds.push(to_raw_value(round).map_err(ApiError::internal)?);
    }
    Ok(Some(LoadedMatch { stored: revision.after, ..loaded }.shown_to(caller)))
}

fn with_moves(current: StoredMatch, new: &NewMoves) -> ApiResult<Revision> {
    current.check_changeable(new.version)?;
    let judgement = current.record.extend(&new.game, new.moves.clone())?;
    Ok(Revision::of(Action::MovesAdded, current).judged(judgement))
}

/// Take moves back
///
/// This reopens a finished log, and takes its result out of the standings. The history keeps the
/// moves that were taken back.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/undo",
    responses((status = 200, description = "The match without those moves", body = Match)))]
pub async fn undo_moves(
    Scorer(caller): Scorer,
    db: Data<Db>,
    Id(id): Id,
    key: Idempotency,
    Body(undo): Body<Undo>,
) -> ApiResult<Json<Match>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if key.claim::<Uuid>(&mut write).await?.is_some() {
        return show(&mut write, caller, id).await.map(Json);
    }
    let current = store::lock(&mut write, id).await?;
    current.check_changeable(Some(undo.version))?;
    let mut moves = store::whole_log(write.conn(), caller.club_id, &current).await?;
    let judgement = current.record.undo(moves.clone(), undo.count.unwrap_or(1))?;
    let taken_back = moves.split_off(judgement.moves.kept);
    let revision = Revision::of(Action::Undone, current).judged(judgement).removing(taken_back);
    let changed = save_and_show(&mut write, caller, revision).await?;
    key.keep(&mut write, &id).await?;
    write.commit().await?;
    Ok(Json(changed))
}

/// List a match's moves
///
/// The log as it stands. Moves that were taken back or replaced are in the history.
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/moves",
    responses((status = 200, description = "A page of moves", body = LogEntryList)))]
pub async fn list_moves(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Id(id): Id,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<LogEntryList>> {
    let mut conn = db.connect().await?;
    let stored = store::load(&mut conn, caller.club_id, id).await?.stored;
    Ok(Json(store::page_of_log(&mut conn, caller.club_id, &stored, &paging).await?.into()))
}

/// List a match's rounds
#[utoipa::path(get, path = "/v1/clubs/{club}/matches/{id}/rounds",
    responses((status = 200, description = "A page of finished rounds", body = RoundEntryList)))]
pub async fn list_rounds(
    Visitor(caller): Visitor,
    db: Data<Db>,
    Id(id): Id,
    Query(paging): Query<Paging>,
) -> ApiResult<Json<RoundEntryList>> {
    let mut conn = db.connect().await?;
    let stored = store::load(&mut conn, caller.club_id, id).await?.stored;
    Ok(Json(store::page_of_rounds(&mut conn, caller.club_id, &stored, &paging).await?.into()))
}
