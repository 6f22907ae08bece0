use chrono::{DateTime, Utc};
use http::list;
use model::WebhookId;
use model::webhook::{Delivery, EventType, Format, StoredWebhook};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// Where a club's news is posted.
#[derive(Serialize, ToSchema)]
pub struct Webhook {
    pub id: WebhookId,
    pub url: String,
    pub format: Format,
    pub events: Vec<EventType>,
    /// What signs its messages. Only in the answer that made it, and not in a repeat of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub secret: Option<String>,
    /// How many attempts in a row have failed. Tests do not count.
    pub failures: i32,
    /// When the message that failed is tried again. Null if none failed, and during a pause.
    #[schema(required)]
    pub retry_at: Option<DateTime<Utc>>,
    /// Since when nothing is posted, because the receiver kept failing. Null if it is not paused.
    #[schema(required)]
    pub paused_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
}

/// Without the secret.
impl From<StoredWebhook> for Webhook {
    fn from(stored: StoredWebhook) -> Self {
        let StoredWebhook { id, url, format, events, failures, paused_at, created_at, .. } = stored;
        let retry_at = (failures > 0 && paused_at.is_none()).then_some(stored.due_at);
        Self { id, url, format, events, secret: None, failures, retry_at, paused_at, created_at }
    }
}

#[derive(Deserialize, IntoParams)]
pub struct Resuming {
    /// Drops all that has not been delivered, and goes on with what happens next.
    #[serde(default)]
    pub skip_missed: bool,
}

list!(
    /// Webhooks, oldest first.
    WebhookList of Webhook
);
list!(
    /// Attempts, newest first.
    DeliveryList of Delivery
);
