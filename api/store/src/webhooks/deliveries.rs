//! The last attempts of each webhook.

use diesel::prelude::*;
use diesel::sql_types::{self, Int8};
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::webhook::{Delivery, DeliveryOutcome, StoredWebhook};
use model::{AppError, AppResult, DeliveryId, Page, Paging};

use crate::schema::webhook_deliveries::{
    club_id, created_at, event, id, message_id, outcome, status, table, webhook_id,
};
use crate::{Connection, Statement, violates};

const KEPT: i64 = 100;

/// The fields of a [`Delivery`], in order.
const COLUMNS: (id, message_id, event, outcome, status, created_at) =
    (id, message_id, event, outcome, status, created_at);

const FORGET_OLD: &str = "
    DELETE FROM webhook_deliveries
    WHERE club_id = $1 AND webhook_id = $2 AND id <= (
        SELECT id FROM webhook_deliveries WHERE club_id = $1 AND webhook_id = $2
        ORDER BY id DESC OFFSET $3 LIMIT 1)";

/// Notes an attempt before it is made.
pub async fn begin(
    conn: &mut Connection,
    webhook: &StoredWebhook,
    new: &Delivery,
) -> AppResult<()> {
    let row = (
        club_id.eq(webhook.club_id),
        webhook_id.eq(webhook.id),
        id.eq(new.id),
        message_id.eq(&new.message_id),
        event.eq(&new.event),
        outcome.eq(new.outcome),
        created_at.eq(new.created_at),
    );
    match diesel::insert_into(table).values(row).execute(conn).await {
        Err(error) if violates(&error, "webhook_deliveries_club_id_webhook_id_fkey") => {
            Err(AppError::not_found(msg!("no-such-webhook")))
        }
        inserted => Ok(inserted.map(drop)?),
    }
}

pub async fn finish(
    conn: &mut Connection,
    webhook: &StoredWebhook,
    attempt: DeliveryId,
    how: DeliveryOutcome,
    replied: Option<i32>,
) -> AppResult<()> {
    let row = table.find((webhook.club_id, webhook.id, attempt));
    diesel::update(row).set((outcome.eq(how), status.eq(replied))).execute(conn).await?;
    Statement::new(FORGET_OLD)
        .bind::<sql_types::Uuid, _>(webhook.club_id)
        .bind::<sql_types::Uuid, _>(webhook.id)
        .bind::<Int8, _>(KEPT)
        .execute(conn)
        .await?;
    Ok(())
}

pub async fn get(
    conn: &mut Connection,
    webhook: &StoredWebhook,
    attempt: DeliveryId,
) -> AppResult<Delivery> {
    let found = table.find((webhook.club_id, webhook.id, attempt)).select(COLUMNS).first(conn);
    found.await.optional()?.ok_or_else(|| AppError::not_found(msg!("no-such-delivery")))
}

/// The newest first.
pub async fn list(
    conn: &mut Connection,
    webhook: &StoredWebhook,
    paging: &Paging,
) -> AppResult<Page<Delivery>> {
    let own = club_id.eq(webhook.club_id).and(webhook_id.eq(webhook.id));
    let mut query = table.filter(own).into_boxed();
    if let Some(last) = paging.after::<DeliveryId>()? {
        query = query.filter(id.lt(last));
    }
    let page = query.order(id.desc()).limit(paging.rows_to_fetch()).select(COLUMNS);
    Ok(paging.page(page.load::<Delivery>(conn).await?, |delivery| delivery.id))
}
