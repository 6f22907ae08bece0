use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use super::{Hook, ann_beats_bo, club};
use crate::harness::{Club, Receiver, eventually};

/// "rejected 500", the oldest first.
fn attempts(hook: &Hook) -> Vec<String> {
    let listed = hook.club.list(&format!("{}/deliveries?limit=2", hook.path));
    let told = |it: &Value| format!("{} {}", it["outcome"].as_str().unwrap(), it["status"]);
    listed.iter().rev().map(told).collect()
}

#[test]
fn the_secret_is_shown_once_and_nothing_of_a_webhook_is_exported() {
    let (club, receiver) = (club(), Receiver::new());
    let add = || {
        let request = club.request("POST", "/webhooks").header("Idempotency-Key", "once");
        request.json(&json!({"url": receiver.url()})).send().created()
    };
    let mut made = add();
    let secret = made.as_object_mut().unwrap().shift_remove("secret").unwrap();
    assert_eq!(
        (&made["format"], made["events"].as_array().unwrap().len()),
        (&json!("standard"), 7)
    );
    assert_eq!((add(), club.list("/webhooks")), (made.clone(), vec![made]));
    for path in ["/export", "/changes"] {
        let text = club.get(path).text();
        assert!(!text.contains(secret.as_str().unwrap()) && !text.contains(&receiver.path));
    }
}

#[test]
fn what_cannot_be_a_webhook_is_refused_and_a_club_has_ten() {
    let (club, url) = (Club::new(), Receiver::new().url());
    for (body, pointer) in [
        (json!({"url": url.replace("http://", "")}), "/url"),
        (json!({"url": url.replace("http", "ftp")}), "/url"),
        (json!({"url": url.clone() + &"a".repeat(2000)}), "/url"),
        (json!({"url": url, "format": "irc"}), "/format"),
        (json!({"url": url, "events": []}), "/events"),
        (json!({"url": url, "events": ["result.eaten"]}), "/events/0"),
    ] {
        assert_eq!(club.post("/webhooks", body).refused(422, "invalid_field")["pointer"], pointer);
    }
    for _ in 0..10 {
        club.post("/webhooks", json!({"url": url})).created();
    }
    club.post("/webhooks", json!({"url": url})).refused(422, "invalid_field");
    assert_eq!(club.list("/webhooks?limit=4").len(), 10);
}

#[test]
fn a_test_says_how_it_went_follows_no_redirect_and_reads_no_endless_reply() {
    let (hook, elsewhere) = (Hook::new(&Club::new(), json!({})), Receiver::new());
    let moved = format!("307 Moved\r\nLocation: {}", elsewhere.url());
    let wordy = format!("200 OK\r\nX-Long: {}", "a".repeat(40_000));
    hook.receiver.will_reply(&["200 OK", "410 Gone", &moved, &wordy]);
    let outcomes = [(); 4].map(|()| hook.act("test")["outcome"].clone());
    assert_eq!(outcomes, ["delivered", "rejected", "rejected", "unreachable"]);
    assert_eq!(
        attempts(&hook),
        ["delivered 200", "rejected 410", "rejected 307", "unreachable null"]
    );
    assert_eq!(
        (hook.bodies(4)[0]["type"].as_str(), elsewhere.posts().len()),
        (Some("webhook.test"), 0)
    );
    assert_eq!(hook.club.get(&hook.path).ok()["failures"], 0);

    let keyed = || {
        let request = hook.club.request("POST", &format!("{}/test", hook.path));
        request.header("Idempotency-Key", "once").send().ok()
    };
    assert_eq!((keyed(), hook.receiver.posts().len()), (keyed(), 5));
}

#[test]
fn a_message_that_fails_is_repeated_before_the_next_and_retry_after_is_heeded() {
    let club = club();
    let hook = Hook::new(&club, json!({}));
    hook.receiver.will_reply(&["500 Oops", "429 Slow\r\nRetry-After: 7200"]);
    let matches = [(); 2].map(|()| ann_beats_bo(&club)["id"].clone());
    let waiting = eventually("it has failed twice", || {
        Some(club.get(&hook.path).ok()).filter(|webhook| webhook["failures"] == 2)
    });
    let retry_at: DateTime<Utc> = waiting["retry_at"].as_str().unwrap().parse().unwrap();
    assert_eq!((retry_at - Utc::now()).num_hours(), 1);

    hook.act("resume");
    let posts = hook.receiver.wait_for(4);
    let told = Vec::from_iter(posts.iter().map(|post| post.json()["data"]["id"].clone()));
    assert_eq!(told, [0, 0, 0, 1].map(|index| matches[index].clone()));
    assert_eq!(
        Vec::from_iter(posts.iter().map(|post| post.id() == posts[0].id())),
        [true, true, true, false]
    );
    assert_eq!(attempts(&hook)[..3], ["rejected 500", "rejected 429", "delivered 204"]);
}

#[test]
fn a_paused_webhook_can_go_on_without_what_it_missed_and_a_deleted_one_gets_nothing() {
    let club = club();
    let (hook, deleted) = (Hook::new(&club, json!({})), Hook::new(&club, json!({})));
    club.delete(&deleted.path).expect(204);
    let missed = hook.pause();
    ann_beats_bo(&club);
    assert_eq!(hook.act("resume?skip_missed=true")["paused_at"], Value::Null);
    let next = ann_beats_bo(&club);
    let told = Vec::from_iter(hook.bodies(2).iter().map(|body| body["data"]["id"].clone()));
    assert_eq!(told, [missed["id"].clone(), next["id"].clone()]);
    assert!(deleted.receiver.posts().is_empty());
    club.get(&deleted.path).refused(404, "not_found");
}

#[test]
fn only_the_last_hundred_attempts_are_kept() {
    let hook = Hook::new(&Club::new(), json!({}));
    let made = Vec::from_iter((0..102).map(|_| hook.act("test")));
    let kept = hook.club.list(&format!("{}/deliveries", hook.path));
    assert!(kept.iter().eq(made[2..].iter().rev()));
}
