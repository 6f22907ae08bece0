use serde_json::{Value, json};

use crate::harness::{Client, Club, Receiver, Response, spec};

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

#[test]
fn a_repeat_answers_with_the_title_that_its_own_has_been_merged_into() {
    let club = Club::new();
    let add =
        |name: &str| post(&club, name, "/titles", json!({"name": name})).created()["id"].take();
    let merge = |from: &Value, into: &Value| {
        let from = from.as_str().unwrap();
        post(&club, from, &format!("/titles/{from}/merge"), json!({"into": into})).ok()["id"].take()
    };
    let [catan, settlers, siedler] = ["Catan", "Settlers", "Siedler"].map(add);
    merge(&siedler, &settlers);
    assert_eq!([add("Siedler"), add("Catan")], [settlers.clone(), catan.clone()]);
    merge(&settlers, &catan);
    assert_eq!(
        [add("Siedler"), add("Settlers"), merge(&siedler, &settlers)],
        [(); 3].map(|()| catan.clone())
    );
    assert_eq!(club.list("/titles").len(), 1);
}

#[test]
fn a_repeat_whose_resource_is_deleted_says_so_and_does_not_make_it_again() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let season = json!({"name": "Spring", "from": "2026-03-01", "to": "2026-05-31"});
    let cup =
        json!({"name": "Cup", "game": "other", "format": "swiss", "entrants": ["Ann", "Ben"]});
    let below = |list: &str, new: &Value, below: &str| {
        format!("{list}/{}/{below}", club.post(list, new.clone()).created()["id"].as_str().unwrap())
    };
    for (list, new) in [
        ("/players", json!({"name": "Cleo"})),
        ("/titles", json!({"name": "Azul"})),
        ("/rulesets", json!({"game": "dark_arts", "name": "Ours", "rules": {}})),
        ("/webhooks", json!({"url": Receiver::new().url()})),
        (
            &below("/seasons", &season, "adjustments"),
            json!({"player": "Ann", "points": 1, "reason": "Cake"}),
        ),
        (&below("/tournaments", &cup, "rounds"), json!({})),
        ("/seasons", season.clone()),
        ("/tournaments", cup.clone()),
    ] {
        let before = club.list(list);
        let made = post(&club, list, list, new.clone()).created();
        club.delete(&format!("{list}/{}", made["id"].as_str().unwrap_or("1"))).expect(204);
        let problem = post(&club, list, list, new).refused(404, "not_found");
        assert!(
            problem["detail"].as_str().unwrap().contains("succeeded the first time"),
            "{problem}"
        );
        assert_eq!(club.list(list), before);
    }
    let never = format!("/tournaments/{}/rounds", uuid::Uuid::nil());
    assert!(!post(&club, "new", &never, json!({})).text().contains("succeeded"));
}

#[test]
fn a_repeat_that_made_many_things_answers_with_those_that_are_left() {
    let club = Club::new();
    let add = || {
        post(&club, "k", "/players/batch", json!({"names": ["Ann", "Ben"]})).created()["items"]
            .take()
    };
    let players = add();
    club.delete(&format!("/players/{}", players[0]["id"].as_str().unwrap())).expect(204);
    assert_eq!(add(), json!([players[1]]));

    let sheet = "date,game,winner,loser\n2026-03-14,Azul,Cleo,Ben\n";
    let import =
        || club.request("POST", "/imports").header("Idempotency-Key", "i").body(sheet).send().ok();
    let id = import()["id"].take();
    club.request("POST", &format!("/imports/{}/undo", id.as_str().unwrap())).send().ok();
    assert_eq!((&import()["id"], club.list("/matches").len()), (&id, 0));
}
