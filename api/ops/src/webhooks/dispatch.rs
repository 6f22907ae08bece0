//! Delivering each webhook's news: at least once, in order, and with no webhook waiting for another.

use std::sync::Arc;
use std::time::Duration;

use model::webhook::{EventType, StoredWebhook};
use model::{AppResult, Caller, Code, Role};
use store::webhooks::{Lease, Next};
use store::{Connection, Db, Party};
use tokio::task::JoinSet;

use super::receivers::{Sequel, sequel};
use super::sender::TIME_LIMIT;
use super::{Message, Sender, events};
use crate::cache::Cache;

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// Each takes a thread while it waits for its receiver. A club has at most ten.
const MOST_AT_ONCE: usize = 200;
/// The leases under which a message is worked out, and then posted. Another process takes over
/// after these, if this one has died.
const TO_COMPOSE: Duration = Duration::from_secs(60);
const TO_POST: Duration = TIME_LIMIT.saturating_add(Duration::from_secs(5));

/// Runs until it is dropped.
pub async fn dispatch(db: Db, cache: Arc<Cache>, sender: Arc<Sender>) {
    let (mut under_way, mut was_failing) = (JoinSet::new(), false);
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        while under_way.try_join_next().is_some() {}
        let room = MOST_AT_ONCE - under_way.len();
        let due = async { Lease::take(&mut *db.connect().await?, room, TO_COMPOSE).await }.await;
        if let (Err(cause), false) = (&due, was_failing) {
            tracing::warn!(%cause, "cannot look for webhooks that are due");
        }
        was_failing = due.is_err();
        for lease in due.unwrap_or_default() {
            // Nobody knows who reads a chat, so it gets what a visitor would.
            let db = db.on_behalf_of(Party::Members(lease.club_id)).for_the_public();
            let (cache, sender) = (cache.clone(), sender.clone());
            under_way.spawn(async move {
                match catch_up(&db, &cache, sender, lease).await {
                    // It was deleted meanwhile, or its club was.
                    Err(cause) if cause.code() == Code::NotFound => {}
                    Err(cause) => tracing::warn!(webhook = %lease.id, %cause, "cannot deliver"),
                    Ok(()) => {}
                }
            });
        }
    }
}

/// Delivers until the feed ends, an attempt fails, the receiver needs a rest or the lease is lost.
async fn catch_up(db: &Db, cache: &Cache, sender: Arc<Sender>, lease: Lease) -> AppResult<()> {
    loop {
        let renewed = lease.renew(&mut *db.connect().await?, TO_COMPOSE).await?;
        let Some(webhook) = renewed else { return Ok(()) };
        let (next, message) = compose(db, cache, &webhook).await?;
        let mut rest = Duration::ZERO;
        if let Some(message) = message {
            let (mut conn, begun) = (db.connect().await?, message.pending());
            if lease.renew(&mut conn, TO_POST).await?.is_none() {
                return Ok(());
            }
            store::webhooks::deliveries::begin(&mut conn, &webhook, &begun).await?;
            drop(conn);
            let reply = sender.clone().attempt(db, &webhook, message, begun.id).await?;
            match sequel(webhook.format, &reply, webhook.failures as usize, fastrand::f64()) {
                Sequel::Next(wait) => rest = wait,
                Sequel::Again(wait) => {
                    return lease.fail(&mut *db.connect().await?, Some(wait)).await;
                }
                Sequel::Pause => {
                    tracing::warn!(webhook = %lease.id, "a webhook is paused, as its receiver fails");
                    return lease.fail(&mut *db.connect().await?, None).await;
                }
            }
        }
        let mut conn = db.connect().await?;
        lease.advance(&mut conn, next.seq).await?;
        if next.news.is_none() || !rest.is_zero() {
            return lease.release(&mut conn, rest).await;
        }
    }
}

/// The news is worked out once for all of a club's webhooks, and in turn with its members' requests.
async fn compose(
    db: &Db,
    cache: &Cache,
    webhook: &StoredWebhook,
) -> AppResult<(Next, Option<Message>)> {
    let (club_id, mut snapshot) = (webhook.club_id, db.snapshot().await?);
    let next = store::webhooks::next_news(snapshot.conn(), webhook).await?;
    let stamp = store::feed::stamp(snapshot.conn(), club_id).await?;
    let language = store::clubs::get(snapshot.conn(), club_id).await?.speaks();
    snapshot.commit().await?;
    let Some((news, kind)) =
        next.news.as_ref().and_then(|it| Some((it, EventType::of(&it.change)?)))
    else {
        return Ok((next, None));
    };
    let member = Caller { club_id, stamp, role: Some(Role::Reader), token_id: None, player: None };
    let work_out = async |conn: &mut Connection| events::work_out(conn, club_id, kind, news).await;
    let event = cache.answer(db, member, &news.place, work_out).await?;
    let message = event
        .as_ref()
        .as_ref()
        .map(|event| Message::new(webhook, language, news.place, kind.as_ref(), event));
    Ok((next, message.transpose()?))
}
