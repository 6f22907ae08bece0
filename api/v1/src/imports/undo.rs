//! Listing imports, and taking one back.

use actix_web::web::Json;
use http::{DryRun, Id, Idempotency, Owner, Query, list};
use model::{AppResult, ImportId, Paging, StoredImport};
use ops::import::{self, UndoReport};
use store::Db;

list! {
    /// A page of imports, the newest first.
    ImportList of StoredImport
}

/// List the imports
///
/// The newest first, undone ones too. A dry run leaves no entry.
#[utoipa::path(get, path = "/v1/clubs/{club}/imports",
    responses((status = 200, description = "A page of imports", body = ImportList)))]
pub async fn list_imports(
    Owner(caller): Owner,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<ImportList>> {
    let page = store::imports::list(&mut *db.connect().await?, caller.club_id, &paging).await?;
    Ok(Json(page.into()))
}

/// Undo an import
///
/// Removes what it made, and puts back what it overwrote. What has been changed or used since is
/// kept and named, but a match that has only been voided goes too. Nobody who is anonymised gets
/// their name back. Its file then imports as new. Undoing it again tries what was kept.
#[utoipa::path(post, path = "/v1/clubs/{club}/imports/{id}/undo",
    responses((status = 200, description = "What was, or would be, taken back", body = UndoReport)))]
pub async fn undo_import(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<ImportId>,
    key: Idempotency,
    Query(DryRun { dry_run }): Query<DryRun>,
) -> AppResult<Json<UndoReport>> {
    import::undo(key.writer(&db, caller).dry_run(dry_run), id).await.map(Json)
}
