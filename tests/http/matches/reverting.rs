//! Putting a match back as it was, and a correction's reason.

use crate::fixtures::*;

fn revert(club: &Client, path: &str, to_version: i64) -> Response {
    let version = club.get(path).ok()["version"].take();
    club.post(&format!("{path}/revert"), json!({"version": version, "to_version": to_version}))
}

/// All that is shown of a match, with its moves, but for what any new version changes.
fn whole(club: &Club, path: &str) -> Value {
    let mut shown = club.get(path).ok();
    shown["moves"] = each(&club.list(&format!("{path}/moves")).into(), "/move");
    shown["standings"] = table(club, "").into();
    for field in ["version", "updated_at"] {
        shown[field].take();
    }
    shown
}

#[test]
fn a_match_goes_back_to_each_of_its_versions_in_any_order() {
    let club = club();
    let path = Club::path_of(&club.record(DAY, &["Ann", "Ben"], magistrar(&[[1, 0]])));
    let at = |below: &str| format!("{path}{below}");
    let by_hand = |first: usize| json!({"game": "magistrar", "placings": [{"seats": [first], "rank": 1}, {"seats": [1 - first], "rank": 2}]});
    let steps: [&dyn Fn(usize) -> Response; 10] = [
        &|_| club.post(&at("/moves"), magistrar_moves(&[[0, 2], [3, 0]])),
        &|version| club.post(&at("/undo"), json!({"version": version})),
        &|_| club.post(&at("/moves"), magistrar_moves(&[[1, 1]])),
        &|version| club.put(&at("/result"), json!({"version": version, "play": by_hand(1)})),
        &|_| {
            club.patch(
                &path,
                json!({"players": ["Cleo", null], "notes": "Close", "played_on": "2026-03-15"}),
            )
        },
        &|_| club.delete(&path),
        &|_| act(&club, &at("/restore")),
        &|version| {
            club.put(
                &at("/play"),
                json!({"version": version, "play": magistrar(&[[1, 0], [2, 2]])}),
            )
        },
        &|version| club.put(&at("/play"), json!({"version": version, "play": by_hand(0)})),
        &|_| club.patch(&path, json!({"counts": false, "notes": null})),
    ];
    let mut versions = vec![whole(&club, &path)];
    for step in steps {
        step(versions.len()).ok();
        versions.push(whole(&club, &path));
    }
    // The versions from 12 on are themselves reverts.
    for to_version in [5, 1, 10, 2, 7, 4, 6, 9, 3, 11, 8, 5, 12, 15, 16] {
        let reverted = revert(&club, &path, to_version).ok();
        versions.push(whole(&club, &path));
        assert_eq!(reverted["version"], versions.len());
        assert_eq!(versions.last(), versions.get(to_version as usize - 1), "to {to_version}");
    }

    // A club that has only the export has all that this needs.
    let copy = Club::new();
    copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();
    revert(&copy, &path, 2).ok();
    assert_eq!(whole(&copy, &path), versions[1]);
    copy.post(&at("/moves"), magistrar_moves(&[[0, 0]])).ok();
}

#[test]
fn it_is_refused_for_a_stale_or_impossible_version_and_repeats_safely() {
    let club = club();
    let recorded = beats(&club, DAY, "Ann", "Ben");
    let (path, at) = (Club::path_of(&recorded), Club::path_of(&recorded) + "/revert");
    club.delete(&path).ok();
    club.post(&at, json!({"version": 1, "to_version": 1})).refused(409, "stale_version");
    for to_version in [0, 2, i32::MAX.into()] {
        let problem = revert(&club, &path, to_version).refused(422, "invalid_field");
        assert_eq!(problem["pointer"], "/to_version");
    }
    let body = json!({"version": 2, "to_version": 1});
    club.member("reader").post(&at, body.clone()).refused(403, "forbidden");
    assert_eq!(
        club.member("scorer").post(&format!("{at}?dry_run=true"), body.clone()).ok()["voided"],
        false
    );
    assert_eq!(post_twice(&club, &at, Some(body)).ok()["version"], 3);
    revert(&club, &path, 2).ok();

    let feed = club.get("/changes?limit=500").ok()["items"].take();
    let own = feed.as_array().unwrap().iter().filter(|it| it["id"] == recorded["id"]);
    let causes = Value::from_iter(own.map(|it| it["cause"].clone()));
    assert_eq!(causes, json!(["entered", "voided", "restored", "voided"]));
}

#[test]
fn merged_players_a_renamed_title_and_its_way_of_winning_stay() {
    let club = club();
    let scored = |scores: [u32; 2]| json!({"game": "other", "title": "Haerts", "placings": [{"seats": [0], "score": scores[0]}, {"seats": [1], "score": scores[1]}]});
    let path = Club::path_of(&club.record(DAY, &["Ann", "Ben"], scored([100, 12])));
    club.put(&format!("{path}/result"), json!({"version": 1, "play": scored([5, 12])})).ok();
    let into = player(&club, "Cleo").replace("/players/", "");
    club.post(&format!("{}/merge", player(&club, "Ann")), json!({"into": into})).ok();
    club.patch(&title(&club, "Haerts"), json!({"name": "Hearts", "wins": "lowest"})).ok();
    let problem = revert(&club, &path, 2).refused(422, "invalid_field");
    assert!(problem["detail"].as_str().unwrap().contains("rescores"), "{problem}");

    let back = revert(&club, &path, 1).ok();
    assert_eq!(back["title"], "Hearts");
    assert_eq!(each(&back["outcome"]["sides"], "/score"), json!([12, 100]));
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Cleo 0");
}

#[test]
fn a_version_whose_player_is_deleted_or_would_sit_twice_is_refused() {
    let club = club();
    let path = Club::path_of(&beats(&club, DAY, "Ann", "Ben"));
    club.patch(&path, json!({"players": ["Cleo", "Ben"]})).ok();
    club.patch(&path, json!({"players": ["Dev", "Ben"]})).ok();
    club.delete(&player(&club, "Ann")).expect(204);
    let into = player(&club, "Ben").replace("/players/", "");
    club.post(&format!("{}/merge", player(&club, "Cleo")), json!({"into": into})).ok();
    let gone = revert(&club, &path, 1).refused(422, "invalid_field");
    assert!(gone["detail"].as_str().unwrap().contains("has been deleted"), "{gone}");
    assert_eq!(revert(&club, &path, 2).refused(422, "duplicate_player")["pointer"], "/to_version");
    assert_eq!(club.get(&path).ok()["version"], 3);
}

#[test]
fn a_tournaments_table_takes_no_second_game_by_a_revert() {
    let club = club();
    let new = json!({"name": "Cup", "game": "other", "title": "Azul", "format": "knockout", "entrants": ["Ann", "Ben"]});
    let cup = format!("/tournaments/{}", id(&club.post("/tournaments", new).created()));
    let round = club.post(&format!("{cup}/rounds"), json!({"publish": true})).created();
    let game = json!({"played_on": DAY, "players": ["Ann", "Ben"], "play": Club::azul(&[1, 2]), "table": round["tables"][0]["id"]});
    let first = Club::path_of(&club.post("/matches", game.clone()).created());
    club.delete(&first).ok();
    club.post("/matches", game).created();
    revert(&club, &first, 1).refused(409, "table_closed");
}

#[test]
fn every_correction_keeps_its_reason_from_all_but_visitors_and_other_members() {
    let club = club().made_public();
    let recorded = club.record(DAY, &["Ann", "Ben"], magistrar(&[[1, 0], [0, 1]]));
    let path = Club::path_of(&recorded);
    let at = |below: &str| format!("{path}{below}");
    let placings = json!({"game": "magistrar", "placings": [{"seats": [0], "rank": 1}, {"seats": [1], "rank": 2}]});
    club.post(&at("/undo"), json!({"version": 1, "reason": "Hush 1"})).ok();
    club.put(&at("/play"), json!({"version": 2, "play": magistrar(&[]), "reason": "Hush 2"})).ok();
    club.put(&at("/result"), json!({"version": 3, "play": placings, "reason": "Hush 3"})).ok();
    club.patch(&path, json!({"counts": false, "reason": "Hush 4"})).ok();
    club.delete(&at("?reason=Hush+5")).ok();
    act(&club, &at("/restore?reason=Hush+6")).ok();
    club.post(&at("/revert"), json!({"version": 7, "to_version": 4, "reason": "Hush 7"})).ok();
    club.patch(&path, json!({"reason": " "})).ok();
    let reasons = |club: &Client| {
        let history = club.list(&at("/history"));
        Vec::from_iter(history.iter().filter_map(|it| it["reason"].as_str().map(String::from)))
    };
    let given = Vec::from_iter((1..=7).map(|number| format!("Hush {number}")));
    assert_eq!(reasons(&club), given);

    let copy = Club::new();
    copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();
    assert_eq!(reasons(&copy), given);
    let member = |player| {
        let made =
            club.post("/tokens", json!({"name": "Phone", "role": "member", "player": player}));
        club.with_token(made.created()["token"].as_str().unwrap())
    };
    assert_eq!([reasons(&member("Ben")), reasons(&member("Dev"))], [given, vec![]]);
    club.without_token().get(&at("/history")).refused(401, "unauthorized");
    assert!(!club.without_token().get(&path).text().contains("Hush"));

    club.patch(&path, json!({"reason": "n".repeat(501)})).refused(422, "invalid_field");
    club.patch(&path, json!({"reason": "a\u{0}b"})).refused(422, "invalid_field");
    club.delete(&at(&format!("?reason={}", "n".repeat(501)))).refused(400, "malformed_request");
    assert_eq!(club.get(&path).ok()["version"], 9);
}
