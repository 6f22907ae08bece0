//! Server-sent events.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::header;
use actix_web::web::{Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream;
use http::{Query, Visitor, network_of};
use model::{AppResult, Cursor, MatchId, Paging};
use ops::live::Listener;
use ops::live::{Event, Watcher};
use serde::{Deserialize, Serialize};
use serde_json::json;
use store::Db;
use tokio::time::timeout;
use utoipa::{IntoParams, ToSchema};

/// A comment now and then keeps proxies from closing the stream, and finds listeners that are gone.
const HEARTBEAT: Duration = Duration::from_secs(15);

#[derive(Deserialize, IntoParams)]
pub struct Resume {
    /// A cursor of the feed, or an event's `id`, to catch up from. `Last-Event-ID` wins over it.
    #[param(max_length = 4096)]
    after: Option<String>,
}

/// The data of the event `ready`.
#[derive(Serialize, ToSchema)]
pub struct ReadyEvent {}

/// The data of the event `match`: a match has this version now.
#[derive(Serialize, ToSchema)]
pub struct MatchEvent {
    id: MatchId,
    version: i32,
}

/// Follow a club live
///
/// Server-sent events, for as long as the token holds:
///
/// - `ready`, once, with a `ReadyEvent`. Read what you show after this one, and you will miss nothing.
/// - `match`, with a `MatchEvent`: a match has this version now. Running matches count too,
///   and versions that follow each other quickly may come as one event.
/// - `change`, with a `Change`: an entry of the feed.
///
/// After a drop, send the last event's `id` as `Last-Event-ID`. The stream catches up from the feed.
/// Every stream then gives the version of each running match.
#[utoipa::path(get, path = "/v1/clubs/{club}/events",
    responses((status = 200, description = "A stream that does not end by itself",
        content_type = "text/event-stream", body = String)))]
pub async fn follow_events(
    Visitor(caller): Visitor,
    db: Db,
    watcher: Data<Watcher>,
    Query(resume): Query<Resume>,
    request: HttpRequest,
) -> AppResult<HttpResponse> {
    let last_event = request.headers().get("Last-Event-ID").filter(|id| !id.is_empty());
    let after = last_event.map(|id| String::from_utf8_lossy(id.as_bytes()).into()).or(resume.after);
    let after: Option<Cursor> = Paging { after, limit: None }.after()?;
    let listener = Listener::start(db, &watcher, caller, network_of(&request)?, after).await?;
    let events = stream::unfold(listener, async |mut listener| {
        let piece = match timeout(HEARTBEAT, listener.next()).await {
            Ok(events) => events?.into_iter().map(written).collect(),
            Err(_) => String::from(":\n\n"),
        };
        Some((Ok::<_, Infallible>(Bytes::from(piece)), listener))
    });
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .insert_header(("X-Accel-Buffering", "no"))
        .force_close()
        .streaming(events))
}

fn written(event: Event) -> String {
    let (name, data, cursor) = match event {
        Event::Ready(cursor) => ("ready", json!(ReadyEvent {}), Some(cursor)),
        Event::Match(id, version) => ("match", json!(MatchEvent { id, version }), None),
        Event::Change(change, cursor) => ("change", json!(change), Some(cursor)),
    };
    let id = cursor.map_or_else(String::new, |cursor| format!("id: {}\n", Paging::cursor(&cursor)));
    format!("event: {name}\n{id}data: {data}\n\n")
}
