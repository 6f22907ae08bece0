//! Each limit of the contract: the most that is allowed passes, and one more is refused.

use serde_json::{Value, json};

use crate::harness::{Club, Response, TestApp};
use crate::load::{duel, idle_turn, result};
use crate::wire::Wire;

fn club() -> Club {
    Club::new().with_players(&["Ann", "Ben"])
}

#[track_caller]
fn assert_limit(most: usize, pointer: &str, send: impl Fn(usize) -> Response) {
    send(most).created();
    let problem = send(most + 1).refused(422, "invalid_field");
    assert!(problem["pointer"].as_str().unwrap().starts_with(pointer), "{problem}");
    assert!(problem["detail"].as_str().unwrap().contains(&most.to_string()), "{problem}");
}

#[test]
fn a_json_body_has_one_mebibyte() {
    let send = |size: usize| {
        let mut body = br#"{"game": "dark_arts"}"#.to_vec();
        body.resize(size, b' ');
        let request = TestApp::shared().anonymous().request("POST", "/v1/score");
        request.header("Content-Type", "application/json").body(body).send()
    };
    send(1 << 20).ok();
    let framing = format!("Content-Length: {}", (1 << 20) + 1);
    Wire::post(&TestApp::shared().anonymous(), "/v1/score", &framing).refused(413, "too_large");
}

#[test]
fn a_name_has_200_characters_however_many_bytes() {
    let club = club();
    let name = |length| "🦉".repeat(length);
    assert_limit(200, "/name", |length| club.post("/players", json!({"name": name(length)})));
    assert_limit(200, "/name", |length| {
        club.post("/tokens", json!({"name": name(length), "role": "reader"}))
    });
    assert_limit(200, "/name", |length| {
        TestApp::shared()
            .admin()
            .post("/v1/clubs", json!({"slug": "longest-name", "name": name(length)}))
    });
}

#[test]
fn notes_have_10000_characters() {
    let club = club();
    assert_limit(10_000, "/notes", |length| {
        let mut new = result();
        new["notes"] = "🦉".repeat(length).into();
        club.post("/matches", new)
    });
}

#[test]
fn a_match_has_64_seats() {
    let club = club();
    let enter = |seats: usize| {
        let (guests, play) = (vec![Value::Null; seats], Club::azul(&vec![1; seats]));
        club.post("/matches", json!({"played_on": "2026-03-14", "players": guests, "play": play}))
    };
    enter(64).created();
    enter(65).refused(422, "invalid_field");
}

#[test]
fn a_match_has_5000_moves_however_they_are_sent() {
    let club = club();
    let path = duel(&club);
    let add = |range: std::ops::Range<usize>| {
        let moves: Vec<Value> = range.map(idle_turn).collect();
        club.post(&format!("{path}/moves"), json!({"game": "dark_arts", "moves": moves}))
    };
    add(0..5001).refused(422, "invalid_field");
    add(0..4999).ok();
    assert!(add(4999..5001).expect(422)["detail"].as_str().unwrap().contains("000"));
    assert_eq!(add(4999..5000).ok()["move_count"], 5000);
    add(5000..5001).expect(422);
    assert_eq!(club.get(&path).ok()["move_count"], 5000);
}

#[test]
fn a_page_has_50_items_or_at_most_500() {
    let club = club();
    let moves: Vec<Value> = (0..501).map(idle_turn).collect();
    let long =
        club.record("2026-03-14", &["Ann", "Ben"], json!({"game": "dark_arts", "moves": moves}));
    let page = |query: &str| club.get(&format!("{}/moves{query}", Club::path_of(&long)));
    assert_eq!(page("").ok()["items"].as_array().unwrap().len(), 50);
    assert_eq!(page("?limit=500").ok()["items"].as_array().unwrap().len(), 500);
    page("?limit=501").refused(400, "malformed_request");
}
