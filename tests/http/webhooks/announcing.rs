use serde_json::{Value, json};

use super::{Hook, ann_beats_bo, at, azul, club, hold_a_cup_and_import, types};
use crate::harness::{Club, spec};

/// "1 Ann 61, 2 Bo 58".
fn sides(body: &Value) -> String {
    let side = |side: &Value| {
        format!(
            "{} {} {}",
            side["rank"],
            side["players"][0]["name"].as_str().unwrap(),
            side["score"]
        )
    };
    body["data"]["sides"].as_array().unwrap().iter().map(side).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_result_comes_signed_with_its_scores_and_ratings() {
    let club = club();
    club.record("2026-03-07", &["Ann"], Club::azul(&[1]));
    let hook = Hook::new(&club, json!({}));
    let new = json!({"played_on": "2026-03-14", "players": ["Ann", "Bo"], "play": azul([61.0, 58.0]),
        "notes": "Bo sulked", "location": "At Ann's"});
    let recorded = club.post("/matches", new).created();

    let post = &hook.receiver.wait_for(1)[0];
    let verifier = standardwebhooks::Webhook::new(&hook.secret).unwrap();
    verifier.verify(post.body.as_bytes(), &post.headers).unwrap();
    assert_eq!(post.headers["content-type"], "application/json");
    let (body, data) = (post.json(), &post.json()["data"]);
    assert_eq!((&body["type"], &data["id"]), (&json!("result.entered"), &recorded["id"]));
    assert_eq!((&data["club"], sides(&body)), (&json!(club.slug), "1 Ann 61, 2 Bo 58".into()));
    assert_eq!(format!("{:.4}", data["ratings"][0]["after"]["mu"].as_f64().unwrap()), "27.6352");
    assert!(!post.body.contains("sulked") && !post.body.contains("Ann's"));
}

#[test]
fn only_what_changes_a_result_is_announced() {
    let club = club();
    let hook = Hook::new(&club, json!({}));
    let running = club.record("2026-03-14", &["Ann", "Bo"], json!({"game": "dark_arts"}));
    club.delete(&Club::path_of(&running)).ok();
    club.request("POST", &at("matches", &running, "/restore")).send().ok();
    let recorded = ann_beats_bo(&club);
    let path = |below| at("matches", &recorded, below);
    club.patch(&path(""), json!({"notes": "Close"})).ok();
    club.put(&path("/result"), json!({"version": 2, "play": azul([61.0, 85.0])})).ok();
    club.patch(&at("titles", &club.list("/titles")[0], ""), json!({"name": "Azul Mini"})).ok();
    club.delete(&path("")).ok();
    club.request("POST", &path("/restore")).send().ok();
    let won = vec![json!({"type": "declare_round", "winner": 1}); 3];
    let won = json!({"game": "dark_arts", "moves": won});
    let finished = club.post(&at("matches", &running, "/moves"), won).ok();
    club.post(&at("matches", &running, "/undo"), json!({"version": finished["version"]})).ok();

    let bodies = hook.bodies(6);
    let told = types(&bodies).into_iter().zip(bodies.iter().map(sides));
    let expected = [
        "result.entered: 1 Ann 61, 2 Bo 58",
        "result.corrected: 1 Bo 85, 2 Ann 61",
        "result.voided: 1 Bo 85, 2 Ann 61",
        "result.entered: 1 Bo 85, 2 Ann 61",
        "result.entered: 1 Bo 3, 2 Ann 0",
        "result.voided: 1 Bo 3, 2 Ann 0",
    ];
    assert_eq!(Vec::from_iter(told.map(|(kind, sides)| format!("{kind}: {sides}"))), expected);
    bodies.iter().for_each(|body| spec::check_schema("WebhookEvent", body));
}

#[test]
fn rounds_finishes_closings_and_whole_imports_are_announced_to_those_who_want_them() {
    let club = club();
    let hook = Hook::new(&club, json!({}));
    let choosy = Hook::new(&club, json!({"events": ["season.closed", "result.voided"]}));
    hold_a_cup_and_import(&club, |count| drop(hook.bodies(count)));
    club.delete(&Club::path_of(&ann_beats_bo(&club))).ok();

    let bodies = hook.bodies(7);
    let expected = "round.published result.entered tournament.finished season.closed \
                    import.finished result.entered result.voided";
    assert_eq!(types(&bodies).join(" "), expected);
    assert_eq!(types(&choosy.bodies(2)), ["season.closed", "result.voided"]);
    let parts = [
        "/0/data/tables/0/players/1/name",
        "/2/data/winners/0/name",
        "/3/data/podium/0/points",
        "/4/data/created",
    ];
    let found = parts.map(|part| json!(bodies).pointer(part).cloned());
    assert_eq!(json!(found), json!(["Bo", "Ann", 3, 2]));
    bodies.iter().for_each(|body| spec::check_schema("WebhookEvent", body));
}

#[test]
fn a_late_message_tells_the_result_as_it_was_with_the_names_of_today() {
    let club = club();
    let hook = Hook::new(&club, json!({}));
    let recorded = hook.pause();
    let result = json!({"version": 1, "play": azul([61.0, 85.0])});
    club.put(&at("matches", &recorded, "/result"), result).ok();
    let cy = club.add_player("Cy");
    club.post(&at("players", &recorded["players"][0], "/merge"), json!({"into": cy})).ok();
    let bo =
        club.request("POST", &at("players", &recorded["players"][1], "/anonymise")).send().ok();
    let season = json!({"name": "Spring", "from": "2026-03-01", "to": "2026-05-31"});
    let season = club.post("/seasons", season).created();
    for step in ["/close", "/reopen"] {
        club.request("POST", &at("seasons", &season, step)).send().ok();
    }
    club.delete(&Club::path_of(&recorded)).ok();
    hook.act("resume");

    let (bodies, bo) = (hook.bodies(4), bo["name"].as_str().unwrap());
    assert_eq!(types(&bodies[1..]), ["result.entered", "result.corrected", "result.voided"]);
    assert_eq!(sides(&bodies[1]), format!("1 Cy 61, 2 {bo} 58"));
    assert_eq!(bodies[1]["data"]["ratings"], json!([]));
    assert_eq!(bodies[1]["timestamp"], bodies[0]["timestamp"]);
}
