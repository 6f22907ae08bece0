//! Server-sent events. A listener holds no database connection: it borrows one to read the feed
//! when a [`Pulse`] shows that the feed has moved.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use actix_web::http::header;
use actix_web::web::{Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use utoipa::IntoParams;
use uuid::Uuid;

use super::changes::{self, Cursor};
use super::pulse::{Pulse, Pulses};
use super::{Change, ChangeKind};
use crate::access::{Caller, Visitor};
use crate::db::Db;
use crate::http::{ApiResult, Paging, Query};

/// A comment now and then keeps proxies from closing the stream, and finds listeners that are gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
const CHANGES_AT_A_TIME: i64 = 500;

#[derive(Deserialize, IntoParams)]
pub struct Resume {
    /// A cursor of the feed, or an event's `id`, to catch up from. `Last-Event-ID` wins over it.
    #[param(max_length = 4096)]
    after: Option<String>,
}

/// Follow a club live
///
/// Server-sent events, for as long as the token holds:
///
/// - `ready`, once, with `{}`. Read what you show after this one, and you will miss nothing.
/// - `match`, with `{"id", "version"}`: a match has this version now. Running matches count too,
///   and versions that follow each other quickly may come as one event.
/// - `change`, with an entry of the feed.
///
/// After a drop, send the last event's `id` as `Last-Event-ID`. The stream catches up from the feed.
/// Every stream then gives the version of each running match.
#[utoipa::path(get, path = "/v1/clubs/{club}/events",
    params(("Last-Event-ID" = Option<String>, Header, nullable = false,
        description = "The `id` of the last event that was received.")),
    responses((status = 200, description = "A stream that does not end by itself",
        content_type = "text/event-stream", body = String)))]
pub async fn follow_events(
    Visitor(caller): Visitor,
    db: Data<Db>,
    pulses: Data<Pulses>,
    Query(resume): Query<Resume>,
    request: HttpRequest,
) -> ApiResult<HttpResponse> {
    let last_event = request.headers().get("Last-Event-ID").filter(|id| !id.is_empty());
    let after = last_event.map(|id| String::from_utf8_lossy(id.as_bytes()).into()).or(resume.after);
    let after: Option<Cursor> = Paging { after, limit: None }.after()?;
    if let Some(after) = after {
        changes::read(&mut *db.connect().await?, caller.club_id, after, 0).await?;
    }
    let (db, pulse) = (db.get_ref().clone(), Pulse::take(&db, caller.club_id).await?);
    let cursor = after.unwrap_or(pulse.head);
    let listener = Listener {
        pulses: pulses.into_inner().subscribe(db.clone(), caller.club_id, pulse.clone()),
        unsent: event("ready", &json!({}), Some(cursor)),
        told: None,
        db,
        caller,
        cursor,
        pulse,
    };
    let events = stream::unfold(listener, async |mut listener| {
        Some((Ok::<_, Infallible>(Bytes::from(listener.next().await?)), listener))
    });
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .insert_header(("X-Accel-Buffering", "no"))
        .force_close()
        .streaming(events))
}

struct Listener {
    db: Db,
    caller: Caller,
    pulses: watch::Receiver<Arc<Pulse>>,
    /// The newest pulse, which the listener is being brought up to.
    pulse: Arc<Pulse>,
    /// How far the feed has been sent.
    cursor: Cursor,
    /// The last pulse whose running matches have been sent.
    told: Option<Arc<Pulse>>,
    unsent: String,
}

impl Listener {
    /// The next piece of the stream, or its end. A client that reconnects learns why it ended.
    async fn next(&mut self) -> Option<String> {
        let heartbeat = Instant::now() + HEARTBEAT;
        while self.unsent.is_empty() {
            if self.cursor.seq < self.pulse.head.seq {
                self.catch_up().await.ok()?;
            } else if self.told.as_ref().is_none_or(|told| !Arc::ptr_eq(told, &self.pulse)) {
                self.tell_running_matches();
            } else {
                match timeout_at(heartbeat, self.pulses.changed()).await {
                    Ok(changed) => changed.ok()?,
                    Err(_) => return Some(":\n\n".into()),
                }
            }
            self.take_newest_pulse()?;
        }
        Some(std::mem::take(&mut self.unsent))
    }

    /// None if the listener may listen no longer, or the database has been restored.
    fn take_newest_pulse(&mut self) -> Option<()> {
        let newest = self.pulses.borrow_and_update().clone();
        if newest.taken <= self.pulse.taken {
            return Some(());
        }
        let may_listen = match (self.caller.token_id, self.caller.role) {
            (Some(token_id), _) => newest.valid_tokens.contains(&token_id),
            (None, Some(_)) => newest.admin_hash == self.pulse.admin_hash,
            (None, None) => newest.public,
        };
        let is_restored = newest.head.seq <= self.pulse.head.seq && newest.head != self.pulse.head;
        self.pulse = newest;
        (may_listen && !is_restored).then_some(())
    }

    async fn catch_up(&mut self) -> ApiResult<()> {
        let count = CHANGES_AT_A_TIME.min(self.pulse.head.seq - self.cursor.seq);
        let mut conn = self.db.connect().await?;
        for (cursor, change) in
            changes::read(&mut conn, self.caller.club_id, self.cursor, count).await?
        {
            if let Change { id, version: Some(version), .. } = change {
                self.unsent += &match_event(id, version);
            }
            if self.caller.role.is_some() || change.kind != ChangeKind::Ruleset {
                self.unsent += &event("change", &change, Some(cursor));
            }
            self.cursor = cursor;
        }
        Ok(())
    }

    fn tell_running_matches(&mut self) {
        let told = self.told.replace(self.pulse.clone());
        for (id, version) in &self.pulse.running {
            if told.as_ref().and_then(|told| told.running.get(id)) != Some(version) {
                self.unsent += &match_event(*id, *version);
            }
        }
    }
}

fn match_event(id: Uuid, version: i32) -> String {
    event("match", &json!({"id": id, "version": version}), None)
}

fn event(name: &str, data: &impl Serialize, cursor: Option<Cursor>) -> String {
    let id = cursor.map_or_else(String::new, |cursor| format!("id: {}\n", Paging::cursor(&cursor)));
    format!("event: {name}\n{id}data: {}\n\n", json!(data))
}
