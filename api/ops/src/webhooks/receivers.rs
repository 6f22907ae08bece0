//! How each kind of receiver wants to be posted to, and what its replies ask for.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use model::webhook::{DeliveryOutcome, Format};
use percent_encoding::percent_decode_str;
use url::Url;

use super::sender::Reply;

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
/// Seconds to wait after each failure in a row, three days in all. The failure after the last
/// pauses the webhook.
const BACK_OFF: [u64; 12] =
    [1, 5, 30, 120, 600, HOUR / 2, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, DAY];
/// The most by which a wait is made longer, so that webhooks which failed together do not come back together.
const JITTER: f64 = 0.2;
const LONGEST_ASKED_WAIT: Duration = Duration::from_secs(DAY);
/// Slack takes a message a second, and does not promise to show those of a burst.
const SLACKS_PACE: Duration = Duration::from_secs(1);

/// The URL to post to, and the `Authorization` header if the stored URL has a user or a password.
pub(super) fn target(format: Format, mut url: Url) -> (Url, Option<String>) {
    let login = format!("{}:{}", url.username(), url.password().unwrap_or_default());
    let authorization = (login != ":")
        .then(|| format!("Basic {}", STANDARD.encode(Vec::from_iter(percent_decode_str(&login)))));
    // These fail only for a URL with no host.
    let _ = (url.set_password(None), url.set_username(""));
    if format == Format::Discord {
        // With no version, Discord answers as v6, whose `Retry-After` is in milliseconds.
        if let Some(("/api", webhook)) = url.path().split_once("/webhooks/").map(unversioned) {
            url.set_path(&format!("/api/v10/webhooks/{webhook}"));
        }
        // Without `wait`, Discord answers 204 also for a message that it has not saved.
        let others =
            Vec::from_iter(url.query_pairs().into_owned().filter(|(name, _)| name != "wait"));
        url.query_pairs_mut().clear().extend_pairs(others).append_pair("wait", "true");
    }
    (url, authorization)
}

fn unversioned<'p>((root, rest): (&'p str, &'p str)) -> (&'p str, &'p str) {
    let versioned = root.rsplit_once("/v").filter(|(_, number)| number.parse::<u8>().is_ok());
    (versioned.map_or(root, |(root, _)| root), rest)
}

/// What follows an attempt.
#[derive(Debug, PartialEq)]
pub(super) enum Sequel {
    /// The message is done with. The next may go after this time.
    Next(Duration),
    Again(Duration),
    Pause,
}

/// `chance` is a random number from 0 to 1.
pub(super) fn sequel(
    format: Format,
    reply: &Reply,
    earlier_failures: usize,
    chance: f64,
) -> Sequel {
    let is_chat = format != Format::Standard;
    let heeded = |asked: Option<Duration>| asked.unwrap_or_default().min(LONGEST_ASKED_WAIT);
    let next = Sequel::Next(match format {
        Format::Standard => Duration::ZERO,
        Format::Discord => heeded(reply.exhausted_for),
        Format::Slack => SLACKS_PACE,
    });
    match (reply.outcome, reply.status) {
        (DeliveryOutcome::Delivered, _) => next,
        // A chat refuses this one message, as its moderation may, and would refuse it again.
        (_, Some(400 | 413)) if is_chat => next,
        // The chat's webhook is deleted or forbidden. Discord bans an address that goes on calling.
        (_, Some(401 | 403 | 404)) if is_chat => Sequel::Pause,
        (_, Some(410)) => Sequel::Pause,
        _ => BACK_OFF.get(earlier_failures).map_or(Sequel::Pause, |&seconds| {
            let back_off = Duration::from_secs(seconds).mul_f64(1.0 + JITTER * chance);
            Sequel::Again(back_off.max(heeded(reply.retry_after)))
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_grows_over_days_varies_heeds_the_receiver_and_ends_in_a_pause() {
        let wait = |status, asked: Option<u64>, failures, chance| {
            let (outcome, retry_after) =
                (DeliveryOutcome::Rejected, asked.map(Duration::from_secs));
            let reply = Reply { outcome, status: Some(status), retry_after, exhausted_for: None };
            match sequel(Format::Standard, &reply, failures, chance) {
                Sequel::Again(wait) => Some(wait.as_secs_f64().round() as u64),
                Sequel::Pause => None,
                Sequel::Next(_) => panic!("an app misses no message"),
            }
        };
        let waits = Vec::from_iter((0..).map_while(|failures| wait(500, None, failures, 0.0)));
        assert_eq!((&waits[..2], waits.iter().sum::<u64>() / 3600), (&[1, 5][..], 70));
        assert_eq!([0.0, 0.5, 1.0].map(|it| wait(400, None, 4, it)), [600, 660, 720].map(Some));
        assert_eq!([0, 4].map(|n| wait(429, Some(90), n, 0.0)), [Some(90), Some(600)]);
        assert_eq!(wait(503, Some(u64::MAX), 0, 0.0), Some(86_400));
        assert_eq!([404, 410].map(|status| wait(status, None, 0, 0.0)), [Some(1), None]);
    }
}
