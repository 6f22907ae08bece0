//! The ratings around one match, and forecasts. The numbers are those of openskill.py.

use serde_json::{Value, json};

use crate::harness::Club;

/// "Ann 25.000 27.635", for each player's mu before and after.
fn changes(club: &Club, recorded: &Value, query: &str) -> Vec<String> {
    let ratings = club.get(&format!("{}/ratings{query}", Club::path_of(recorded))).ok();
    let line = |item: &Value| {
        let mu = |when: &str| item[when]["mu"].as_f64().unwrap();
        format!(
            "{} {:.3} {:.3}",
            item["player"]["name"].as_str().unwrap(),
            mu("before"),
            mu("after")
        )
    };
    ratings["items"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_match_has_the_ratings_of_its_place_in_the_order_of_play() {
    let club = Club::new().with_players(&["Ann", "Bo", "Cy"]).made_public();
    let second = club.record_ranks("2026-03-14", &[("Cy", 2), ("Ann", 1)]);
    let among_new_players = ["Cy 25.000 22.365", "Ann 25.000 27.635"];
    assert_eq!(changes(&club, &second, ""), among_new_players);

    let first = club.record_ranks("2026-03-07", &[("Ann", 1), ("Bo", 2)]);
    club.record_ranks("2026-03-14", &[("Bo", 1), ("Ann", 2)]);
    assert_eq!(changes(&club, &first, ""), ["Ann 25.000 27.635", "Bo 25.000 22.365"]);
    // c = sqrt(65.0524 + 69.4444 + 2 × 17.3611) = 13.0084, p = 1 / (1 + exp(-2.6352 / c)) = 0.5505.
    // Ann gains 65.0524 / c × (1 - p) = 2.248, and Cy loses 69.4444 / c × (1 - p) = 2.400.
    assert_eq!(changes(&club, &second, ""), ["Cy 25.000 22.600", "Ann 27.635 29.883"]);
    assert_eq!(changes(&club, &second, "?from=2026-03-08"), among_new_players);
    assert_eq!(changes(&club, &second, "?game=stupefy"), [""; 0]);

    let page = club.under("").get(&format!("/clubs/{}{}", club.slug, Club::path_of(&first)));
    assert!(page.text().contains("0.0 → <b>3.4</b>"), "{}", page.text());
}

#[test]
fn a_match_that_does_not_count_changes_no_rating() {
    let club = Club::new().with_players(&["Ann", "Bo"]);
    let running = club.record("2026-03-14", &["Ann", "Bo"], json!({"game": "dark_arts"}));
    let solo = club.record_ranks("2026-03-14", &[("Ann", 1)]);
    let [voided, friendly] =
        [(); 2].map(|()| club.record_ranks("2026-03-14", &[("Ann", 1), ("Bo", 2)]));
    club.delete(&Club::path_of(&voided)).ok();
    club.patch(&Club::path_of(&friendly), json!({"counts": false})).ok();
    for uncounted in [running, solo, voided, friendly] {
        assert_eq!(changes(&club, &uncounted, ""), [""; 0]);
    }
}

#[test]
fn a_forecast_follows_the_ratings() {
    let club = Club::new().with_players(&["Ann", "Bo", "Cy"]);
    club.record_ranks("2026-03-07", &[("Ann", 1), ("Bo", 2)]);
    let chances = |query: &str, sides: Value| -> Vec<String> {
        let forecast = club.post(&format!("/forecast{query}"), json!({"sides": sides})).ok();
        let sides = forecast["sides"].as_array().unwrap().iter();
        sides.map(|side| format!("{:.4}", side["win_probability"].as_f64().unwrap())).collect()
    };
    assert_eq!(chances("", json!([["ann"], ["Cy"]])), ["0.5505", "0.4495"]);
    assert_eq!(chances("", json!([[null], ["Ann"]])), ["0.4495", "0.5505"]);
    assert_eq!(chances("", json!([["Ann", "Bo"], ["Cy"]])), ["0.5000", "0.5000"]);
    assert_eq!(chances("?game=stupefy", json!([["Ann"], ["Bo"], ["Cy"]])), ["0.3333"; 3]);
}

#[test]
fn a_forecast_of_no_possible_match_is_refused() {
    let club = Club::new().with_players(&["Ann"]);
    let crowd = vec![Value::Null; 64];
    for (sides, code, pointer) in [
        (json!([["Ann"]]), "invalid_field", "/sides"),
        (json!([["Ann"], []]), "invalid_field", "/sides/1"),
        (json!([["Ann"], crowd]), "invalid_field", "/sides"),
        (json!([["Ann"], [null, "ANN"]]), "duplicate_player", "/sides/1/1"),
        (json!([["Anne"], [null]]), "unknown_player", "/sides/0/0"),
    ] {
        let problem = club.post("/forecast", json!({"sides": sides})).refused(422, code);
        assert_eq!(problem["pointer"], pointer);
    }
}
