use actix_web::HttpResponse;
use actix_web::web::Json;

use super::wire::{ClubTitle, ClubTitleList, NewTitle, TitleChanges, TitleMergeTarget};
use crate::http::{Body, DryRun, Id, Idempotency, Owner, Query, Visitor};
use crate::model::{AppError, AppResult, ClubId, Paging, TitleId};
use crate::ops;
use crate::ops::rescore::{RescoreFilter, TitleRescoreReport};
use crate::store::{self, ClubWrite, Connection, Db};

/// Add a title
///
/// The first match of a title adds it too, as one that the highest score wins.
#[utoipa::path(post, path = "/v1/clubs/{club}/titles",
    responses((status = 201, description = "The title", body = ClubTitle)))]
pub async fn create_title(
    Owner(caller): Owner,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewTitle>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        return Ok(HttpResponse::Created().json(show(write.conn(), caller.club_id, id).await?));
    }
    let id = ops::titles::create(&mut write, &new.name, new.wins.unwrap_or_default()).await?.id;
    let created = show(write.conn(), caller.club_id, id).await?;
    key.keep(&mut write, &id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(created))
}

/// List titles
#[utoipa::path(get, path = "/v1/clubs/{club}/titles",
    responses((status = 200, description = "A page of titles", body = ClubTitleList)))]
pub async fn list_titles(
    Visitor(caller): Visitor,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<ClubTitleList>> {
    let page = store::titles::list(db.snapshot().await?.conn(), caller.club_id, &paging).await?;
    Ok(Json(page.map(ClubTitle::from).into()))
}

/// Read a title
#[utoipa::path(get, path = "/v1/clubs/{club}/titles/{id}",
    responses((status = 200, description = "The title", body = ClubTitle)))]
pub async fn get_title(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<TitleId>,
) -> AppResult<Json<ClubTitle>> {
    show(db.snapshot().await?.conn(), caller.club_id, id).await.map(Json)
}

/// Rename a title, or change who wins it
///
/// Its matches, seasons and tournaments take a new name at once. A new `wins` ranks matches that
/// are entered or corrected from now on; stored ones stay as they are until a rescore.
#[utoipa::path(patch, path = "/v1/clubs/{club}/titles/{id}",
    responses((status = 200, description = "The title as changed", body = ClubTitle)))]
pub async fn update_title(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TitleId>,
    Body(TitleChanges { name, wins, other_names }): Body<TitleChanges>,
) -> AppResult<Json<ClubTitle>> {
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    ops::titles::change(&mut write, id, ops::titles::Changes { name, wins, other_names }).await?;
    let changed = show(write.conn(), caller.club_id, id).await?;
    write.commit().await?;
    Ok(Json(changed))
}

/// Delete a title that no match, season or tournament has
#[utoipa::path(delete, path = "/v1/clubs/{club}/titles/{id}",
    responses((status = 204, description = "The title is deleted")))]
pub async fn delete_title(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TitleId>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    ops::titles::delete(&mut write, id).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Merge a title into another
///
/// For one game that was entered under two names. The other takes this one's matches, with their
/// ranks as they are, and its place in seasons, and is found by its names. It cannot be undone.
#[utoipa::path(post, path = "/v1/clubs/{club}/titles/{id}/merge",
    responses((status = 200, description = "The title that stays", body = ClubTitle)))]
pub async fn merge_title(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TitleId>,
    key: Idempotency,
    Body(TitleMergeTarget { into }): Body<TitleMergeTarget>,
) -> AppResult<Json<ClubTitle>> {
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    if key.claim_with(&mut write, &into).await?.is_none() {
        ops::titles::merge(&mut write, id, into).await?;
    }
    let staying = show(write.conn(), caller.club_id, into).await?;
    write.commit().await?;
    Ok(Json(staying))
}

/// Rank a title's matches again
///
/// Ranks by the title's `wins` each match whose ranks nobody gave, voided ones too. A play's own
/// `rules` still win. Under `together`, sides that were all given one rank become one side. Each
/// match's history keeps its earlier outcome.
#[utoipa::path(post, path = "/v1/clubs/{club}/titles/{id}/rescore",
    responses((status = 200, description = "What changed, and what was skipped", body = TitleRescoreReport)))]
pub async fn rescore_title(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TitleId>,
    Query(filter): Query<RescoreFilter>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
) -> AppResult<Json<TitleRescoreReport>> {
    let mut write = ClubWrite::begin_locked_if(!dry_run, &db, caller).await?;
    if let Some(report) = key.claim(&mut write).await? {
        return Ok(Json(report));
    }
    let report = ops::rescore::of_title(&mut write, id, filter, dry_run).await?;
    key.keep(&mut write, &report).await?;
    write.commit_unless(dry_run).await?;
    Ok(Json(report))
}

async fn show(conn: &mut Connection, club_id: ClubId, id: TitleId) -> AppResult<ClubTitle> {
    let title = store::titles::get(conn, club_id, id).await?;
    let listed = store::titles::describe(conn, club_id, vec![title]).await?.pop();
    listed.map(ClubTitle::from).ok_or_else(|| AppError::not_found("title"))
}
