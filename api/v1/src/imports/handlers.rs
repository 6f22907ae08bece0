use std::sync::LazyLock;

use actix_web::web::{Data, Json};
use duelbook_messages::msg;
use http::{DryRun, Idempotency, Owner, Query, Queue};
use indicatif::ProgressBar;
use model::AppResult;
use ops::import::ExportSchemas;
use ops::import::{ImportOptions, ImportReport, Upload, import};
use store::Db;
use utoipa::ToSchema;

/// Each import takes a core, a connection, and memory in proportion to its file.
static AT_WORK: LazyLock<Queue> =
    LazyLock::new(|| Queue::new(2, msg!("problem-busy-with-imports")));

/// The file as it is, of 64 MiB at most.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes the body")]
struct ImportFile(Vec<u8>);

/// Import a file of plays
///
/// The body is the file, with any content type: a spreadsheet (CSV, TSV, xlsx, ods or xls), a
/// BG Stats export, BoardGameGeek plays XML, or Duelbook's own export. It is one transaction, and
/// importing a file again creates nothing. A play that cannot be read is skipped, with its cause.
/// A file that is ambiguous is refused, with the parameter that settles it. A sheet whose headers
/// are not sure is refused with a proposed `reading`: send that back once, and the club remembers
/// it. The report says how the file was read, and has the id by which the import can be undone.
#[utoipa::path(post, path = "/v1/clubs/{club}/imports",
    request_body(content = inline(ImportFile), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was, or would be, stored", body = ImportReport)))]
pub async fn import_file(
    Owner(caller): Owner,
    db: Db,
    schemas: Data<&'static ExportSchemas>,
    key: Idempotency,
    Query(DryRun { dry_run }): Query<DryRun>,
    Query(options): Query<ImportOptions>,
    upload: Upload,
) -> AppResult<Json<ImportReport>> {
    let _at_work = AT_WORK.enter(caller.club_id).await?;
    let writer = key.writer(&db, caller).dry_run(dry_run);
    import(writer, upload, &options, &schemas, &ProgressBar::hidden()).await.map(Json)
}
