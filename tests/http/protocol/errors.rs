//! Every failure is a problem with its code, and a bad field is pointed at.

use serde_json::{Value, json};

use crate::harness::{Client, Club, TestApp};

fn anyone() -> Client {
    TestApp::shared().anonymous()
}

fn stupefy(moves: Value) -> Value {
    let houses = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"];
    json!({"game": "stupefy", "setup": {"houses": houses}, "moves": moves})
}

#[test]
fn the_frameworks_own_failures_are_problems_too() {
    anyone().get("/v1/nothing").refused(404, "not_found");
    anyone().get("/v1/games/quidditch").refused(404, "not_found");
    Club::new().get("/matches/not-an-id").refused(404, "not_found");
    let wrong_method = anyone().delete("/v1/score");
    wrong_method.refused(405, "method_not_allowed");
    assert_eq!(wrong_method.header("allow"), Some("POST"));

    let post = |media_type, body| {
        anyone().request("POST", "/v1/score").header("Content-Type", media_type).body(body).send()
    };
    post("application/json", "{\"game\":").refused(400, "malformed_request");
    post("application/json", "").refused(400, "malformed_request");
    post("text/plain", "{}").refused(415, "unsupported_media_type");
    post("application/json; charset=utf-8", "{\"game\": \"magistrar\"}").ok();
}

#[test]
fn a_bad_field_is_pointed_at_even_inside_a_union() {
    let spells = json!([{"spell": "protego"}, {"spell": "avada"}]);
    let cases = [
        ("", json!(["stupefy"])),
        ("/game", json!({})),
        ("/game", json!({"game": "quidditch"})),
        ("/colour", json!({"game": "magistrar", "colour": "red"})),
        ("/title", json!({"game": "magistrar", "title": "Azul"})),
        ("/title", json!({"game": "other", "placings": []})),
        ("/title", json!({"game": "other", "title": "A\u{0}", "placings": []})),
        ("/rules/wins", json!({"game": "other", "title": "Azul"})),
        ("/moves/0/type", json!({"game": "other", "title": "Azul", "moves": [{"type": "pass"}]})),
        ("/placings", json!({"game": "magistrar", "moves": [], "placings": []})),
        (
            "/setup/houses/1",
            json!({"game": "stupefy", "setup": {"houses": ["slytherin", "durmstrang"]}}),
        ),
        (
            "/rules/potion_master_points",
            json!({"game": "stupefy", "rules": {"potion_master_points": 1e30}}),
        ),
        ("/rules/a~1b", json!({"game": "stupefy", "rules": {"a/b": 1}})),
        ("/moves/0", stupefy(json!([["take", 0, "potion"]]))),
        ("/moves/0/type", stupefy(json!([{"type": "fly"}]))),
        ("/moves/0/reward", stupefy(json!([{"type": "take", "seat": 0}]))),
        ("/moves/0/seat", stupefy(json!([{"type": "take", "seat": 0.5, "reward": "potion"}]))),
        ("/moves/0/spells/1/spell", stupefy(json!([{"type": "cast", "spells": spells}]))),
    ];
    let club = Club::new();
    for (pointer, play) in cases {
        let problem = anyone().post("/v1/score", play.clone()).refused(422, "invalid_field");
        assert_eq!(problem["pointer"], pointer, "{problem}");
        let new = json!({"played_on": "2026-03-14", "players": [], "play": play});
        let problem = club.post("/matches", new).refused(422, "invalid_field");
        assert_eq!(problem["pointer"], format!("/play{pointer}"), "{problem}");
    }
}

#[test]
fn a_whole_number_may_be_written_with_decimals() {
    let play = json!({"game": "dark_arts", "sheet": {"round_winners": [1.0, 1.0, 1.0]}});
    assert_eq!(anyone().post("/v1/score", play).ok()["outcome"]["sides"][0]["seats"], json!([1]));
}

#[test]
fn impossible_dates_and_times_are_refused() {
    let club = Club::new();
    for (field, value) in [
        ("played_on", "2026-02-30"),
        ("played_on", "14.03.2026"),
        ("played_at", "2026-03-14 19:00"),
        ("played_at", "9999-12-31T23:59:59-12:00"),
    ] {
        let mut new =
            json!({"played_on": "2026-03-14", "players": [null], "play": Club::azul(&[1])});
        new[field] = value.into();
        assert_eq!(
            club.post("/matches", new).refused(422, "invalid_field")["pointer"],
            format!("/{field}")
        );
    }
}

#[test]
fn a_bad_query_or_cursor_is_refused_and_never_ignored() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let of_players =
        format!("after={}", club.get("/players?limit=1").ok()["next"].as_str().unwrap());
    for query in [
        "limit=0",
        "limit=501",
        "limit=many",
        "limit=1&limit=2",
        "after=nonsense",
        &of_players,
        "gmae=stupefy",
        "game=quidditch",
        "from=yesterday",
        "from=-9999-01-01",
        "title=%00",
        "title=%ff",
    ] {
        club.get(&format!("/matches?{query}")).refused(400, "malformed_request");
    }
    club.post("/players?dry_run=true", json!({"name": "Eva"})).refused(400, "malformed_request");
    assert_eq!(club.list("/players").len(), 2);
}

#[test]
fn the_token_is_checked_before_the_body() {
    let request = Club::new().without_token().request("POST", "/players");
    request.body("not JSON").send().refused(401, "unauthorized");
}
