use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use http::{Body, Id, Idempotency, Owner, Query};
use model::webhook::Delivery;
use model::{AppResult, Paging, WebhookId};
use ops::webhooks::{NewWebhook, Sender};
use store::Db;
use store::Writer;
use store::webhooks::deliveries;

use super::wire::{DeliveryList, Resuming, Webhook, WebhookList};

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
    let (made, secret) = ops::webhooks::create(key.writer(&db, caller), &sender, new).await?;
    Ok(HttpResponse::Created().json(Webhook { secret, ..made.into() }))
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
    ops::webhooks::delete(Writer::new(&db, caller), id).await?;
    Ok(HttpResponse::NoContent().finish())
}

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
    ops::webhooks::test(key.writer(&db, caller), sender.into_inner(), id).await.map(Json)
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
    Ok(Json(ops::webhooks::resume(key.writer(&db, caller), id, skip_missed).await?.into()))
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
