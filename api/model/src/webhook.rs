//! Where a club's news is posted, and how each attempt went.

use chrono::{DateTime, Utc};
use diesel::Queryable;
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};
use utoipa::ToSchema;

use super::{Cause, Change, ChangeAction, ChangeKind, ClubId, DeliveryId, WebhookId, text_column};

/// It has no `Debug`, so that its URL and its secret cannot reach a log.
#[derive(Clone)]
pub struct StoredWebhook {
    pub club_id: ClubId,
    pub id: WebhookId,
    pub url: String,
    pub secret: String,
    pub format: Format,
    pub events: Vec<EventType>,
    pub created_at: DateTime<Utc>,
    /// The entry of the feed up to which all has been delivered.
    pub seq: i64,
    pub failures: i32,
    pub paused_at: Option<DateTime<Utc>>,
    pub due_at: DateTime<Utc>,
}

/// `standard` is JSON for a program, as Standard Webhooks describes it. `discord` and `slack` are a
/// line of text, for the URL of one of their channels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = WebhookFormat)]
#[diesel(sql_type = Text)]
pub enum Format {
    #[default]
    Standard,
    Discord,
    Slack,
}
text_column!(Format);

/// What a webhook can announce.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantArray)]
#[derive(AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[schema(as = WebhookEventType)]
#[diesel(sql_type = Text)]
pub enum EventType {
    #[serde(rename = "result.entered")]
    #[strum(serialize = "result.entered")]
    ResultEntered,
    #[serde(rename = "result.corrected")]
    #[strum(serialize = "result.corrected")]
    ResultCorrected,
    #[serde(rename = "result.voided")]
    #[strum(serialize = "result.voided")]
    ResultVoided,
    #[serde(rename = "season.closed")]
    #[strum(serialize = "season.closed")]
    SeasonClosed,
    #[serde(rename = "round.published")]
    #[strum(serialize = "round.published")]
    RoundPublished,
    #[serde(rename = "tournament.finished")]
    #[strum(serialize = "tournament.finished")]
    TournamentFinished,
    #[serde(rename = "import.finished")]
    #[strum(serialize = "import.finished")]
    ImportFinished,
}
text_column!(EventType);

impl EventType {
    /// The `type` of a test, which is sent only on request.
    pub const TEST: &str = "webhook.test";

    /// What an entry of the feed announces, if anything.
    pub fn of(change: &Change) -> Option<Self> {
        let cause = change.cause?;
        let found = *Self::VARIANTS.iter().find(|event| event.causes().contains(&cause))?;
        let is_news = match found {
            // A running match can be restored too, a season reopened, and a tournament closed.
            Self::ResultEntered => change.action == ChangeAction::Changed,
            Self::ResultVoided => change.kind == ChangeKind::Result,
            Self::SeasonClosed => change.kind == ChangeKind::Season,
            _ => true,
        };
        is_news.then_some(found)
    }

    /// The causes of the entries that may announce this.
    pub fn causes(self) -> &'static [Cause] {
        match self {
            Self::ResultEntered => &[Cause::Entered, Cause::Restored],
            Self::ResultCorrected => &[Cause::Corrected],
            Self::ResultVoided => &[Cause::Voided, Cause::Reopened],
            Self::SeasonClosed => &[Cause::Closed],
            Self::RoundPublished => &[Cause::RoundPublished],
            Self::TournamentFinished => &[Cause::Finished],
            Self::ImportFinished => &[Cause::Imported],
        }
    }
}

/// One attempt to post one message.
#[derive(Debug, Clone, Serialize, ToSchema, Queryable)]
pub struct Delivery {
    pub id: DeliveryId,
    /// The `webhook-id` header, which all attempts at one message share.
    pub message_id: String,
    /// The message's `type`: one of the webhook's events, or `webhook.test`.
    pub event: String,
    pub outcome: DeliveryOutcome,
    /// The HTTP status of the reply. Null if none came.
    #[schema(required)]
    pub status: Option<i32>,
    pub created_at: DateTime<Utc>,
}

/// `delivered`: the reply was 2xx. `rejected`: it had another status; a redirect is not followed.
/// `timed_out`: none came in 15 seconds. `unreachable`: the host is unknown, or the connection or
/// the reply failed. `tls_failed`: as with a certificate that is not trusted. `not_allowed`: the
/// server may not connect to that host or address. `pending`: it is under way, or the server
/// stopped meanwhile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = AttemptOutcome)]
#[diesel(sql_type = Text)]
pub enum DeliveryOutcome {
    Delivered,
    Rejected,
    TimedOut,
    Unreachable,
    TlsFailed,
    NotAllowed,
    Pending,
}
text_column!(DeliveryOutcome);
