use crate::fixtures::*;

/// A closed season of 2026 in which Ann beat Ben twice and Ben beat Cleo: 6, 3 and 0 points.
fn closed_season() -> (Club, String, Value) {
    let club = club();
    let query = season(&club, json!({}));
    let first = beats(&club, "2026-03-01", "Ann", "Ben");
    beats(&club, "2026-03-02", "Ann", "Ben");
    beats(&club, "2026-03-03", "Ben", "Cleo");
    post_twice(&club, &format!("{}/close", path_of_season(&query)), None).ok();
    (club, query, first)
}

const FINAL: &str = "1 Ann 6, 2 Ben 3, 3 Cleo 0";

fn differs(club: &Club, query: &str) -> bool {
    let season = club.get(&path_of_season(query)).ok();
    assert!(club.list("/seasons").contains(&season));
    season["differs"].as_bool().unwrap()
}

#[test]
fn closing_keeps_the_table_and_the_house_cup_as_they_were() {
    let club = club();
    let query = season(&club, json!({"tie_breaks": ["buchholz", "rating"]}));
    club.record(DAY, &FOUR, worked_sheet());
    beats(&club, DAY, "Dev", "Ann");
    let read = |what: &str| club.get(&format!("/{what}?{query}")).ok();
    let (mut standings, mut cup) = (read("standings"), read("house-cup"));
    assert_eq!((&standings["closed_at"], &cup["closed_at"]), (&Value::Null, &Value::Null));

    let close = format!("{}/close", path_of_season(&query));
    let closed = act(&club, &close).ok();
    assert!(closed["closed_at"].is_string() && closed["differs"] == false);
    club.record("2026-03-15", &["Dev", "Cleo", "Ben", "Ann"], worked_sheet());
    assert_eq!(act(&club, &close).ok()["closed_at"], closed["closed_at"]);
    (standings["closed_at"], cup["closed_at"]) =
        (closed["closed_at"].clone(), closed["closed_at"].clone());
    assert_eq!((read("standings"), read("house-cup")), (standings, cup));

    // Gryffindor's 330 twice.
    let differences = club.get(&format!("{}/differences", path_of_season(&query))).ok();
    let top = &differences["houses"][0];
    assert_eq!(
        json!([top["house"], top["kept"]["points"], top["now"]["points"]]),
        json!(["gryffindor", 330, 660])
    );
}

#[test]
fn late_results_count_for_all_time_and_leave_the_champion_until_it_is_reopened() {
    let (club, query, _) = closed_season();
    let path = path_of_season(&query);
    let late = ["2026-04-01", "2026-04-02"].map(|day| beats(&club, day, "Ben", "Dev"));
    assert_eq!(warnings(&late[0]), ["season_closed"]);
    assert_eq!(warnings(&beats(&club, "2025-12-31", "Cleo", "Dev")), [""; 0]);
    assert_eq!((table(&club, &query), differs(&club, &query)), (FINAL.into(), true));
    assert_eq!(table(&club, ""), "1 Ben 9, 2 Ann 6, 3 Cleo 3, 4 Dev 0");
    // A part of the season has no final table.
    assert_eq!(table(&club, &format!("{query}&from=2026-04-01")), "1 Ben 6, 2 Dev 0");
    assert_eq!(table(&club, &format!("{query}&from=2020-01-01")), FINAL);

    let differences = club.get(&format!("{path}/differences")).ok();
    let players = &differences["players"];
    assert_eq!(each(players, "/player/name"), json!(["Ben", "Ann", "Dev"]));
    assert_eq!(players[0]["kept"], json!({"rank": 2, "points": 3, "played": 3}));
    assert_eq!(players[0]["now"], json!({"rank": 1, "points": 9, "played": 5}));
    assert_eq!(players[2]["kept"], Value::Null);
    assert_eq!(each(&differences["late_matches"], "/match_id"), each(&json!(late), "/id"));

    let reopened = act(&club, &format!("{path}/reopen")).ok();
    assert_eq!((&reopened["closed_at"], &reopened["differs"]), (&Value::Null, &json!(false)));
    assert_eq!(table(&club, &query), "1 Ben 9, 2 Ann 6, 3 Cleo 0, 3 Dev 0");
    assert_eq!(warnings(&club.get(&Club::path_of(&late[0])).ok()), [""; 0]);
}

#[test]
fn each_kind_of_change_to_a_result_in_it_warns() {
    type Change = fn(&Club, &str) -> Response;
    let changes: [Change; 5] = [
        |club, path| club.delete(path),
        |club, path| club.patch(path, json!({"played_on": "2025-12-31"})),
        |club, path| club.patch(path, json!({"counts": false})),
        |club, path| club.patch(path, json!({"players": ["Dev", "Ben"]})),
        |club, path| {
            club.put(&format!("{path}/result"), json!({"version": 2, "play": Club::azul(&[2, 1])}))
        },
    ];
    for (number, change) in changes.into_iter().enumerate() {
        let (club, query, first) = closed_season();
        let noted = club.patch(&Club::path_of(&first), json!({"notes": "A close one"})).ok();
        assert_eq!((warnings(&noted), differs(&club, &query)), (vec![], false));
        assert_eq!(
            warnings(&change(&club, &Club::path_of(&first)).ok()),
            ["season_closed"],
            "{number}"
        );
        assert_eq!(
            (table(&club, &query), differs(&club, &query)),
            (FINAL.into(), true),
            "{number}"
        );
    }
}

#[test]
fn a_last_move_an_import_and_a_rescore_warn_too() {
    let club = club();
    let query = season(&club, json!({}));
    club.record(DAY, &FOUR, worked_sheet());
    let round = json!({"type": "declare_round", "winner": 0});
    let running =
        club.record(DAY, &["Ann", "Ben"], json!({"game": "dark_arts", "moves": [round, round]}));
    act(&club, &format!("{}/close", path_of_season(&query))).ok();
    let kept = rows(&club, &query);

    let moves = format!("{}/moves", Club::path_of(&running));
    let finished = club.post(&moves, json!({"game": "dark_arts", "moves": [round]})).ok();
    assert!(warnings(&finished).contains(&"season_closed"));
    let sheet = "date,game,player1,score1,player2,score2\n2026-02-07,Azul,Ann,1,Ben,4\n2025-02-07,Azul,Ann,1,Ben,4\n";
    let imported = club.request("POST", "/imports").body(sheet).send().ok();
    assert_eq!(warnings(&imported), ["season_closed"]);
    assert!(imported["warnings"][0]["reason"].as_str().unwrap().contains(": 1."));
    let ruleset = json!({"game": "stupefy", "name": "Box", "rules": {"potion_master_points": 0}});
    let rescore = format!("/rulesets/{}/rescore", id(&club.post("/rulesets", ruleset).created()));
    let scores = json!([{"seats": [0], "score": 5}, {"seats": [1], "score": 9}]);
    club.record(
        DAY,
        &["Ann", "Ben"],
        json!({"game": "other", "title": "Azul", "placings": scores}),
    );
    for path in [format!("{rescore}?dry_run=true"), rescore] {
        assert_eq!(warnings(&act(&club, &path).ok()), ["season_closed"], "{path}");
    }
    let changed = club.patch(&title(&club, "Azul"), json!({"wins": "lowest"})).ok();
    assert_eq!(warnings(&changed["rescore"]), ["season_closed"]);
    assert_eq!(rows(&club, &query), kept);
}

#[test]
fn it_differs_no_more_once_the_late_result_is_voided() {
    let (club, query, _) = closed_season();
    let late = beats(&club, DAY, "Cleo", "Ann");
    assert!(differs(&club, &query));
    club.delete(&Club::path_of(&late)).ok();
    assert!(!differs(&club, &query));
}

#[test]
fn only_the_name_of_a_closed_season_can_change() {
    let (club, query, _) = closed_season();
    let path = path_of_season(&query);
    for change in [json!({"best_of": 1}), json!({"to": "2026-03-01"}), json!({"titles": ["Azul"]})]
    {
        club.patch(&path, change).refused(409, "season_closed");
    }
    club.delete(&path).refused(409, "season_closed");
    let penalty = json!({"player": "Ann", "points": -5, "reason": "Late"});
    club.post(&format!("{path}/adjustments"), penalty).refused(409, "season_closed");
    assert!(
        club.patch(&path, json!({"name": "The Cup", "best_of": null})).ok()["closed_at"]
            .is_string()
    );
    assert_eq!(table(&club, &query), FINAL);
}

#[test]
fn names_in_a_final_table_follow_a_rename_a_merge_and_anonymising() {
    let (club, query, _) = closed_season();
    club.patch(&player(&club, "Ann"), json!({"name": "Anna"})).ok();
    club.patch(&title(&club, "Azul"), json!({"name": "Azul!"})).ok();
    let merge = |from: &str, into: &str| {
        let into = player(&club, into).replace("/players/", "");
        club.post(&format!("{}/merge", player(&club, from)), json!({"into": into})).ok()
    };
    merge("Cleo", "Dev");
    let forgotten = act(&club, &format!("{}/anonymise", player(&club, "Ben"))).ok();
    let ben = forgotten["name"].as_str().unwrap();
    assert_eq!(table(&club, &query), format!("1 Anna 6, 2 {ben} 3, 3 Dev 0"));
    assert!(!differs(&club, &query));
    assert!(club.list("/matches").iter().all(|listed| warnings(listed).is_empty()));

    // The table that was signed had two rows, and keeps them.
    merge("Dev", "Anna");
    assert_eq!(table(&club, &query), format!("1 Anna 6, 2 {ben} 3, 3 Anna 0"));
    assert!(differs(&club, &query));
}

#[test]
fn a_player_in_a_final_table_cannot_be_deleted() {
    let (club, _, _) = closed_season();
    let cleo = player(&club, "Cleo");
    let hers = club.list(&format!("/matches?player={}", cleo.replace("/players/", "")));
    club.delete(&Club::path_of(&hers[0])).ok();
    let refusal = club.delete(&cleo).refused(409, "player_has_matches");
    assert!(refusal["detail"].as_str().unwrap().contains("final table"), "{refusal}");
}

#[test]
fn an_adjustment_is_added_after_the_best_results_and_changes_nothing_else() {
    let club = club().made_public();
    let query = season(&club, json!({"best_of": 2}));
    for (day, winner, loser) in
        [(1, "Ann", "Ben"), (2, "Ann", "Ben"), (3, "Ann", "Ben"), (4, "Ben", "Ann")]
    {
        beats(&club, &format!("2026-03-0{day}"), winner, loser);
    }
    let (before, all_time) = (rows(&club, &query), rows(&club, ""));
    let path = format!("{}/adjustments", path_of_season(&query));
    let new = |player: &str, points: f64| json!({"player": player, "points": points, "reason": "Ann was late"});
    let penalty = post_twice(&club, &path, Some(new("ann", -4.0))).created();
    club.post(&path, new("Ann", 0.5)).created();
    club.post(&path, new(&player(&club, "Cleo").replace("/players/", ""), 1.0)).created();

    // Ann's best two give 6, less 4, plus a half. Ben has 3, and Cleo only her bonus.
    assert_eq!(table(&club, &query), "1 Ben 3, 2 Ann 2.5, 3 Cleo 1");
    let after = rows(&club, &query);
    assert_eq!(each(&after, "/adjustment"), json!([0, -3.5, 1]));
    for field in ["played", "won", "rating"] {
        assert_eq!(after[1][field], before[0][field]);
    }
    assert_eq!(rows(&club, ""), all_time);

    assert_eq!(club.list(&format!("{path}?limit=2"))[0], penalty);
    let own_path = format!("{path}/{}", id(&penalty));
    assert_eq!(club.get(&own_path).ok(), penalty);
    let public = club.without_token().list(&path);
    assert_eq!(club.without_token().get(&own_path).ok(), public[0]);
    assert!(public.len() == 3 && public.iter().all(|it| it.get("reason").is_none()));
    assert_eq!(
        club.post(&path, new("Anne", 1.0)).refused(422, "unknown_player")["pointer"],
        "/player"
    );
    club.post(&path, new("Ann", 0.0)).refused(422, "invalid_field");
    club.delete(&player(&club, "Cleo")).refused(409, "player_has_matches");

    let dev = player(&club, "Dev").replace("/players/", "");
    club.post(&format!("{}/merge", player(&club, "Cleo")), json!({"into": dev})).ok();
    club.delete(&own_path).expect(204);
    club.delete(&own_path).refused(404, "not_found");
    assert_eq!(table(&club, &query), "1 Ann 6.5, 2 Ben 3, 3 Dev 1");
    act(&club, &format!("{}/anonymise", player(&club, "Ann"))).ok();
    assert_eq!(club.list(&path)[0]["reason"], "*** was late");
}

#[test]
fn an_export_carries_titles_adjustments_and_final_tables_to_another_club() {
    let club = club();
    club.post("/titles", json!({"name": "Herts", "wins": "lowest"})).created();
    club.patch(&title(&club, "Herts"), json!({"name": "Hearts"})).ok();
    let lost = json!({"game": "other", "title": "Hanabi", "placings": [{"seats": [0], "rank": 2}]});
    club.record(DAY, &["Ann"], lost);
    beats(&club, DAY, "Ann", "Ben");
    club.record(DAY, &FOUR, worked_sheet());
    let query = season(&club, json!({"titles": ["Azul"], "games": ["stupefy"]}));
    let path = path_of_season(&query);
    club.post(
        &format!("{path}/adjustments"),
        json!({"player": "Ann", "points": -1, "reason": "Late"}),
    )
    .created();
    act(&club, &format!("{path}/close")).ok();
    beats(&club, DAY, "Ben", "Ann");

    let (moved, export) = (Club::new(), club.get("/export").bytes);
    let ann = format!("{}/statistics", player(&club, "Ann"));
    for _ in 0..2 {
        let report = moved.request("POST", "/imports").body(export.clone()).send().ok();
        assert_eq!(report["warnings"], json!([]));
        let of_season = ["/standings", "/house-cup"].map(|what| format!("{what}?{query}"));
        let below = ["/adjustments", "/differences"].map(|what| format!("{path}{what}"));
        let lists = ["/titles", "/seasons", "/honours", "/matches", &ann].map(String::from);
        for read in of_season.iter().chain(&below).chain(&lists) {
            assert_eq!(moved.get(read).ok(), club.get(read).ok(), "{read}");
        }
    }
}

#[test]
fn moving_for_good_takes_the_later_version_of_each_season_and_title() {
    let (club, query, _) = closed_season();
    let (moved, path) = (Club::new(), path_of_season(&query));
    let import = |export: &[u8]| moved.request("POST", "/imports").body(export).send().ok();
    let trial = club.get("/export").bytes;
    import(&trial);

    act(&club, &format!("{path}/reopen")).ok();
    club.patch(&title(&club, "Azul"), json!({"name": "Azul II", "wins": "lowest"})).ok();
    club.post(
        &format!("{path}/adjustments"),
        json!({"player": "Ann", "points": -5, "reason": "Late"}),
    )
    .created();
    beats(&club, DAY, "Cleo", "Dev");
    act(&club, &format!("{path}/close")).ok();
    for export in [club.get("/export").bytes, trial] {
        assert_eq!(import(&export)["warnings"], json!([]));
        // Ann has 6 less 5, and Ben is ahead of Cleo for having beaten her.
        assert_eq!(table(&moved, &query), "1 Ben 3, 2 Cleo 3, 3 Ann 1, 4 Dev 0");
        for read in ["/titles", "/seasons"] {
            assert_eq!(moved.get(read).ok(), club.get(read).ok(), "{read}");
        }
    }
}

#[test]
fn it_differs_with_no_late_match_once_a_title_is_merged_in_or_an_import_is_undone() {
    let club = club();
    let sheet = format!("date,game,winner,loser\n{DAY},Azul,Ann,Ben\n");
    let import = club.request("POST", "/imports").body(sheet).send().ok();
    let go = format!("date,game,winner,loser\n{DAY},Go,Ben,Ann\n{DAY},Baduk,Ben,Ann\n");
    club.request("POST", "/imports").body(go).send().ok();
    let [azul, go] = ["Azul", "Go"].map(|title| season(&club, json!({"titles": [title]})));
    for query in [&azul, &go] {
        assert_eq!(act(&club, &format!("{}/close", path_of_season(query))).ok()["differs"], false);
    }
    let into = title(&club, "Go").replace("/titles/", "");
    club.post(&format!("{}/merge", title(&club, "Baduk")), json!({"into": into})).ok();
    assert_eq!([differs(&club, &azul), differs(&club, &go)], [false, true]);
    act(&club, &format!("/imports/{}/undo", id(&import))).ok();
    assert!(differs(&club, &azul));
}
