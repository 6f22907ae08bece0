//! The feed as each webhook's queue.
//!
//! One process at a time delivers for a webhook, under a lease that runs out by itself if the
//! process dies. No transaction or connection is held while a receiver is waited for.

use std::time::Duration;

use chrono::{DateTime, Utc};
use diesel::dsl::now;
use diesel::pg::data_types::PgInterval;
use diesel::prelude::*;
use diesel::sql_types::{self, Bool, Int4, Int8, Interval, Timestamptz};
use diesel_async::RunQueryDsl;
use model::webhook::StoredWebhook;
use model::{AppResult, Cause, Change, ClubId, Cursor, WebhookId};
use uuid::Uuid;

use super::{WebhookRow, end_of_feed};
use crate::feed::change_columns;
use crate::schema::{changes, webhooks};
use crate::{Connection, Statement};

/// The right to deliver for one webhook. Once it is lost, its methods change nothing.
#[derive(Clone, Copy, QueryableByName)]
#[diesel(table_name = webhooks)]
pub struct Lease {
    pub club_id: ClubId,
    pub id: WebhookId,
    #[diesel(sql_type = sql_types::Uuid)]
    lease: Uuid,
}

const TAKE: &str = "
    UPDATE webhooks SET lease = $1, due_at = now() + $2
    WHERE (club_id, id) IN (
        SELECT club_id, id FROM webhooks JOIN feeds USING (club_id)
        WHERE paused_at IS NULL AND due_at <= now() AND webhooks.seq < feeds.seq
        ORDER BY due_at LIMIT $3 FOR NO KEY UPDATE OF webhooks SKIP LOCKED)
    RETURNING club_id, id, lease";

const ADVANCE: &str = "
    UPDATE webhooks SET seq = greatest(seq, $4), failures = 0
    WHERE club_id = $1 AND id = $2 AND lease = $3";

const RELEASE: &str = "
    UPDATE webhooks
    SET lease = NULL, due_at = now() + $4, failures = failures + $5,
        paused_at = CASE WHEN $6 THEN now() END
    WHERE club_id = $1 AND id = $2 AND lease = $3";

fn interval(time: Duration) -> PgInterval {
    PgInterval::from_microseconds(time.as_micros() as i64)
}

impl Lease {
    /// Leases at most `most` of the webhooks that are behind their club's feed, and due.
    pub async fn take(conn: &mut Connection, most: usize, term: Duration) -> AppResult<Vec<Self>> {
        let statement = Statement::new(TAKE)
            .bind::<sql_types::Uuid, _>(Uuid::new_v4())
            .bind::<Interval, _>(interval(term))
            .bind::<Int8, _>(most as i64);
        Ok(statement.load(conn).await?)
    }

    /// Makes the lease end after `term`, and gives the webhook as it is now. None if the lease is
    /// lost, or the webhook deleted.
    pub async fn renew(
        self,
        conn: &mut Connection,
        term: Duration,
    ) -> AppResult<Option<StoredWebhook>> {
        let row = webhooks::table.find((self.club_id, self.id));
        let renewed = diesel::update(row.filter(webhooks::lease.eq(self.lease)))
            .set(webhooks::due_at.eq(now.into_sql::<Timestamptz>() + interval(term)))
            .returning(WebhookRow::as_returning());
        Ok(renewed.get_result(conn).await.optional()?.map(StoredWebhook::from))
    }

    /// Notes that the feed has been dealt with up to the entry `seq`.
    pub async fn advance(self, conn: &mut Connection, seq: i64) -> AppResult<()> {
        self.statement(ADVANCE).bind::<Int8, _>(seq).execute(conn).await?;
        Ok(())
    }

    /// Ends the lease. Nothing is posted for the time of `rest`.
    pub async fn release(self, conn: &mut Connection, rest: Duration) -> AppResult<()> {
        self.end(conn, rest, 0, false).await
    }

    /// Ends the lease after a failed attempt. With no `wait` before the next, the webhook is paused.
    pub async fn fail(self, conn: &mut Connection, wait: Option<Duration>) -> AppResult<()> {
        self.end(conn, wait.unwrap_or_default(), 1, wait.is_none()).await
    }

    async fn end(
        self,
        conn: &mut Connection,
        wait: Duration,
        failures: i32,
        pause: bool,
    ) -> AppResult<()> {
        let statement = self.statement(RELEASE).bind::<Interval, _>(interval(wait));
        statement.bind::<Int4, _>(failures).bind::<Bool, _>(pause).execute(conn).await?;
        Ok(())
    }

    fn statement(self, sql: &'static str) -> Statement<'static> {
        Statement::new(sql)
            .bind::<sql_types::Uuid, _>(self.club_id)
            .bind::<sql_types::Uuid, _>(self.id)
            .bind::<sql_types::Uuid, _>(self.lease)
    }
}

/// The next stretch of the feed for a webhook.
pub struct Next {
    /// None if the stretch has nothing for it, and reaches the end of the feed.
    pub news: Option<News>,
    /// The stretch's last entry.
    pub seq: i64,
}

/// An entry with a cause that a webhook listens for. It may stand for a whole import.
#[derive(Queryable)]
pub struct News {
    pub place: Cursor,
    pub change: Change,
    pub created_at: DateTime<Utc>,
}

/// `conn` must be in a snapshot.
pub async fn next_news(conn: &mut Connection, webhook: &StoredWebhook) -> AppResult<Next> {
    let causes: Vec<Cause> = webhook.events.iter().flat_map(|it| it.causes()).copied().collect();
    let after = |seq: i64| {
        let later = changes::club_id.eq(webhook.club_id).and(changes::seq.gt(seq));
        changes::table.filter(later).order(changes::seq)
    };
    let columns =
        ((changes::seq, changes::stamp), change_columns!(), changes::created_at.assume_not_null());
    let wanted = after(webhook.seq).filter(changes::cause.eq_any(causes)).select(columns);
    let news: Option<News> = wanted.first(conn).await.optional()?;
    let last = match &news {
        // An import is one transaction, and so one stretch of entries with one stamp.
        Some(News { place, change, .. }) if change.import.is_some() => {
            let beyond = after(place.seq).filter(changes::stamp.ne(place.stamp));
            beyond.select(changes::seq - 1).first(conn).await.optional()?
        }
        Some(news) => Some(news.place.seq),
        None => None,
    };
    let seq = match last {
        Some(seq) => seq,
        None => end_of_feed(conn, webhook.club_id).await?,
    };
    Ok(Next { news, seq })
}
