use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use strum::VariantArray;

use super::wire::{DeliveryList, NewWebhook, Resuming, Webhook, WebhookList};
use crate::http::{Body, Id, Idempotency, Owner, Query};
use crate::model::webhook::{Delivery, EventType};
use crate::model::{AppError, AppResult, ClubId, Paging, WebhookId};
use crate::ops::webhooks::{Message, Sender, new_secret};
use crate::store::webhooks::deliveries;
use crate::store::{self, ClubWrite, Db, HangUp, Shares};

/// Add a webhook
///
/// What happens in the club from now on is posted to its URL: at least once, and in order. The
/// `secret` is shown once. A club has at most ten webhooks.
#[utoipa::path(post, path = "/v1/clubs/{club}/webhooks",
    responses((status = 201, description = "The webhook and its secret", body = Webhook)))]
pub async fn create_webhook(
    Owner(caller): Owner,
    db: Db,
    sender: Data<Sender>,
    key: Idempotency,
    Body(new): Body<NewWebhook>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        let made = store::webhooks::get(write.conn(), caller.club_id, id).await?;
        return Ok(HttpResponse::Created().json(Webhook::from(made)));
    }
    let url = sender.reach().check(&new.url).map_err(|why| AppError::invalid_field("/url", why))?;
    let mut events = EventType::VARIANTS.to_vec();
    events.retain(|event| new.events.as_ref().is_none_or(|wanted| wanted.contains(event)));
    let secret = new_secret()?;
    let made =
        store::webhooks::create(&mut write, url.as_str(), &secret, new.format, &events).await?;
    key.keep(&mut write, &made.id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(Webhook { secret: Some(secret), ..made.into() }))
}

/// List webhooks
#[utoipa::path(get, path = "/v1/clubs/{club}/webhooks",
    responses((status = 200, description = "A page of webhooks", body = WebhookList)))]
pub async fn list_webhooks(
    Owner(caller): Owner,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<WebhookList>> {
    let page = store::webhooks::list(&mut *db.connect().await?, caller.club_id, &paging).await?;
    Ok(Json(page.map(Webhook::from).into()))
}

/// Read a webhook
#[utoipa::path(get, path = "/v1/clubs/{club}/webhooks/{id}",
    responses((status = 200, description = "The webhook", body = Webhook)))]
pub async fn get_webhook(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<WebhookId>,
) -> AppResult<Json<Webhook>> {
    Ok(Json(store::webhooks::get(&mut *db.connect().await?, caller.club_id, id).await?.into()))
}

/// Delete a webhook
///
/// An attempt that is under way may still arrive.
#[utoipa::path(delete, path = "/v1/clubs/{club}/webhooks/{id}",
    responses((status = 204, description = "The webhook is gone")))]
pub async fn delete_webhook(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<WebhookId>,
) -> AppResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    store::webhooks::delete(&mut write, id).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

/// A test takes a thread while it waits for its receiver, so a club sends one at a time.
static TESTING: LazyLock<Shares<ClubId>> = LazyLock::new(Shares::one_each);

/// Send a test
///
/// Posts a message of the type `webhook.test` at once, also to a paused webhook, and waits for the
/// reply. It is not tried again, and its failure does not count towards a pause.
#[utoipa::path(post, path = "/v1/clubs/{club}/webhooks/{id}/test",
    responses((status = 200, description = "How the attempt went", body = Delivery)))]
pub async fn test_webhook(
    Owner(caller): Owner,
    db: Db,
    sender: Data<Sender>,
    Id(id): Id<WebhookId>,
    key: Idempotency,
) -> AppResult<Json<Delivery>> {
    let turn = TESTING.take(caller.club_id).await;
    let mut write = ClubWrite::begin(&db, caller).await?;
    let webhook = store::webhooks::get(write.conn(), caller.club_id, id).await?;
    let message = Message::test(&webhook, store::clubs::get(write.conn(), caller.club_id).await?)?;
    let begun = message.pending();
    if let Some(earlier) = key.claim_with(&mut write, &begun.id).await? {
        return deliveries::get(write.conn(), &webhook, earlier).await.map(Json);
    }
    deliveries::begin(write.conn(), &webhook, &begun).await?;
    write.commit().await?;
    // The attempt keeps its turn and is recorded, even if the owner hangs up meanwhile.
    let (db, id) = (db.until(HangUp::default()), begun.id);
    let attempt = actix_web::rt::spawn(async move {
        let _turn = turn;
        sender.into_inner().attempt(&db, &webhook, message, id).await
    });
    let reply = attempt.await.map_err(AppError::internal)??;
    Ok(Json(Delivery { outcome: reply.outcome, status: reply.status.map(i32::from), ..begun }))
}

/// Resume a webhook
///
/// Ends a pause, or the wait after a failure. Delivery goes on with the message that failed.
#[utoipa::path(post, path = "/v1/clubs/{club}/webhooks/{id}/resume",
    responses((status = 200, description = "The webhook", body = Webhook)))]
pub async fn resume_webhook(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<WebhookId>,
    Query(Resuming { skip_missed }): Query<Resuming>,
    key: Idempotency,
) -> AppResult<Json<Webhook>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if key.claim_with(&mut write, &id).await?.is_none() {
        store::webhooks::resume(&mut write, id, skip_missed).await?;
    }
    let resumed = store::webhooks::get(write.conn(), caller.club_id, id).await?;
    write.commit().await?;
    Ok(Json(resumed.into()))
}

/// List a webhook's deliveries
///
/// Its last hundred attempts.
#[utoipa::path(get, path = "/v1/clubs/{club}/webhooks/{id}/deliveries",
    responses((status = 200, description = "A page of attempts", body = DeliveryList)))]
pub async fn list_deliveries(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<WebhookId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<DeliveryList>> {
    let mut conn = db.connect().await?;
    let webhook = store::webhooks::get(&mut conn, caller.club_id, id).await?;
    Ok(Json(deliveries::list(&mut conn, &webhook, &paging).await?.into()))
}
