use std::sync::LazyLock;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::{Bytes, Path};
use duelbook_messages::msg;
use futures_util::{Stream, stream};
use http::{Id, Member, Owner, Query, Queue};
use model::{AppError, AppResult, ClubId, PlayerId};
use ops::export::format::Export;
use ops::export::player::PlayerExport;
use ops::export::{ExportFormat, Exporter};
use serde::Deserialize;
use store::{Db, Share};
use tokio::sync::mpsc::{self, Receiver, Sender};
use utoipa::IntoParams;

/// Each export holds a connection until its client has read it.
static AT_WORK: LazyLock<Queue> =
    LazyLock::new(|| Queue::new(4, msg!("problem-busy-with-exports")));

/// How long a client may take over one piece. PostgreSQL would end the idle snapshot soon after.
const TIMEOUT: Duration = Duration::from_secs(50);

#[derive(Deserialize, IntoParams)]
pub struct ExportQuery {
    /// `json` if left out.
    #[param(inline)]
    format: Option<ExportFormat>,
}

/// Export a club
///
/// Streams the club as it was at one instant. The JSON holds everything but tokens, webhooks and the
/// list of imports. Imported into an empty club on any server, it gives the same matches, logs,
/// history, rulesets, seasons and standings. The CSV holds the results, and imports to the same standings.
#[utoipa::path(get, path = "/v1/clubs/{club}/export",
    responses((status = 200, description = "The file",
        content((Export = "application/json"), (String = "text/csv")))))]
pub async fn export_club(
    Owner(caller): Owner,
    db: Db,
    slug: Path<String>,
    Query(query): Query<ExportQuery>,
) -> AppResult<HttpResponse> {
    let format = query.format.unwrap_or_default();
    let at_work = AT_WORK.enter(caller.club_id).await?;
    let exporter = Exporter::begin(&db, caller.club_id, format).await?;
    Ok(download(exporter, at_work, format, &slug))
}

/// Export a player's data
///
/// All that the club holds about one player, as it was at one instant. It is for an owner, and for
/// the player's own token. Anyone else gets 403.
#[utoipa::path(get, path = "/v1/clubs/{club}/players/{id}/export",
    responses((status = 200, description = "The file", body = PlayerExport)))]
pub async fn export_player(
    Member(caller): Member,
    db: Db,
    Id(id): Id<PlayerId>,
) -> AppResult<HttpResponse> {
    let at_work = AT_WORK.enter(caller.club_id).await?;
    let exporter = Exporter::of_player(&db, caller, id).await?;
    Ok(download(exporter, at_work, ExportFormat::Json, &format!("player-{id}")))
}

fn download(
    exporter: Exporter,
    at_work: Share<ClubId>,
    format: ExportFormat,
    name: &str,
) -> HttpResponse {
    // A task of its own, because a response that is not being read is not polled and could never
    // give its connection back.
    let (sender, pieces) = mpsc::channel(1);
    actix_web::rt::spawn(async move {
        if let Err(cause) = produce(exporter, sender).await {
            tracing::warn!(%cause, "an export was broken off");
        }
        drop(at_work);
    });
    let (media_type, extension) = match format {
        ExportFormat::Json => ("application/json", "json"),
        ExportFormat::Csv => ("text/csv; charset=utf-8", "csv"),
    };
    HttpResponse::Ok()
        .content_type(media_type)
        .insert_header(ContentDisposition::attachment(format!("{name}.{extension}")))
        .streaming(body(pieces))
}

/// Sends each piece, and then none.
async fn produce(mut exporter: Exporter, pieces: Sender<Option<Vec<u8>>>) -> AppResult<()> {
    loop {
        let piece = exporter.next_piece().await?;
        let is_end = piece.is_none();
        pieces.send_timeout(piece, TIMEOUT).await.map_err(AppError::internal)?;
        if is_end {
            return Ok(());
        }
    }
}

/// Fails unless the end was sent, so that a client never takes half a file for the whole.
fn body(mut pieces: Receiver<Option<Vec<u8>>>) -> impl Stream<Item = AppResult<Bytes>> {
    stream::poll_fn(move |context| {
        pieces.poll_recv(context).map(|received| match received {
            Some(piece) => piece.map(|piece| Ok(piece.into())),
            None => Some(Err(AppError::internal("the export ended early"))),
        })
    })
}
