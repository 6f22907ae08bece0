//! A club's webhooks, the queue that the feed is to each of them, and their last deliveries.

pub mod deliveries;
mod queue;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use uuid::Uuid;

pub use queue::{Lease, News, Next, next_news};

use super::schema::{feeds, webhooks};
use super::{ClubWrite, Connection};
use model::webhook::{EventType, Format, StoredWebhook};
use model::{AppError, AppResult, ClubId, Page, Paging, WebhookId, fields};

const MOST_IN_A_CLUB: i64 = 10;

#[derive(Queryable, Selectable)]
#[diesel(table_name = webhooks)]
struct WebhookRow {
    club_id: ClubId,
    id: WebhookId,
    url: String,
    secret: String,
    format: Format,
    events: Vec<Option<EventType>>,
    created_at: DateTime<Utc>,
    seq: i64,
    failures: i32,
    paused_at: Option<DateTime<Utc>>,
    due_at: DateTime<Utc>,
}

impl From<WebhookRow> for StoredWebhook {
    fn from(row: WebhookRow) -> Self {
        Self {
            club_id: row.club_id,
            id: row.id,
            url: row.url,
            secret: row.secret,
            format: row.format,
            events: row.events.into_iter().flatten().collect(),
            created_at: row.created_at,
            seq: row.seq,
            failures: row.failures,
            paused_at: row.paused_at,
            due_at: row.due_at,
        }
    }
}

/// The webhook starts at the present end of the feed.
pub async fn create(
    write: &mut ClubWrite,
    url: &str,
    secret: &str,
    format: Format,
    events: &[EventType],
) -> AppResult<StoredWebhook> {
    let club_id = write.club_id;
    let count = webhooks::table.filter(webhooks::club_id.eq(club_id)).count();
    if count.get_result::<i64>(write.conn()).await? >= MOST_IN_A_CLUB {
        let detail = msg!("webhook-too-many", limit = MOST_IN_A_CLUB);
        return Err(AppError::invalid_field("/url", detail));
    }
    let row = (
        webhooks::club_id.eq(club_id),
        webhooks::id.eq(WebhookId::generate()),
        webhooks::url.eq(url),
        webhooks::secret.eq(secret),
        webhooks::format.eq(format),
        webhooks::events.eq(Vec::from_iter(events.iter().copied().map(Some))),
        webhooks::created_at.eq(fields::now()),
        webhooks::seq.eq(end_of_feed(write.conn(), club_id).await?),
    );
    let insert = diesel::insert_into(webhooks::table).values(row);
    Ok(insert.returning(WebhookRow::as_returning()).get_result(write.conn()).await?.into())
}

pub async fn get(
    conn: &mut Connection,
    club_id: ClubId,
    id: WebhookId,
) -> AppResult<StoredWebhook> {
    let found = webhooks::table.find((club_id, id)).select(WebhookRow::as_select()).first(conn);
    found
        .await
        .optional()?
        .map(StoredWebhook::from)
        .ok_or_else(|| AppError::not_found(msg!("no-such-webhook")))
}

/// The oldest first.
pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<StoredWebhook>> {
    let rows: Vec<WebhookRow> = webhooks::table
        .filter(webhooks::club_id.eq(club_id))
        .filter(webhooks::id.gt(paging.after::<Uuid>()?.unwrap_or_default()))
        .order(webhooks::id)
        .limit(paging.rows_to_fetch())
        .select(WebhookRow::as_select())
        .load(conn)
        .await?;
    Ok(paging.page(rows, |row| row.id).map(StoredWebhook::from))
}

pub async fn delete(write: &mut ClubWrite, id: WebhookId) -> AppResult<()> {
    let row = webhooks::table.find((write.club_id, id));
    match diesel::delete(row).execute(write.conn()).await? {
        0 => Err(AppError::not_found(msg!("no-such-webhook"))),
        _ => Ok(()),
    }
}

/// Ends a pause or a back-off. An attempt that is under way keeps its lease.
pub async fn resume(write: &mut ClubWrite, id: WebhookId, skip_missed: bool) -> AppResult<()> {
    let (club_id, row) = (write.club_id, webhooks::table.find((write.club_id, id)));
    let afresh = (webhooks::failures.eq(0), webhooks::paused_at.eq(None::<DateTime<Utc>>));
    let end = if skip_missed { Some(end_of_feed(write.conn(), club_id).await?) } else { None };
    let changes = (afresh, end.map(|end| webhooks::seq.eq(end)));
    diesel::update(row).set(changes).execute(write.conn()).await?;
    let idle = diesel::update(row.filter(webhooks::lease.is_null()));
    idle.set(webhooks::due_at.eq(diesel::dsl::now)).execute(write.conn()).await?;
    Ok(())
}

async fn end_of_feed(conn: &mut Connection, club_id: ClubId) -> AppResult<i64> {
    Ok(feeds::table.find(club_id).select(feeds::seq).first(conn).await?)
}
