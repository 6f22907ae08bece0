use super::*;
use crate::harness::TestApp;

#[test]
fn a_member_enters_only_a_match_in_which_they_sit_and_cannot_leave_it() {
    let club = club();
    let [ann] = members(&club, ["Ann"]);
    let of_others = ann.post("/matches", new_match(&["Ben", "Cleo"], Club::azul(&[1, 2])));
    assert_eq!(forbidden(of_others)["pointer"], "/players");
    assert!(club.list("/titles").is_empty(), "a refusal stores nothing");

    let path = enters(&ann, &["Ann", "Ben"]);
    forbidden(ann.patch(&path, json!({"players": ["Cleo", "Ben"]})));
    let play = json!({"play": Club::azul(&[1, 2]), "players": ["Cleo", "Ben"]});
    forbidden(change(&ann, "PUT", &path, "/play", play));
    // Her right goes with her to another seat, and does not stay with the seat.
    ann.patch(&path, json!({"players": ["Ben", "Ann"]})).ok();
    forbidden(club.person("member", "Ben").delete(&path));
    assert_eq!(ann.delete(&path).ok()["voided"], true);

    let april = Club::path_of(&beats(&club, DAY, "Ben", "Cleo"));
    forbidden(ann.patch(&april, json!({"players": ["Ann", "Cleo"]})));
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Cleo 0");
}

#[test]
fn anyone_at_the_table_ends_another_game_by_its_placings() {
    let club = club();
    let [ben, cleo] = members(&club, ["Ben", "Cleo"]);
    club.post("/titles", json!({"name": "Azul"})).created();
    let running = club.record(DAY, &["Ann", "Ben"], json!({"game": "other", "title": "Azul"}));
    let (path, result) = (Club::path_of(&running), json!({"play": Club::azul(&[2, 1])}));
    forbidden(change(&cleo, "PUT", &path, "/result", result.clone()));
    assert_eq!(
        change(&ben, "PUT", &path, "/result", result.clone()).ok()["confirmation"],
        "awaited"
    );
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Ann 0");
    forbidden(change(&ben, "PUT", &path, "/result", result));
}

#[test]
fn anyone_at_the_table_keeps_the_score_but_changes_nothing_else() {
    let club = club();
    let [ann, ben, cleo] = members(&club, ["Ann", "Ben", "Cleo"]);
    let started = ann.post("/matches", new_match(&["Ann", "Ben"], json!({"game": "dark_arts"})));
    let path = Club::path_of(&started.created());
    // The server now has the match in memory, and judges the next move from that copy.
    forbidden(wins_round(&cleo, &path));
    assert_eq!(wins_round(&ben, &path).ok()["may"], json!(["keep_score"]));
    forbidden(wins_round(&cleo, &path));
    change(&ben, "POST", &path, "/undo", json!({})).ok();
    change(&ben, "PUT", &path, "/play", json!({"play": nearly_won()})).ok();

    forbidden(change(
        &ben,
        "PUT",
        &path,
        "/play",
        json!({"play": nearly_won(), "players": ["Ben", "Ann"]}),
    ));
    forbidden(change(&ben, "PUT", &path, "/result", json!({"play": duel(&[1, 1, 1])})));
    forbidden(ben.patch(&path, json!({"counts": false})));
    forbidden(ben.delete(&path));
    forbidden(wins_round(&cleo, &path));

    // Whoever ends the game has entered its result, and needs the other side's word.
    let ended = wins_round(&ben, &path).ok();
    assert_eq!((&ended["entered_by"]["name"], &ended["may"]), (&json!("Ben"), &json!(["dispute"])));
    forbidden(confirms(&ben, &path));
    forbidden(change(&ben, "POST", &path, "/undo", json!({})));
    assert_eq!(confirms(&ann, &path).ok()["confirmation"], "confirmed");
    forbidden(change(&ann, "POST", &path, "/undo", json!({})));
}

#[test]
fn the_right_to_correct_ends_a_day_after_the_result_whatever_its_date_or_an_undo() {
    let app = TestApp::start();
    let club = app.club().with_players(&FOUR);
    let [ann, ben] = members(&club, ["Ann", "Ben"]);
    let hours_pass = |hours: i32| {
        let earlier = "UPDATE matches SET approval = jsonb_set(approval::jsonb, '{open_until}',
            to_jsonb((approval ->> 'open_until')::timestamptz - make_interval(hours => $1)))::json";
        app.database.sql().execute(earlier, &[&hours]).unwrap();
    };
    let result = enters(&ann, &["Ann", "Ben"]);
    let duel =
        Club::path_of(&ann.post("/matches", new_match(&["Ann", "Ben"], nearly_won())).created());
    wins_round(&ann, &duel).ok();

    hours_pass(23);
    reranks(&ann, &result, &[2, 1]).ok();
    ann.patch(&result, json!({"played_on": "2999-01-01", "played_at": "2999-01-01T20:00:00Z"}))
        .ok();
    change(&ann, "POST", &duel, "/undo", json!({})).ok();

    hours_pass(1);
    forbidden(reranks(&ann, &result, &[1, 2]));
    forbidden(ann.delete(&result));
    forbidden(wins_round(&ann, &duel));
    forbidden(ann.delete(&duel));
    disputes(&ben, &result, "Too late for Ann, but not for this").ok();
    wins_round(&club.member("scorer"), &duel).ok();
}

#[test]
fn a_member_cannot_overrule_a_scorer() {
    let club = club();
    let ([ann], scorer) = (members(&club, ["Ann"]), club.member("scorer"));
    let [corrected, voided] = [(); 2].map(|()| enters(&ann, &["Ann", "Ben"]));
    reranks(&scorer, &corrected, &[2, 1]).ok();
    scorer.delete(&voided).ok();
    forbidden(reranks(&ann, &corrected, &[1, 2]));
    forbidden(act(&ann, &format!("{voided}/restore")));
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Ann 0");
}

#[test]
fn a_member_plays_by_the_clubs_settings_and_gives_only_the_boxs_numbers() {
    let club = club();
    let [ann] = members(&club, ["Ann"]);
    let short = json!({"game": "dark_arts", "rules": {"stuns_to_win": 1}, "moves": [round_won()]});
    let refusal = forbidden(ann.post("/matches", new_match(&["Ann", "Ben"], short.clone())));
    assert_eq!(refusal["pointer"], "/play/rules");
    forbidden(ann.post("/matches", new_match(&FOUR, worked_sheet())));
    let duel =
        Club::path_of(&ann.post("/matches", new_match(&["Ann", "Ben"], nearly_won())).created());
    forbidden(change(&ann, "PUT", &duel, "/play", json!({"play": short})));

    // The first play of a title says how it is won, and a later one may only repeat that.
    let hearts = |wins: &str| {
        let placings = json!([{"seats": [0], "score": 10}, {"seats": [1], "score": 20}]);
        let play = json!({"game": "other", "title": "Hearts", "rules": {"wins": wins}, "placings": placings});
        ann.post("/matches", new_match(&["Ann", "Ben"], play))
    };
    hearts("lowest").created();
    hearts("lowest").created();
    forbidden(hearts("highest"));

    let give = |rules| ann.post("/numbers", json!({"game": "magistrar", "rules": rules}));
    forbidden(give(json!({"stand_ins": true})));
    give(json!({"gold_steps": 3})).ok();
}
