//! A season of chosen players, such as a division.

use serde_json::{Value, json};

use crate::fixtures::{act, beats, each, id, path_of_season, player, rows, season, warnings};
use crate::harness::Club;

/// Ann, Ben and Cleo are a division, in which Cleo has not played. Gives its query.
fn division(fields: Value) -> (Club, String) {
    let club = Club::new().with_players(&["Ann", "Ben", "Cleo", "Dev"]);
    let query = season(&club, json!({"players": ["Ann", "ben", "Cleo"]}));
    club.patch(&path_of_season(&query), fields).ok();
    beats(&club, "2026-03-14", "Ann", "Ben");
    beats(&club, "2026-03-15", "Ben", "Dev");
    let with_guest =
        json!({"played_on": "2026-03-16", "players": ["Ann", null], "play": Club::azul(&[1, 2])});
    club.post("/matches", with_guest).created();
    (club, query)
}

fn played(club: &Club, query: &str) -> Value {
    let rows = rows(club, query);
    json!([each(&rows, "/player/name"), each(&rows, "/played")])
}

#[test]
fn only_matches_among_its_players_count_and_each_of_them_has_a_row() {
    let (club, query) = division(json!({}));
    assert_eq!(played(&club, &query), json!([["Ann", "Ben", "Cleo"], [2, 1, 0]]));
    assert_eq!(club.list(&format!("/matches?{query}")).len(), 2);
    let path = path_of_season(&query);
    let outsider = json!({"player": "Dev", "points": 9, "reason": "Cake"});
    club.post(&format!("{path}/adjustments"), outsider).refused(422, "invalid_field");
    assert_eq!(
        club.patch(&path, json!({"players": ["Eve"]})).refused(422, "unknown_player")["pointer"],
        "/players/0"
    );
    club.patch(&path, json!({"players": null})).ok();
    assert_eq!(played(&club, &query), json!([["Ann", "Ben", "Dev"], [2, 2, 1]]));
}

#[test]
fn once_it_is_closed_only_a_match_among_its_players_is_late() {
    let (club, query) = division(json!({}));
    let path = path_of_season(&query);
    act(&club, &format!("{path}/close")).ok();
    club.patch(&path, json!({"players": ["Ann", "Ben"]})).refused(409, "season_closed");
    assert_eq!(warnings(&beats(&club, "2026-03-20", "Dev", "Ann")), [""; 0]);
    assert_eq!(warnings(&beats(&club, "2026-03-20", "Cleo", "Ann")), ["season_closed"]);
}

#[test]
fn its_players_are_followed_through_an_export_a_merge_and_a_deletion() {
    let (first, query) = division(json!({}));
    let club = Club::new().with_players(&["Ann"]);
    club.request("POST", "/imports").json(&first.get("/export").ok()).send().ok();
    assert_eq!(played(&club, &query), played(&first, &query));
    club.post(&format!("{}/merge", player(&club, "Ann")), json!({"into": club.add_player("Anna")}))
        .ok();
    club.delete(&player(&club, "Cleo")).expect(204);
    assert_eq!(played(&club, &query), json!([["Anna", "Ben"], [2, 1]]));
}

#[test]
fn its_bottom_qualifies_with_those_who_have_played_too_few() {
    let (club, query) = division(json!({"min_played": 1}));
    let season = club.get(&path_of_season(&query)).ok();
    let play_off = |mut source: Value| {
        source["season"] = id(&season).into();
        let new = json!({"name": "Play-off", "game": "other", "format": "swiss", "qualifiers": [source], "entrants": ["Dev"]});
        club.post("/tournaments", new)
    };
    let entrants = play_off(json!({"bottom": 2})).created()["entrants"].take();
    assert_eq!(each(&entrants, "/player/name"), json!(["Ben", "Cleo", "Dev"]));
    for source in [json!({"bottom": 4}), json!({"top": 1, "bottom": 1}), json!({})] {
        play_off(source).refused(422, "invalid_field");
    }
    club.patch(&path_of_season(&query), json!({"min_played": 2})).ok();
    let tie = play_off(json!({"bottom": 1})).refused(422, "invalid_field");
    assert_eq!(tie["params"]["names"], json!(["Ben", "Cleo"]));
}

#[test]
fn the_list_of_matches_offers_only_months_in_which_it_finds_some() {
    let (club, query) = division(json!({}));
    beats(&club, "2025-01-10", "Ann", "Ben");
    let page =
        |query: &str| club.under("/clubs/").get(&format!("{}/matches?{query}", club.slug)).text();
    let offered =
        |query: &str| ["2025-01", "2026-03"].map(|it| page(query).contains(&format!("month={it}")));
    assert_eq!([offered("season=all"), offered(&query)], [[true, true], [false, true]]);
    let into_season = format!("{query}&amp;month=2025-01");
    assert!(!page("month=2025-01").contains(&into_season));
}
