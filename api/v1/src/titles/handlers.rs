use actix_web::HttpResponse;
use actix_web::web::Json;
use http::{Body, DryRun, Id, Idempotency, Owner, Query, Scorer, Visitor};
use model::{AppResult, Paging, TitleId};
use ops::pads::PadRequest;
use ops::rescore::{RescoreFilter, TitleRescoreReport};
use ops::titles::TitleChanges;
use store::Db;
use store::Writer;

use super::wire::{ClubTitle, ClubTitleList, NewTitle, TitleMergeTarget};

/// Add a title
///
/// The first match of a title adds it too, and says in its `rules` how it is won.
#[utoipa::path(post, path = "/v1/clubs/{club}/titles",
    responses((status = 201, description = "The title", body = ClubTitle)))]
pub async fn create_title(
    Owner(caller): Owner,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewTitle>,
) -> AppResult<HttpResponse> {
    let created =
        ops::titles::create(key.writer(&db, caller), &new.name, new.wins, new.pad).await?;
    Ok(HttpResponse::Created().json(ClubTitle::from(created)))
}

/// Give a title its first pad
///
/// Adds the title too, if it is new. Only an owner changes a pad, by changing its title.
#[utoipa::path(post, path = "/v1/clubs/{club}/pads",
    responses((status = 200, description = "The title with its pad", body = ClubTitle)))]
pub async fn add_pad(
    Scorer(caller): Scorer,
    db: Db,
    key: Idempotency,
    Body(new): Body<PadRequest>,
) -> AppResult<Json<ClubTitle>> {
    Ok(Json(ops::pads::add(key.writer(&db, caller), new).await?.into()))
}

/// List titles
#[utoipa::path(get, path = "/v1/clubs/{club}/titles",
    responses((status = 200, description = "A page of titles", body = ClubTitleList)))]
pub async fn list_titles(
    Visitor(caller): Visitor,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<ClubTitleList>> {
    Ok(Json(ops::titles::page(&db, caller.club_id, &paging).await?.map(ClubTitle::from).into()))
}

/// Read a title
#[utoipa::path(get, path = "/v1/clubs/{club}/titles/{id}",
    responses((status = 200, description = "The title", body = ClubTitle)))]
pub async fn get_title(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<TitleId>,
) -> AppResult<Json<ClubTitle>> {
    Ok(Json(ops::titles::get(&db, caller.club_id, id).await?.into()))
}

/// Rename a title, or change its pad or who wins it
///
/// Its matches, seasons and tournaments take a new name at once. A `wins` ranks again each match
/// whose ranks nobody gave, and `rescore` in the answer lists those that changed. A `pad`
/// changes no match that has been entered.
#[utoipa::path(patch, path = "/v1/clubs/{club}/titles/{id}",
    responses((status = 200, description = "The title as changed", body = ClubTitle)))]
pub async fn update_title(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TitleId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    Body(changes): Body<TitleChanges>,
) -> AppResult<Json<ClubTitle>> {
    let writer = Writer::new(&db, caller).dry_run(dry_run);
    Ok(Json(ops::titles::change(writer, id, changes).await?.into()))
}

/// Delete a title that no match, season or tournament has
#[utoipa::path(delete, path = "/v1/clubs/{club}/titles/{id}",
    responses((status = 204, description = "The title is deleted")))]
pub async fn delete_title(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TitleId>,
) -> AppResult<HttpResponse> {
    ops::titles::delete(Writer::new(&db, caller), id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Merge a title into another
///
/// For one game that was entered under two names. The other takes this one's matches and its
/// place in seasons, and its pad if it has none, and is found by its names.
/// Matches whose ranks nobody gave are ranked as the
/// other is won, and `rescore` in the answer lists those that changed. It cannot be undone.
#[utoipa::path(post, path = "/v1/clubs/{club}/titles/{id}/merge",
    responses((status = 200, description = "The title that stays", body = ClubTitle)))]
pub async fn merge_title(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TitleId>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
    Body(TitleMergeTarget { into }): Body<TitleMergeTarget>,
) -> AppResult<Json<ClubTitle>> {
    Ok(Json(ops::titles::merge(key.writer(&db, caller).dry_run(dry_run), id, into).await?.into()))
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
    ops::rescore::of_title(key.writer(&db, caller).dry_run(dry_run), id, filter).await.map(Json)
}
