//! Score pads, roles, guests' names and minutes.

use crate::fixtures::*;

fn aviary() -> Value {
    json!({"rows": [{"name": "Birds"}, {"name": "Debts", "each": -2},
        {"name": "Sets", "table": [1, 4, 9, 16]}, {"name": "Road", "most": 10, "tie": "nobody"},
        {"name": "Food", "tie_break": true}]})
}

fn aviary_club() -> Club {
    let club = club();
    club.post("/titles", json!({"name": "Aviary", "pad": aviary()})).created();
    club
}

fn sheet(title: &str, first: &[i32], second: &[i32]) -> Value {
    let sides = json!([{"seats": [0], "values": first}, {"seats": [1], "values": second}]);
    json!({"game": "other", "title": title, "sheet": {"sides": sides}})
}

/// 38 − 2 + 9 + 10 against 41.
fn won_by_first() -> Value {
    sheet("Aviary", &[38, 1, 3, 5, 2], &[41, 0, 0, 2, 4])
}

/// The first seat and the score of each side, the best first.
fn places(recorded: &Value) -> Value {
    let sides = recorded["outcome"]["sides"].as_array().unwrap().iter();
    sides.map(|side| json!([side["seats"][0], side["score"]])).collect()
}

fn add_round(club: &Client, path: &str, values: Value) -> Value {
    let moves = json!({"game": "other", "moves": [{"type": "round", "values": values}]});
    club.post(&format!("{path}/moves"), moves).ok()
}

fn hearts(club: &Club, wins: &str) -> String {
    let pad = json!({"by_round": true, "ends_at": 50});
    club.member("scorer").post("/pads", json!({"title": "Hearts", "wins": wins, "pad": pad})).ok();
    Club::path_of(&club.record(DAY, &["Ann", "Ben"], json!({"game": "other", "title": "Hearts"})))
}

#[test]
fn a_sheet_is_scored_line_by_line_and_a_tie_break_orders_equal_totals() {
    let club = aviary_club();
    let recorded = club.record(DAY, &["Ann", "Ben"], won_by_first());
    assert_eq!(places(&recorded), json!([[0, 55], [1, 41]]));
    let lines = json!([
        {"kind": "row", "name": "Birds", "points": 38},
        {"kind": "row", "name": "Debts", "count": 1, "points": -2},
        {"kind": "row", "name": "Sets", "count": 3, "points": 9},
        {"kind": "row", "name": "Road", "count": 5, "points": 10},
        {"kind": "tie_break", "name": "Food", "count": 2, "points": 0},
    ]);
    assert_eq!(recorded["outcome"]["sides"][0]["lines"], lines);
    let level =
        club.record(DAY, &["Ann", "Ben"], sheet("Aviary", &[9, 0, 0, 1, 2], &[9, 0, 0, 1, 3]));
    assert_eq!(places(&level), json!([[1, 9], [0, 9]]));
    assert_eq!(level["outcome"]["sides"][1]["rank"], 2);

    let mut placed = Club::azul(&[2, 1]);
    placed["title"] = "Aviary".into();
    assert_eq!(club.record(DAY, &["Ann", "Ben"], placed)["rules"], json!({}));
}

#[test]
fn a_match_keeps_its_pad_through_a_new_pad_a_correction_a_rescore_and_a_merge() {
    let club = aviary_club();
    let path = Club::path_of(&club.record(DAY, &["Ann", "Ben"], won_by_first()));
    let mut dearer = aviary();
    dearer["rows"][1]["each"] = (-30).into();
    club.patch(&title(&club, "Aviary"), json!({"pad": dearer})).ok();
    assert_eq!(
        places(&club.record(DAY, &["Ann", "Ben"], won_by_first())),
        json!([[1, 41], [0, 27]])
    );

    club.request("POST", &format!("{}/rescore", title(&club, "Aviary"))).send().ok();
    for (route, version) in [("result", 1), ("play", 2)] {
        let body = json!({"version": version, "play": won_by_first()});
        assert_eq!(
            places(&club.put(&format!("{path}/{route}"), body).ok()),
            json!([[0, 55], [1, 41]])
        );
    }

    let golf = club.post("/titles", json!({"name": "Golf", "wins": "lowest"})).created();
    let merge = format!("{}/merge", title(&club, "Aviary"));
    assert_eq!(club.post(&merge, json!({"into": golf["id"]})).ok()["pad"], dearer);
    let merged = club.get(&path).ok();
    assert_eq!((places(&merged), &merged["rules"]["pad"]), (json!([[1, 41], [0, 55]]), &aviary()));
}

#[test]
fn a_game_by_rounds_runs_ends_at_its_points_and_can_be_undone_and_replayed() {
    let club = club();
    let path = hearts(&club, "lowest");
    let running = add_round(&club, &path, json!([[25], [1]]));
    assert_eq!(json!([&running["status"], &running["state"]["round"]]), json!(["in_progress", 2]));
    let over = add_round(&club, &path, json!([[25], [1]]));
    assert_eq!(places(&over), json!([[1, 2], [0, 50]]));
    assert_eq!(club.list(&format!("{path}/moves"))[0]["label"], "A round: 25 / 1");
    assert_eq!(club.list(&format!("{path}/rounds"))[1]["summary"]["sides"][0]["total"], 50);
    let undone = club.post(&format!("{path}/undo"), json!({"version": 3})).ok();
    assert_eq!((&undone["state"], &undone["outcome"]), (&running["state"], &Value::Null));
}

#[test]
fn a_running_game_ends_by_its_title_s_new_direction() {
    let club = club();
    let path = hearts(&club, "highest");
    add_round(&club, &path, json!([[25], [1]]));
    let together = club.patch(&title(&club, "Hearts"), json!({"wins": "together"})).ok();
    assert_eq!(together["rescore"]["skipped_count"], 1);
    let lowest = club.patch(&title(&club, "Hearts"), json!({"wins": "lowest"})).ok();
    assert_eq!(lowest["rescore"]["changed_count"], 0);
    assert_eq!(places(&add_round(&club, &path, json!([[25], [1]]))), json!([[1, 2], [0, 50]]));
}

#[test]
fn a_title_with_no_pad_is_played_by_plain_points_also_once_it_has_one() {
    let club = club();
    let play = json!({"game": "other", "title": "Rummy", "rules": {"wins": "highest"}});
    let path = Club::path_of(&club.record(DAY, &["Ann", "Ben"], play));
    club.post("/pads", json!({"title": "Rummy", "pad": aviary()})).ok();
    let moves = json!([{"type": "round", "values": [[3], [8]]}, {"type": "finish"}]);
    let play = json!({"game": "other", "title": "Rummy", "moves": moves});
    let over = club.put(&format!("{path}/play"), json!({"version": 1, "play": play})).ok();
    assert_eq!(places(&over), json!([[1, 8], [0, 3]]));
}

#[test]
fn nobody_guesses_how_a_new_title_is_won() {
    let club = club();
    let pointer =
        |path, body| club.post(path, body).refused(422, "invalid_field")["pointer"].take();
    let new =
        json!({"played_on": DAY, "players": ["Ann", "Ben"], "play": sheet("Golf", &[1], &[2])});
    assert_eq!(pointer("/matches", new), "/play/rules/wins");
    assert_eq!(pointer("/pads", json!({"title": "Golf", "pad": aviary()})), "/wins");
    assert_eq!(pointer("/titles", json!({"name": "Golf", "pad": {"by_round": true}})), "/wins");
    assert_eq!(
        pointer("/pads", json!({"title": "Golf", "wins": "together", "pad": aviary()})),
        "/pad"
    );
    assert_eq!(pointer("/titles", json!({"name": "Golf", "pad": {"rows": []}})), "/pad");
    assert_eq!(club.list("/titles"), [Value::Null; 0]);
}

#[test]
fn a_scorer_gives_a_first_pad_and_only_an_owner_changes_it() {
    let club = aviary_club();
    let (scorer, other) = (club.member("scorer"), json!({"by_round": true}));
    scorer.post("/pads", json!({"title": "aviary", "pad": other})).refused(409, "pad_exists");
    scorer.patch(&title(&club, "Aviary"), json!({"pad": other})).refused(403, "forbidden");
    assert_eq!(club.patch(&title(&club, "Aviary"), json!({"pad": null})).ok().get("pad"), None);
    let mut new = json!({"title": "aviary", "wins": "lowest", "pad": other});
    scorer.post("/pads", new.clone()).refused(422, "invalid_field");
    new["wins"] = "highest".into();
    assert_eq!(post_twice(&club, "/pads", Some(new)).ok()["pad"]["by_round"], true);
}

fn with_guest(club: &Club) -> Value {
    let new = json!({"played_on": DAY, "players": ["Ann", null], "play": won_by_first(),
        "roles": [" Owls ", "Crows"], "guests": [null, "Uncle Zed"], "minutes": 45});
    club.post("/matches", new).created()
}

fn extras(recorded: &Value) -> Value {
    json!([&recorded["roles"], &recorded["guests"], &recorded["minutes"]])
}

#[test]
fn a_guest_s_name_is_kept_from_visitors_and_follows_the_guest() {
    let club = aviary_club().made_public();
    let path = Club::path_of(&with_guest(&club));
    assert_eq!(extras(&club.get(&path).ok()), json!([["Owls", "Crows"], [null, "Uncle Zed"], 45]));
    let visitor = club.without_token();
    assert_eq!(extras(&visitor.get(&path).ok()), json!([["Owls", "Crows"], null, 45]));

    let swapped = club.patch(&path, json!({"players": [null, "Ann"], "minutes": null})).ok();
    assert_eq!(extras(&swapped), json!([["Owls", "Crows"], ["Uncle Zed", null], null]));
    for (change, pointer) in [
        (json!({"guests": [null, "Zed"]}), "/guests/1"),
        (json!({"roles": ["Owls"]}), "/roles"),
        (json!({"roles": ["A\nB", null]}), "/roles/0"),
        (json!({"minutes": 0}), "/minutes"),
    ] {
        assert_eq!(club.patch(&path, change).refused(422, "invalid_field")["pointer"], pointer);
    }
    let joined = club.patch(&path, json!({"players": ["Ben", "Ann"], "roles": []})).ok();
    assert_eq!(extras(&joined), json!([null, null, null]));
}

#[test]
fn statistics_and_records_cover_each_row_and_each_role() {
    let club = aviary_club();
    let ann = with_guest(&club)["players"][0]["id"].take();
    let play = sheet("Aviary", &[20, 0, 0, 0, 0], &[60, 0, 0, 0, 0]);
    let new = json!({"played_on": DAY, "players": ["Ann", "Ben"], "play": play, "roles": ["owls", "Crows"]});
    club.post("/matches", new).created();
    let named = |list: &Value, field: &str, name: &str| {
        list.as_array().unwrap().iter().find(|it| it[field] == name).unwrap().clone()
    };
    let won_one_of_two = json!({"played": 2, "won": 1, "drawn": 0, "lost": 1});

    let game =
        club.get(&format!("/players/{}/statistics", ann.as_str().unwrap())).ok()["games"][0].take();
    let birds = json!({"name": "Birds", "label": "Birds", "matches": 2, "total": 58, "mean": 29, "highest": 38});
    assert_eq!(named(&game["figures"], "name", "Birds"), birds);
    assert_eq!(game["roles"], json!([{"role": "Owls", "record": won_one_of_two}]));

    let game = club.get("/honours").ok()["games"][0].take();
    let held = |record: Value| json!([&record["value"], &record["holders"][0]["player"]["name"]]);
    assert_eq!(held(named(&game["records"], "label", "Birds in one match")), json!([60, "Ben"]));
    assert_eq!(named(&game["roles"], "role", "Crows")["record"], won_one_of_two);
    let owls = named(&game["roles"], "role", "Owls");
    assert_eq!(held(named(&owls["records"], "feat", "best_score")), json!([55, "Ann"]));
}

#[test]
fn an_export_carries_pads_running_games_roles_and_guests() {
    let club = aviary_club();
    let (sheet, running) = (Club::path_of(&with_guest(&club)), hearts(&club, "lowest"));
    add_round(&club, &running, json!([[25], [1]]));
    let copy = Club::new();
    copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();
    assert_eq!(copy.list("/titles"), club.list("/titles"));
    assert_eq!(copy.get(&sheet).ok(), club.get(&sheet).ok());
    assert_eq!(places(&add_round(&copy, &running, json!([[26], [0]]))), json!([[1, 1], [0, 51]]));
}

#[test]
fn bg_stats_brings_roles_and_durations() {
    let club = club();
    let scores = json!([{"playerRefId": 1, "score": "30", "winner": true, "role": "Cats"}, {"playerRefId": 2, "score": "21"}]);
    let file = json!({"players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Ben"}], "games": [{"id": 1, "name": "Root"}],
        "plays": [{"uuid": "a", "playDate": "2026-03-01 20:00:00", "gameRefId": 1, "durationMin": 90, "playerScores": scores}]});
    club.request("POST", "/imports").body(file.to_string()).send().ok();
    assert_eq!(extras(&club.list("/matches")[0]), json!([["Cats", null], null, 90]));
}
