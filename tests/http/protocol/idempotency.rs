use serde_json::{Value, json};

use crate::harness::{Client, Club, Response, spec};

fn post(client: &Client, key: &str, path: &str, body: Value) -> Response {
    client.request("POST", path).header("Idempotency-Key", key).json(&body).send()
}

#[test]
fn every_post_under_a_club_takes_a_key() {
    let posts =
        spec::operations().filter(|(method, path, _)| method == "POST" && path.contains("{club}"));
    let posts: Vec<_> = posts.collect();
    assert!(posts.len() >= 6);
    for (_, path, operation) in posts {
        assert!(operation["parameters"].to_string().contains("Idempotency"), "{path}");
    }
}

#[test]
fn a_repeat_gets_the_firsts_resource_and_writes_nothing() {
    let club = Club::new();
    let twice = |key: &str, path: &str, body: Value, status: u16| {
        let first = post(&club, key, path, body.clone()).expect(status);
        assert_eq!(post(&club, key, path, body).expect(status), first);
        first
    };
    twice("player", "/players", json!({"name": "Ann"}), 201);
    let new =
        json!({"played_on": "2026-03-14", "players": ["Ann", null], "play": {"game": "dark_arts"}});
    let path = Club::path_of(&twice("match", "/matches", new, 201));
    let moves = json!({"game": "dark_arts", "version": 1, "moves": [{"type": "turn", "seat": 0}]});
    twice("moves", &format!("{path}/moves"), moves, 200);
    assert_eq!(twice("undo", &format!("{path}/undo"), json!({"version": 2}), 200)["version"], 3);
    assert_eq!((club.list("/players").len(), club.list("/matches").len()), (1, 1));

    let restore = || {
        club.request("POST", &format!("{path}/restore"))
            .header("Idempotency-Key", "back")
            .send()
            .ok()
    };
    club.delete(&path).ok();
    assert_eq!(restore()["voided"], false);
    club.delete(&path).ok();
    assert_eq!(restore()["voided"], true, "a late repeat must not undo the second void");
}

#[test]
fn a_key_belongs_to_one_request_of_one_token() {
    let club = Club::new();
    post(&club, "k", "/players", json!({"name": "Ann"})).created();
    post(&club, "k", "/players", json!({"name": "Ben"})).refused(422, "idempotency_key_reused");
    post(&club, "k", "/tokens", json!({"name": "Ann", "role": "reader"}))
        .refused(422, "idempotency_key_reused");
    post(&club.member("scorer"), "k", "/players", json!({"name": "Ben"})).created();
    post(&club, &"k".repeat(256), "/players", json!({"name": "Eva"}))
        .refused(400, "malformed_request");
}

#[test]
fn a_failure_leaves_its_key_free() {
    let club = Club::new();
    let new = json!({"played_on": "2026-03-14", "players": ["Ann"], "play": Club::azul(&[1])});
    post(&club, "k", "/matches", new.clone()).refused(422, "unknown_player");
    club.add_player("Ann");
    post(&club, "k", "/matches", new).created();
}

#[test]
fn a_repeated_token_request_comes_back_without_the_secret() {
    let club = Club::new();
    let first = post(&club, "k", "/tokens", json!({"name": "Phone", "role": "scorer"})).created();
    let repeat = post(&club, "k", "/tokens", json!({"role": "scorer", "name": "Phone"})).created();
    assert_eq!(repeat["id"], first["id"]);
    assert!(first["token"].is_string() && repeat.get("token").is_none());
}
