use crate::fixtures::*;

fn ruleset(club: &Club, game: &str, rules: Value) -> String {
    let new = json!({"game": game, "name": "Our box", "rules": rules});
    format!("/rulesets/{}", id(&club.post("/rulesets", new).created()))
}

fn scores(club: &Club, recorded: &Value) -> Value {
    each(&club.get(&Club::path_of(recorded)).ok()["outcome"]["sides"], "/score")
}

fn counts(report: &Value) -> [Value; 4] {
    ["changed", "unchanged", "skipped", "placings"]
        .map(|kind| report[format!("{kind}_count")].clone())
}

#[test]
fn a_default_ruleset_scores_new_matches_and_leaves_stored_ones() {
    let club = club();
    let earlier = club.record(DAY, &FOUR, worked_sheet());
    let rules = json!({"potion_master_points": 0});
    let new = json!({"game": "stupefy", "name": "Our box", "rules": rules, "default": true});
    let created = post_twice(&club, "/rulesets", Some(new)).created();
    assert_eq!((&created["rules"], club.list("/rulesets").len()), (&rules, 1));
    let later = club.record("2026-03-15", &FOUR, worked_sheet());
    assert_eq!(later["ruleset"], created["id"]);
    assert_eq!(scores(&club, &later), json!([270, 240, 210, -50]));
    assert!(!later["outcome"]["assumed"].to_string().contains("potion_master_points"));
    assert_eq!(club.get(&Club::path_of(&earlier)).ok(), earlier);
}

#[test]
fn a_game_has_one_default_and_rules_never_change() {
    let club = club();
    let [first, second] =
        [10, 20].map(|n| ruleset(&club, "stupefy", json!({"latecomer_penalty": n})));
    let other_game = ruleset(&club, "magistrar", json!({}));
    for path in [&first, &other_game, &second] {
        club.patch(path, json!({"default": true})).ok();
    }
    assert_eq!(
        each(&club.list("/rulesets?limit=2").into(), "/default"),
        json!([false, true, true])
    );
    assert_eq!(club.list("/rulesets?game=magistrar"), [club.get(&other_game).ok()]);
    assert_eq!(feed(&club, &first.replace("/rulesets/", "")), ["ruleset changed"; 3]);
    club.patch(&second, json!({"rules": {}})).refused(422, "invalid_field");
    assert_eq!(club.patch(&second, json!({"name": "Box 2"})).ok()["name"], "Box 2");

    let enter = |path: &str| {
        let ruleset = path.replace("/rulesets/", "");
        let play = worked_sheet();
        club.post(
            "/matches",
            json!({"played_on": DAY, "players": FOUR, "play": play, "ruleset": ruleset}),
        )
    };
    assert_eq!(scores(&club, &enter(&first).created())[3], -10);
    assert_eq!(scores(&club, &club.record(DAY, &FOUR, worked_sheet()))[3], -20);
    enter(&other_game).refused(422, "wrong_game");
}

#[test]
fn rules_that_the_game_cannot_use_are_refused() {
    let club = Club::new();
    let create = |game: &str, rules: Value| {
        club.post("/rulesets", json!({"game": game, "name": "Our box", "rules": rules}))
    };
    let unknown = create("stupefy", json!({"favor_table": [1]})).refused(422, "invalid_field");
    assert_eq!(unknown["pointer"], "/rules/favor_table");
    create("magistrar", json!({"track_honoris": []})).expect(422);
    create("other", json!({})).refused(422, "invalid_field");
    assert_eq!(club.list("/rulesets").len(), 0);
}

#[test]
fn a_rescore_is_previewed_then_applied_once() {
    let club = club();
    let recorded = club.record(DAY, &FOUR, worked_sheet());
    let path = ruleset(&club, "stupefy", json!({"potion_master_points": 0}));
    let mut preview = act(&club, &format!("{path}/rescore?dry_run=true")).ok();
    assert_eq!(club.get(&Club::path_of(&recorded)).ok(), recorded);
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Cleo 0, 3 Ben 0, 4 Dev 0");
    let changed = &preview["changed"][0];
    assert_eq!((&changed["match_id"], &changed["ranks_changed"]), (&recorded["id"], &json!(true)));
    let fallen =
        json!({"seats": [0], "rank_before": 1, "rank": 3, "score_before": 330, "score": 210});
    assert_eq!(changed["sides"][2], fallen);

    preview["dry_run"] = false.into();
    assert_eq!(post_twice(&club, &format!("{path}/rescore"), None).ok(), preview);
    assert_eq!(table(&club, ""), "1 Cleo 3, 2 Ben 0, 3 Ann 0, 4 Dev 0");
    assert!(!club.get("/standings").text().contains("potion_master_points"));
    assert_eq!(counts(&act(&club, &format!("{path}/rescore")).ok()), [0, 1, 0, 0]);
    let history = history(&club, &recorded);
    assert_eq!(each(&history, "/action"), json!(["created", "rescored"]));
    assert_eq!(history[1]["before"]["outcome"], recorded["outcome"]);
}

#[test]
fn a_rescore_leaves_other_settings_and_a_plays_own_rules() {
    let club = club();
    let plain = club.record(DAY, &FOUR, worked_sheet());
    let mut play = worked_sheet();
    play["rules"]["latecomer_penalty"] = 70.into();
    let own = club.record(DAY, &FOUR, play);
    for rules in [json!({"latecomer_penalty": 10}), json!({"potion_master_points": 200})] {
        act(&club, &format!("{}/rescore", ruleset(&club, "stupefy", rules))).ok();
    }
    assert_eq!(scores(&club, &plain), json!([410, 270, 240, -10]));
    assert_eq!(scores(&club, &own), json!([410, 270, 240, -70]));
}

#[test]
fn a_rescore_keeps_to_its_game_and_its_filters() {
    let club = club();
    let recorded =
        ["01", "02", "03"].map(|m| club.record(&format!("2026-{m}-01"), &FOUR, worked_sheet()));
    logged_at(&club, &[[1, 0]; 5]);
    let path = ruleset(&club, "stupefy", json!({"latecomer_penalty": 10}));
    let query = season(&club, json!({"to": "2026-02-28"}));
    let report = act(&club, &format!("{path}/rescore?{query}&from=2026-02-01")).ok();
    assert_eq!(counts(&report), [1, 0, 0, 0]);
    assert_eq!(recorded.each_ref().map(|it| scores(&club, it)[3].clone()), [-50, -10, -50]);
    assert_eq!(counts(&act(&club, &format!("{path}/rescore?to=2026-02-01")).ok()), [1, 1, 0, 0]);
    act(&Club::new(), &format!("{path}/rescore")).refused(404, "not_found");
}

fn logged_at(club: &Club, rounds: &[[i32; 2]]) -> Value {
    club.record(DAY, &["Ann", "Ben"], magistrar(rounds))
}

#[test]
fn a_rescore_replays_logs_and_reports_what_it_had_to_skip() {
    let club = club();
    let enter = |play: Value| club.record(DAY, &["Ann", "Ben"], play);
    let (log, running) = (logged_at(&club, &[[1, 0]; 5]), logged_at(&club, &[[1, 0]]));
    let sheet = json!({"seats": [{"position": 7}, {"position": 0}]});
    let off_the_track = enter(Club::by_stand_ins(json!({"game": "magistrar", "sheet": sheet})));
    enter(json!({"game": "magistrar", "placings": Club::azul(&[2, 1])["placings"]}));
    // The track now ends at 2. `equal_spells` does not bear on the score, so it is not applied.
    let rules = json!({"track_honoris": [0, 10, 40], "equal_spells": "forbidden"});
    let report = act(&club, &format!("{}/rescore", ruleset(&club, "magistrar", rules))).ok();
    assert_eq!(counts(&report), [1, 0, 2, 1]);
    assert_eq!(each(&report["skipped"], "/match_id"), json!([running["id"], off_the_track["id"]]));
    assert_eq!(each(&report["skipped"], "/reason"), json!(["in_progress", "does_not_fit"]));
    assert_eq!(scores(&club, &log), json!([40, 0]));
    let rescored = club.get(&Club::path_of(&log)).ok();
    assert_eq!(
        (&rescored["rules"]["equal_spells"], &rescored["move_count"]),
        (&json!("warn"), &json!(5))
    );
    assert_eq!(rescored["rounds"].as_array().unwrap().len(), 5);
    for skipped in [running, off_the_track] {
        assert_eq!(club.get(&Club::path_of(&skipped)).ok(), skipped);
    }
}

#[test]
fn a_rescore_takes_a_setting_back_to_its_placeholder() {
    let club = club();
    let rules = json!({"potion_master_points": 0, "latecomer_penalty": 10});
    let new = json!({"game": "stupefy", "name": "Box", "rules": rules, "default": true});
    let rescore = format!("/rulesets/{}/rescore", id(&club.post("/rulesets", new).created()));
    let path = Club::path_of(&club.record(DAY, &FOUR, worked_sheet()));
    let refusal = act(&club, &format!("{rescore}?reset=potions")).refused(400, "malformed_request");
    assert!(refusal["detail"].as_str().unwrap().contains("potion_master_points"));

    // The potion master has her 120 again, and the latecomer still loses the club's 10.
    act(&club, &format!("{rescore}?reset=potion_master_points")).ok();
    let outcome = club.get(&path).ok()["outcome"].take();
    assert_eq!(each(&outcome["sides"], "/score"), json!([330, 270, 240, -10]));
    let assumed = outcome["assumed"].as_array().unwrap();
    assert!(
        assumed.contains(&"potion_master_points".into())
            && !assumed.contains(&"latecomer_penalty".into())
    );
}

#[test]
fn a_ruleset_that_no_match_uses_can_be_deleted() {
    let club = club();
    let new = json!({"game": "stupefy", "name": "Box", "rules": {"latecomer_penalty": 10}, "default": true});
    let used = club.post("/rulesets", new.clone()).created();
    club.delete(&Club::path_of(&club.record(DAY, &FOUR, worked_sheet()))).ok();
    let unused = club.post("/rulesets", new).created();
    club.delete(&format!("/rulesets/{}", id(&used))).refused(409, "ruleset_in_use");
    club.delete(&format!("/rulesets/{}", id(&unused))).expect(204);
    assert_eq!(feed(&club, id(&unused)), ["ruleset changed", "ruleset removed"]);
    assert_eq!(club.record(DAY, &FOUR, worked_sheet())["ruleset"], Value::Null);
}
