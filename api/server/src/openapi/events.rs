//! What the server sends unasked: the events of a stream, and webhooks' messages.

use model::Change;
use ops::webhooks::WebhookEvent;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;
use v1::feed::{MatchEvent, ReadyEvent};

use super::schemas::{self, Schemas, reference};

pub(super) fn declare(all: &mut Schemas) {
    fn declare<T: ToSchema>(all: &mut Schemas) {
        let mut found = vec![(T::name().into(), T::schema())];
        T::schemas(&mut found);
        schemas::collect(all, &found);
    }
    declare::<ReadyEvent>(all);
    declare::<MatchEvent>(all);
    declare::<WebhookEvent>(all);
}

/// OpenAPI 3.1 has no words for a stream's events, so `x-events` names the schema of each one's data.
pub(super) fn add_to_stream(paths: &mut Value) {
    let events =
        [("ready", ReadyEvent::name()), ("match", MatchEvent::name()), ("change", Change::name())];
    let events: Map<_, _> =
        events.iter().map(|(name, data)| ((*name).into(), reference(data))).collect();
    paths["/v1/clubs/{club}/events"]["get"]["responses"]["200"]["x-events"] = events.into();
}

/// Not the tag of the routes for webhooks, whose generated class this one's would overwrite.
const RECEIVERS: &str = "receivers";

pub(super) fn tag() -> Value {
    json!({"name": RECEIVERS, "description": "What an app serves, to be told of a club's news."})
}

/// The spec's `webhooks`.
pub(super) fn webhooks() -> Value {
    let header = |name: &str, about: &str| {
        let schema = json!({"type": "string"});
        json!({"name": name, "in": "header", "required": true, "description": about, "schema": schema})
    };
    let body = json!({"application/json": {"schema": reference(&WebhookEvent::name())}});
    json!({"news": {"post": {
        "operationId": "receive_news",
        "tags": [RECEIVERS],
        "summary": "Receive a club's news",
        "description": "What Duelbook posts to a webhook of the format `standard`. Check the \
            signature with a library of Standard Webhooks, and the webhook's secret.",
        "security": [],
        "parameters": [
            header("webhook-id", "The same for every attempt at one message."),
            header("webhook-timestamp", "The time of this attempt, in seconds since 1970."),
            header("webhook-signature", "`v1,` and the HMAC-SHA256 in Base64."),
        ],
        "requestBody": {"required": true, "content": body},
        "responses": {
            "2XX": {"description": "The message is delivered."},
            "410": {"description": "The webhook is paused at once."},
            "default": {"description": "It is tried again later, and not before any `Retry-After`."},
        },
    }}})
}
