//! The feed of changes.

use serde_json::{Value, json};

use crate::harness::{Club, TestApp};

fn entries(page: &Value) -> Vec<String> {
    let items = page["items"].as_array().unwrap().iter();
    items.map(|item| format!("{} {}", item["kind"], item["action"]).replace('"', "")).collect()
}

fn after(page: &Value) -> String {
    format!("/changes?after={}", page["next"].as_str().unwrap())
}

#[test]
fn the_feed_has_results_but_no_running_match_and_always_gives_a_cursor() {
    let club = Club::new();
    let empty = club.get("/changes").ok();
    club.add_player("Ann");
    let solo = club.record_ranks("2026-03-14", &[("Ann", 1)]);
    let new =
        json!({"played_on": "2026-03-14", "players": ["Ann", null], "play": {"game": "dark_arts"}});
    let duel = Club::path_of(&club.post("/matches", new).created());
    let first = club.get(&after(&empty)).ok();
    assert_eq!(entries(&first), ["player changed", "result changed"]);
    assert_eq!(first["items"][1]["id"], solo["id"]);

    let won = json!({"game": "dark_arts", "moves": vec![json!({"type": "declare_round", "winner": 0}); 3]});
    club.post(&format!("{duel}/moves"), won).ok();
    club.post(&format!("{duel}/undo"), json!({"version": 2})).ok();
    club.delete(&Club::path_of(&solo)).ok();
    let second = club.get(&format!("{}&limit=2", after(&first))).ok();
    assert_eq!(entries(&second), ["result changed", "result removed"]);
    let third = club.get(&after(&second)).ok();
    assert_eq!(entries(&third), ["result removed"]);
    assert_eq!((&second["more"], &third["more"]), (&json!(true), &json!(false)));
    assert_eq!(
        club.get(&after(&third)).ok(),
        json!({"items": [], "next": third["next"], "more": false})
    );
}

#[test]
fn a_cursor_from_after_a_restore_point_is_gone_even_when_its_number_recurs() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann"]);
    let older = club.get("/changes").ok();
    club.add_player("Ben");
    let newer = club.get("/changes").ok();
    let as_restored = "DELETE FROM changes WHERE seq = 2; UPDATE feeds SET seq = 1";
    app.database.sql().batch_execute(as_restored).unwrap();

    club.get(&after(&newer)).refused(410, "cursor_gone");
    club.add_player("Eva");
    club.get(&after(&newer)).refused(410, "cursor_gone");
    club.get(&after(&newer).replace("/changes", "/events")).refused(410, "cursor_gone");
    assert_eq!(entries(&club.get(&after(&older)).ok()), ["player changed"]);
}
