use actix_web::web::{Data, Json};
use indicatif::ProgressBar;
use utoipa::ToSchema;

use super::{Import, ImportOptions, ImportReport, Upload};
use crate::access::Owner;
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::http::{ApiResult, DryRun, Query, Queue};
use crate::idempotency::Idempotency;

/// Each import takes a core, a connection, and memory in proportion to its file.
static AT_WORK: Queue = Queue::new(2, "imports");

/// The file as it is, of 64 MiB at most.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes the body")]
struct ImportFile(Vec<u8>);

/// Import a file of plays
///
/// The body is the file, with any content type: CSV, TSV or xlsx with a row per seat or per match,
/// a BG Stats export, BoardGameGeek plays XML, or Duelbook's own export. It is one transaction, and
/// importing a file again creates nothing. A play that cannot be read is skipped, with its cause.
/// A file that is ambiguous is refused, with the parameter that settles it.
#[utoipa::path(post, path = "/v1/clubs/{club}/imports",
    request_body(content = inline(ImportFile), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was, or would be, stored", body = ImportReport)))]
pub async fn import_file(
    Owner(caller): Owner,
    db: Data<Db>,
    key: Idempotency,
    Query(DryRun { dry_run }): Query<DryRun>,
    Query(options): Query<ImportOptions>,
    upload: Upload,
) -> ApiResult<Json<ImportReport>> {
    let _at_work = AT_WORK.enter().await?;
    let import = Import::read(upload, &options).await?;
    let mut write = ClubWrite::begin(&db, caller).await?;
    write.be_patient().await?;
    if let Some(tally) = key.claim(&mut write).await? {
        return Ok(Json(import.report(tally)));
    }
    let tally = import.store(&mut write, &ProgressBar::hidden()).await?;
    key.keep(&mut write, &tally).await?;
    write.commit_unless(dry_run).await?;
    Ok(Json(import.report(tally)))
}
