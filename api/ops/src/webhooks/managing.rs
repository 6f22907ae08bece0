//! What an owner does with webhooks.

use std::sync::{Arc, LazyLock};

use model::activity::{Line, Subject};
use model::webhook::{Delivery, EventType, Format, StoredWebhook};
use model::{AppError, AppResult, ClubId, WebhookId};
use serde::Deserialize;
use store::webhooks::deliveries;
use store::{HangUp, Shares, Writer};
use strum::VariantArray;
use utoipa::ToSchema;

use super::Sender;
use super::message::{Message, new_secret};

/// A webhook to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    /// Where to post, by `https` or `http`. Its host must have a public address, unless the server
    /// is set to allow its network.
    #[schema(min_length = 1, max_length = 2000)]
    pub url: String,
    #[serde(default)]
    #[schema(required = false)]
    pub format: Format,
    /// All of today's, if left out.
    #[schema(nullable = false, min_items = 1, max_items = 64)]
    pub events: Option<Vec<EventType>>,
}

/// Gives the webhook and its secret. A repeat gets no secret.
pub async fn create(
    writer: Writer,
    sender: &Sender,
    new: NewWebhook,
) -> AppResult<(StoredWebhook, Option<String>)> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim().await? {
        return Ok((store::webhooks::get(write.conn(), club_id, id).await?, None));
    }
    let url = sender.reach().check(&new.url).map_err(|why| AppError::invalid_field("/url", why))?;
    let mut events = EventType::VARIANTS.to_vec();
    events.retain(|event| new.events.as_ref().is_none_or(|wanted| wanted.contains(event)));
    let secret = new_secret()?;
    let made =
        store::webhooks::create(&mut write, url.as_str(), &secret, new.format, &events).await?;
    write.note(Line::created(&made));
    write.keep(&made.id).await?;
    write.commit().await?;
    Ok((made, Some(secret)))
}

pub async fn delete(writer: Writer, id: WebhookId) -> AppResult<()> {
    let mut write = writer.begin().await?;
    let webhook = store::webhooks::get(write.conn(), writer.club_id, id).await?;
    write.note(Line::deleted(&webhook));
    store::webhooks::delete(&mut write, id).await?;
    write.commit().await
}

pub async fn resume(writer: Writer, id: WebhookId, skip_missed: bool) -> AppResult<StoredWebhook> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if write.claim_with(&id).await?.is_none() {
        store::webhooks::resume(&mut write, id, skip_missed).await?;
        write.note(Line::bare(StoredWebhook::KIND, id, "resumed"));
    }
    let resumed = store::webhooks::get(write.conn(), club_id, id).await?;
    write.commit().await?;
    Ok(resumed)
}

/// A test takes a thread while it waits for its receiver, so a club sends one at a time.
static TESTING: LazyLock<Shares<ClubId>> = LazyLock::new(Shares::one_each);

/// Sends a test message, once the club's lock has been given back.
pub async fn test(writer: Writer, sender: Arc<Sender>, id: WebhookId) -> AppResult<Delivery> {
    let turn = TESTING.take(writer.club_id).await;
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let webhook = store::webhooks::get(write.conn(), club_id, id).await?;
    let message = Message::test(&webhook, store::clubs::get(write.conn(), club_id).await?)?;
    let begun = message.pending();
    if let Some(earlier) = write.claim_with(&begun.id).await? {
        return deliveries::get(write.conn(), &webhook, earlier).await;
    }
    deliveries::begin(write.conn(), &webhook, &begun).await?;
    write.commit().await?;
    // The attempt keeps its turn and is recorded, even if the owner hangs up meanwhile.
    let (db, id) = (writer.db.until(HangUp::default()), begun.id);
    let attempt = tokio::spawn(async move {
        let _turn = turn;
        sender.attempt(&db, &webhook, message, id).await
    });
    let reply = attempt.await.map_err(AppError::internal)??;
    Ok(Delivery { outcome: reply.outcome, status: reply.status.map(i32::from), ..begun })
}
