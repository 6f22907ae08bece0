//! Posting as Discord's and Slack's documentation asks, to a mock that answers as it describes.

use std::time::Duration;

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use super::{Hook, ann_beats_bo, at, club};
use crate::harness::{Club, Receiver, eventually};

/// The statuses of a webhook's attempts, the oldest first, once so many have ended.
fn statuses(hook: &Hook, count: usize) -> Vec<u64> {
    eventually("the attempts end", || {
        let attempts = hook.club.list(&format!("{}/deliveries", hook.path));
        let ended = Vec::from_iter(attempts.iter().rev().filter_map(|it| it["status"].as_u64()));
        (ended.len() >= count).then_some(ended)
    })
}

fn send_test(club: &Club, new: Value) {
    let made = club.post("/webhooks", new).created();
    let test = club.request("POST", &at("webhooks", &made, "/test")).send().ok();
    assert_eq!(test["outcome"], "delivered");
}

#[test]
fn discord_is_asked_at_v10_and_waited_for_however_its_url_was_pasted() {
    let club = Club::new();
    let pasted = [
        ("/api", "", "wait=true"),
        ("/api/v6", "?wait=false", "wait=true"),
        ("/api/v10", "?thread_id=7", "thread_id=7&wait=true"),
    ];
    for (root, query, asked) in pasted {
        let receiver = Receiver { path: format!("/api/v10/webhooks/1{}", Receiver::new().path) };
        let url = receiver.url().replace("/api/v10", root) + query;
        send_test(&club, json!({"url": url, "format": "discord"}));
        assert_eq!(receiver.posts()[0].query, asked);
    }
    let app = Receiver { path: format!("/api/webhooks/1{}", Receiver::new().path) };
    send_test(&club, json!({"url": app.url() + "?a=b%20c"}));
    assert_eq!(app.posts()[0].query, "a=b%20c");
}

#[test]
fn discord_gets_no_post_until_its_limit_is_reset_and_slack_one_a_second() {
    let club = club();
    let [discord, slack] = ["discord", "slack"].map(|it| Hook::new(&club, json!({"format": it})));
    let left = |posts, seconds| {
        format!("200 OK\r\nX-RateLimit-Remaining: {posts}\r\nX-RateLimit-Reset-After: {seconds}")
    };
    // A rest after any but the fifth would outlast the test.
    let replies = [4, 3, 2, 1].map(|posts| left(posts, 3600.0)).into_iter().chain([left(0, 1.5)]);
    replies.for_each(|reply| discord.receiver.will_reply(&[&reply]));
    (0..6).for_each(|_| drop(ann_beats_bo(&club)));

    let posts = discord.receiver.wait_for(6);
    assert!(posts[5].came_at - posts[4].came_at >= Duration::from_millis(1500));
    assert_eq!(club.get(&discord.path).ok()["failures"], 0);
    let posts = slack.receiver.wait_for(3);
    assert!(posts.windows(2).all(|two| two[1].came_at - two[0].came_at >= Duration::from_secs(1)));
}

#[test]
fn a_message_that_a_chat_refuses_is_recorded_and_holds_back_no_other() {
    for format in ["discord", "slack"] {
        let club = club();
        let hook = Hook::new(&club, json!({"format": format}));
        hook.receiver.will_reply(&["400 Bad Request", "200 OK", "429 Slow\r\nRetry-After: 7200"]);
        (0..3).for_each(|_| drop(ann_beats_bo(&club)));
        assert_eq!(statuses(&hook, 3), [400, 200, 429]);
        let posts = hook.receiver.posts();
        assert_ne!(posts[0].id(), posts[1].id());
        let retry_at: DateTime<Utc> = eventually("it waits as it was asked", || {
            club.get(&hook.path).ok()["retry_at"].as_str()?.parse().ok()
        });
        assert_eq!((retry_at - Utc::now()).num_hours(), 1);
    }
}

#[test]
fn a_chat_that_no_longer_knows_the_webhook_is_called_once() {
    let club = club();
    let ends = [("discord", 404), ("discord", 401), ("slack", 403), ("slack", 404), ("slack", 410)];
    let hooks = ends.map(|(format, status)| {
        let hook = Hook::new(&club, json!({"format": format}));
        hook.receiver.will_reply(&[&format!("{status} No")]);
        hook
    });
    (0..2).for_each(|_| drop(ann_beats_bo(&club)));
    for hook in hooks {
        eventually("it is paused", || club.get(&hook.path).ok()["paused_at"].as_str().map(drop));
        assert_eq!(hook.receiver.posts().len(), 1);
    }
}

#[test]
fn a_password_in_the_url_arrives_as_it_was_meant() {
    let club = Club::new();
    // The first is the example of RFC 7617. The second is `bot:p@ss/ü+`.
    let logins = [
        ("Aladdin:open%20sesame@", Some("Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==")),
        ("bot:p%40ss%2Fü+@", Some("Basic Ym90OnBAc3Mvw7wr")),
        ("", None),
    ];
    for (login, expected) in logins {
        let receiver = Receiver::new();
        send_test(&club, json!({"url": receiver.url().replace("//", &format!("//{login}"))}));
        let headers = &receiver.posts()[0].headers;
        assert_eq!(headers.get("authorization").map(|it| it.to_str().unwrap()), expected);
    }
}
