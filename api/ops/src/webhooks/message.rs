//! What is posted, and its signature.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use chrono::{DateTime, Utc};
use duelbook_messages::Language;
use model::webhook::{Delivery, DeliveryOutcome, EventType, Format, StoredWebhook};
use model::{AppError, AppResult, Club, Cursor, DeliveryId, fields};
use sha2::{Digest, Sha256};
use standardwebhooks::{HEADER_WEBHOOK_ID, HEADER_WEBHOOK_SIGNATURE, HEADER_WEBHOOK_TIMESTAMP};
use uuid::Uuid;

use super::chat;
use super::events::{TestNews, WebhookEvent};

pub struct Message {
    id: String,
    event: String,
    pub(super) body: String,
}

/// 256 random bits, written as Standard Webhooks' libraries take them.
pub fn new_secret() -> AppResult<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(AppError::internal)?;
    Ok(format!("whsec_{}", STANDARD.encode(bytes)))
}

impl Message {
    /// Its id follows from the webhook and the place in the feed, so every attempt has the same.
    pub(super) fn new(
        webhook: &StoredWebhook,
        language: Language,
        place: Cursor,
        kind: &str,
        event: &WebhookEvent,
    ) -> AppResult<Self> {
        let digest = Sha256::new_with_prefix(Uuid::from(webhook.id))
            .chain_update(place.stamp)
            .chain_update(place.seq.to_be_bytes())
            .finalize();
        let line = || language.speak(|| chat::line(event).to_string());
        let body = match webhook.format {
            Format::Standard => serde_json::to_string(event).map_err(AppError::internal)?,
            Format::Discord => chat::for_discord(&line()).to_string(),
            Format::Slack => chat::for_slack(&line()).to_string(),
        };
        let id = format!("msg_{}", URL_SAFE_NO_PAD.encode(&digest[..18]));
        Ok(Self { id, event: kind.to_owned(), body })
    }

    pub fn test(webhook: &StoredWebhook, club: Club) -> AppResult<Self> {
        let language = club.speaks();
        let data = TestNews { club: club.slug, name: club.name };
        let event = WebhookEvent::Test { timestamp: fields::now(), data };
        Self::new(
            webhook,
            language,
            Cursor { seq: 0, stamp: Uuid::new_v4() },
            EventType::TEST,
            &event,
        )
    }

    /// An attempt at this message, about to be made.
    pub fn pending(&self) -> Delivery {
        Delivery {
            id: DeliveryId::generate(),
            message_id: self.id.clone(),
            event: self.event.clone(),
            outcome: DeliveryOutcome::Pending,
            status: None,
            created_at: fields::now(),
        }
    }

    pub(super) fn headers(
        &self,
        secret: &str,
        now: DateTime<Utc>,
    ) -> AppResult<[(&'static str, String); 3]> {
        let signature = standardwebhooks::Webhook::new(secret)
            .and_then(|signer| signer.sign(&self.id, now.timestamp(), self.body.as_bytes()));
        Ok([
            (HEADER_WEBHOOK_ID, self.id.clone()),
            (HEADER_WEBHOOK_TIMESTAMP, now.timestamp().to_string()),
            (HEADER_WEBHOOK_SIGNATURE, signature.map_err(AppError::internal)?),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The test vector of the standard's reference libraries.
    #[test]
    fn the_signature_is_the_standards() -> AppResult<()> {
        let (id, body) = ("msg_p5jXN8AQM9LWM0D4loKWxJek", r#"{"test": 2432232314}"#);
        let message = Message { id: id.into(), event: String::new(), body: body.into() };
        let time = DateTime::from_timestamp(1_614_265_330, 0).expect("a time");
        let headers = message.headers("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", time)?;
        let expected = [
            ("webhook-id", id),
            ("webhook-timestamp", "1614265330"),
            ("webhook-signature", "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="),
        ];
        assert_eq!(headers, expected.map(|(name, value)| (name, value.to_owned())));
        Ok(())
    }
}
