//! Mending a match. The history keeps what each correction replaced.

use actix_web::web::Json;

use super::entry::{save_and_show, show};
use super::requests::{HandResult, MatchChanges, PlayReplacement};
use super::wire::Match;
use crate::http::{Body, DryRun, Id, Idempotency, Query, Scorer};
use crate::model::{Action, AppError, AppResult, Caller, MatchId, PlayerId, Revision, fields};
use crate::ops::entering::Entering;
use crate::ops::tournaments::attachment::Attachment;
use crate::ops::{lane, off_thread};
use crate::store::{self, ClubWrite, Db};

/// Replace a match's play
///
/// Mends an early move or the set-up in one step. The game and the ruleset stay. This also reopens
/// a log that a result entered by hand has closed.
#[utoipa::path(put, path = "/v1/clubs/{club}/matches/{id}/play",
    responses((status = 200, description = "The match with the new play", body = Match)))]
pub async fn replace_play(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    Body(mut new): Body<PlayReplacement>,
) -> AppResult<Json<Match>> {
    let _lane = lane::enter_if(off_thread::is_long(&new.play), caller).await;
    let mut write = ClubWrite::begin(&db, caller).await?;
    let mut entering = Entering::default();
    let players = reseat(&mut write, &mut entering, new.players).await?;
    entering.name_title(&mut write, &mut new.play).await?;
    let current = store::matches::lock(&mut write, id).await?;
    current.check_changeable(Some(new.version))?;
    let record = entering.under_title(&current.record);
    let judged = off_thread::judge_play(caller, new.play, move |play| record.replace(play)).await?;
    let judgement = judged.map_err(AppError::of_play)?;
    let replaced = store::matches::whole_log(write.conn(), caller.club_id, &current).await?;
    let mut revision = Revision::judged(Action::PlayReplaced, current, judgement)
        .removing(replaced)
        .with_details(|details| replace(&mut details.players, players));
    entering.warn(&mut write, &mut revision).await?;
    let changed = save_and_show(&mut write, caller, revision).await?;
    write.commit_unless(dry_run).await?;
    Ok(Json(changed))
}

/// Set a match's result by hand
///
/// The play has a sheet or placings. A set-up or rules that it leaves out are kept. Any log and
/// rounds stay, closed until the play is replaced.
#[utoipa::path(put, path = "/v1/clubs/{club}/matches/{id}/result",
    responses((status = 200, description = "The match with the new result", body = Match)))]
pub async fn set_result(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    Body(mut new): Body<HandResult>,
) -> AppResult<Json<Match>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let mut entering = Entering::default();
    entering.name_title(&mut write, &mut new.play).await?;
    let current = store::matches::lock(&mut write, id).await?;
    current.check_changeable(Some(new.version))?;
    let judgement =
        entering.under_title(&current.record).set_result(new.play).map_err(AppError::of_play)?;
    let mut revision = Revision::judged(Action::ResultSet, current, judgement);
    entering.warn(&mut write, &mut revision).await?;
    let changed = save_and_show(&mut write, caller, revision).await?;
    write.commit_unless(dry_run).await?;
    Ok(Json(changed))
}

/// Change a match's date, players, notes or table
#[utoipa::path(patch, path = "/v1/clubs/{club}/matches/{id}",
    responses((status = 200, description = "The match as changed", body = Match)))]
pub async fn update_match(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<MatchId>,
    Body(changes): Body<MatchChanges>,
) -> AppResult<Json<Match>> {
    let played_at = changes.played_at.map(|time| fields::time(time, "/played_at")).transpose()?;
    let mut write = ClubWrite::begin(&db, caller).await?;
    let mut entering = Entering::default();
    let players = reseat(&mut write, &mut entering, changes.players).await?;
    let current = store::matches::lock(&mut write, id).await?;
    current.check_changeable(changes.version)?;
    let table = Attachment::changed(&mut write, id, changes.table).await?;
    let mut revision = Revision::of(Action::Edited, current).with_details(|details| {
        replace(&mut details.played_on, changes.played_on);
        replace(&mut details.played_at, played_at);
        replace(&mut details.players, players);
        replace(&mut details.counts, changes.counts);
        details.counts &= table.may_count();
        replace(&mut details.location, changes.location);
        replace(&mut details.notes, changes.notes);
    });
    entering.warn(&mut write, &mut revision).await?;
    store::matches::save(&mut write, std::slice::from_ref(&revision)).await?;
    table.make(&mut write, &revision.after).await?;
    let changed = show(&mut write, caller, id).await?;
    write.commit().await?;
    Ok(Json(changed))
}

/// Void a match
///
/// Standings and ratings are then as if it had never been entered. Nothing is deleted, and voiding
/// it again changes nothing.
#[utoipa::path(delete, path = "/v1/clubs/{club}/matches/{id}",
    responses((status = 200, description = "The voided match", body = Match)))]
pub async fn void_match(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<MatchId>,
) -> AppResult<Json<Match>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let voided = set_voided(&mut write, caller, id, true).await?;
    write.commit().await?;
    Ok(Json(voided))
}

/// Restore a voided match
///
/// A match that is not voided stays as it is.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/restore",
    responses((status = 200, description = "The restored match", body = Match)))]
pub async fn restore_match(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<MatchId>,
    key: Idempotency,
) -> AppResult<Json<Match>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if key.claim_with(&mut write, &id).await?.is_some() {
        return show(&mut write, caller, id).await.map(Json);
    }
    let restored = set_voided(&mut write, caller, id, false).await?;
    write.commit().await?;
    Ok(Json(restored))
}

async fn set_voided(
    write: &mut ClubWrite,
    caller: Caller,
    id: MatchId,
    voided: bool,
) -> AppResult<Match> {
    let current = store::matches::lock(write, id).await?;
    if current.voided == voided {
        return show(write, caller, id).await;
    }
    let action = if voided { Action::Voided } else { Action::Restored };
    save_and_show(write, caller, Revision::of(action, current).voided(voided)).await
}

async fn reseat(
    write: &mut ClubWrite,
    entering: &mut Entering,
    players: Option<Vec<Option<String>>>,
) -> AppResult<Option<Vec<Option<PlayerId>>>> {
    match players {
        Some(players) => entering.seat(write, &players).await.map(Some),
        None => Ok(None),
    }
}

fn replace<T>(field: &mut T, change: Option<T>) {
    if let Some(value) = change {
        *field = value;
    }
}
