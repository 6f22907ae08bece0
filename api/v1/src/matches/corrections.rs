//! Mending a match. The history keeps what each correction replaced.

use actix_web::web::Json;
use http::{Body, DryRun, Id, Idempotency, Member, Query, Scorer};
use model::{AppResult, MatchId};
use ops::matches::corrections::{self, HandResult, MatchChanges, PlayReplacement, Why};
use ops::matches::reverting::{self, Revert};
use store::Db;
use store::Writer;

use super::wire::Match;

/// Replace a match's play
///
/// Mends an early move or the set-up in one step. The game and the ruleset stay. This also reopens
/// a log that a result entered by hand has closed.
#[utoipa::path(put, path = "/v1/clubs/{club}/matches/{id}/play",
    responses((status = 200, description = "The match with the new play", body = Match)))]
pub async fn replace_play(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    Body(new): Body<PlayReplacement>,
) -> AppResult<Json<Match>> {
    let changed =
        corrections::replace_play(Writer::new(&db, caller).dry_run(dry_run), id, new).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Set a match's result by hand
///
/// The play has a sheet or placings. A set-up or rules that it leaves out are kept. Any log and
/// rounds stay, closed until the play is replaced.
#[utoipa::path(put, path = "/v1/clubs/{club}/matches/{id}/result",
    responses((status = 200, description = "The match with the new result", body = Match)))]
pub async fn set_result(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    Body(new): Body<HandResult>,
) -> AppResult<Json<Match>> {
    let changed =
        corrections::set_result(Writer::new(&db, caller).dry_run(dry_run), id, new).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Change a match's date, players, notes or table
#[utoipa::path(patch, path = "/v1/clubs/{club}/matches/{id}",
    responses((status = 200, description = "The match as changed", body = Match)))]
pub async fn update_match(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    Body(changes): Body<MatchChanges>,
) -> AppResult<Json<Match>> {
    let changed =
        corrections::update(Writer::new(&db, caller).dry_run(dry_run), id, changes).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Void a match
///
/// Standings and ratings are then as if it had never been entered. Nothing is deleted, and voiding
/// it again changes nothing.
#[utoipa::path(delete, path = "/v1/clubs/{club}/matches/{id}",
    responses((status = 200, description = "The voided match", body = Match)))]
pub async fn void_match(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    Query(why): Query<Why>,
) -> AppResult<Json<Match>> {
    let changed =
        corrections::set_voided(Writer::new(&db, caller).dry_run(dry_run), id, true, why).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Restore a voided match
///
/// A match that is not voided stays as it is.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/restore",
    responses((status = 200, description = "The restored match", body = Match)))]
pub async fn restore_match(
    Member(caller): Member,
    db: Db,
    Id(id): Id<MatchId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
    Query(why): Query<Why>,
) -> AppResult<Json<Match>> {
    let changed =
        corrections::set_voided(key.writer(&db, caller).dry_run(dry_run), id, false, why).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}

/// Put a match back as it was
///
/// Makes a new version with the date, players, play, notes and voiding of `to_version`, so nothing
/// is lost. What the club has changed for all its matches stays: merged players, a title's name and
/// how it is won, and the numbers of a rescore. So does the match's table in a tournament.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches/{id}/revert",
    responses((status = 200, description = "The match as it was", body = Match)))]
pub async fn revert_match(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<MatchId>,
    key: Idempotency,
    Query(DryRun { dry_run }): Query<DryRun>,
    Body(revert): Body<Revert>,
) -> AppResult<Json<Match>> {
    let changed = reverting::revert(key.writer(&db, caller).dry_run(dry_run), id, revert).await?;
    Ok(Json(Match::shown_to(caller, changed)))
}
