//! One attempt to post one message.

use std::io::ErrorKind;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use chrono::{DateTime, Utc};
use model::webhook::{DeliveryOutcome, StoredWebhook};
use model::{AppError, AppResult, DeliveryId};
use store::Db;
use tokio::task::spawn_blocking;
use ureq::Agent;
use ureq::config::Config;
use ureq::http::{Uri, header};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};

use super::{Message, Reach, receivers};

/// For all of an attempt, from looking the name up to the end of the reply's headers.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(15);
/// Only a reply's status and headers are read.
const MOST_REPLY_BYTES: usize = 16 << 10;

/// One for the whole process.
pub struct Sender {
    reach: Reach,
    /// Made at the first delivery, since most servers never need the system's certificates.
    agent: OnceLock<Agent>,
}

/// How an attempt ended.
pub struct Reply {
    pub outcome: DeliveryOutcome,
    pub status: Option<u16>,
    pub retry_after: Option<Duration>,
    /// How long until Discord takes another post, if this was the last that it allows for now.
    pub exhausted_for: Option<Duration>,
}

impl Sender {
    pub fn new(reach: Reach) -> Self {
        Self { reach, agent: OnceLock::new() }
    }

    pub fn reach(&self) -> &Reach {
        &self.reach
    }

    /// Makes an attempt that the caller has stored as begun, and stores how it ended.
    pub async fn attempt(
        self: Arc<Self>,
        db: &Db,
        webhook: &StoredWebhook,
        message: Message,
        begun: DeliveryId,
    ) -> AppResult<Reply> {
        let to = webhook.clone();
        let reply = spawn_blocking(move || self.post(&to, &message));
        let reply = reply.await.map_err(AppError::internal)??;
        let (conn, status) = (&mut *db.connect().await?, reply.status.map(i32::from));
        store::webhooks::deliveries::finish(conn, webhook, begun, reply.outcome, status).await?;
        Ok(reply)
    }

    fn post(&self, webhook: &StoredWebhook, message: &Message) -> AppResult<Reply> {
        let unanswered =
            |outcome| Ok(Reply { outcome, status: None, retry_after: None, exhausted_for: None });
        // The operator may have narrowed the reach since the webhook was made.
        let Ok(url) = self.reach.check(&webhook.url) else {
            return unanswered(DeliveryOutcome::NotAllowed);
        };
        let (url, authorization) = receivers::target(webhook.format, url);
        let agent = self.agent.get_or_init(|| agent(self.reach.clone()));
        let mut request = agent.post(url.as_str()).content_type("application/json");
        if let Some(authorization) = authorization {
            request = request.header(header::AUTHORIZATION, authorization);
        }
        for (name, value) in message.headers(&webhook.secret, Utc::now())? {
            request = request.header(name, value);
        }
        // The error may hold the URL, so only its kind is kept.
        let response = match request.send(&message.body) {
            Ok(response) => response,
            Err(error) => return unanswered(outcome_of(&error)),
        };
        let field = |name| response.headers().get(name)?.to_str().ok();
        let wait = |name| wait_of(field(name)?, Utc::now());
        let is_exhausted = field("x-ratelimit-remaining") == Some("0");
        Ok(Reply {
            outcome: match response.status().is_success() {
                true => DeliveryOutcome::Delivered,
                false => DeliveryOutcome::Rejected,
            },
            status: Some(response.status().as_u16()),
            retry_after: wait("retry-after"),
            exhausted_for: wait("x-ratelimit-reset-after").filter(|_| is_exhausted),
        })
    }
}

fn agent(reach: Reach) -> Agent {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots: Vec<_> = roots.iter().map(|der| Certificate::from_der(der).to_owned()).collect();
    #[allow(deprecated, reason = "ring is not post-quantum, but builds with only a C compiler")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::new_with_certs(&roots))
        .unversioned_rustls_crypto_provider(provider);
    let config = Config::builder()
        .tls_config(tls.build())
        // A proxy would look the name up itself, out of the guard's sight.
        .proxy(None)
        .max_redirects(0)
        .max_idle_connections(0)
        .http_status_as_error(false)
        .timeout_global(Some(TIME_LIMIT))
        .max_response_header_size(MOST_REPLY_BYTES)
        .user_agent(concat!("Duelbook/", env!("CARGO_PKG_VERSION")));
    Agent::with_parts(config.build(), DefaultConnector::new(), Guard(reach))
}

/// Drops the addresses that are out of reach. The connection goes to one of the very addresses
/// that were checked, so a name that changes its answer gains nothing.
#[derive(Debug)]
struct Guard(Reach);

#[derive(Debug, thiserror::Error)]
#[error("the host has no address within reach")]
struct OutOfReach;

impl Resolver for Guard {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        let mut allowed = self.empty();
        found.iter().filter(|it| self.0.allows(it.ip())).for_each(|it| allowed.push(*it));
        if allowed.is_empty() { Err(ureq::Error::Other(Box::new(OutOfReach))) } else { Ok(allowed) }
    }
}

fn outcome_of(error: &ureq::Error) -> DeliveryOutcome {
    match error {
        ureq::Error::Other(cause) if cause.is::<OutOfReach>() => DeliveryOutcome::NotAllowed,
        ureq::Error::Timeout(_) => DeliveryOutcome::TimedOut,
        ureq::Error::Tls(_) | ureq::Error::Rustls(_) => DeliveryOutcome::TlsFailed,
        // This is how rustls reports a failed handshake.
        ureq::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => {
            DeliveryOutcome::TlsFailed
        }
        _ => DeliveryOutcome::Unreachable,
    }
}

/// A `Retry-After` is a date, or seconds, which Discord gives with decimals.
fn wait_of(retry_after: &str, now: DateTime<Utc>) -> Option<Duration> {
    match retry_after.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => (DateTime::parse_from_rfc2822(retry_after).ok()?.to_utc() - now).to_std().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let now = "2026-03-14T19:30:00Z".parse().expect("a time");
        let millis = |text| wait_of(text, now).map(|wait| wait.as_millis());
        let understood = ["120", "0.5", "Sat, 14 Mar 2026 19:31:00 GMT"].map(millis);
        assert_eq!(understood, [Some(120_000), Some(500), Some(60_000)]);
        assert_eq!(["-1", "NaN", "soon", "Sat, 14 Mar 2026 19:00:00 GMT"].map(millis), [None; 4]);
    }
}
