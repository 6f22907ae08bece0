use crate::fixtures::*;

/// Ann's pawn ends at 5 and Ben's at 0.
fn logged(club: &Club) -> (Value, String) {
    let recorded = club.record(DAY, &["Ann", "Ben"], magistrar(&[[1, 0]; 5]));
    let path = Club::path_of(&recorded);
    (recorded, path)
}

/// The same log, but Ben's pawn went to 6 in round 1.
fn mended() -> Value {
    magistrar(&[[1, 6], [1, 0], [1, 0], [1, 0], [1, 0]])
}

fn moves(club: &Club, path: &str) -> Value {
    each(&club.list(&format!("{path}/moves")).into(), "/move")
}

#[test]
fn replacing_the_play_mends_an_early_move_and_keeps_the_old_log() {
    let club = club();
    let (recorded, path) = logged(&club);
    let old_log = moves(&club, &path);
    let replaced = club.put(&format!("{path}/play"), json!({"version": 1, "play": mended()})).ok();
    assert_eq!(each(&replaced["outcome"]["sides"], "/score"), json!([6, 5]));
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Ann 0");
    assert_eq!(moves(&club, &path), mended()["moves"]);
    let entry = &history(&club, &recorded)[1];
    assert_eq!((&entry["action"], &entry["removed_moves"]), (&json!("play_replaced"), &old_log));
    assert_eq!(entry["before"]["outcome"], recorded["outcome"]);
}

#[test]
fn a_shorter_play_reopens_the_match_and_drops_its_later_rounds() {
    let club = club();
    let (recorded, path) = logged(&club);
    let shorter = magistrar(&[[0, 1]; 2]);
    let replaced = club.put(&format!("{path}/play"), json!({"version": 1, "play": shorter})).ok();
    assert_eq!(replaced["status"], "in_progress");
    assert_eq!(moves(&club, &path), shorter["moves"]);
    assert_eq!(club.list(&format!("{path}/rounds")).len(), 2);
    assert_eq!(table(&club, ""), "");
    assert_eq!(feed(&club, id(&recorded)), ["result changed", "result removed"]);
}

#[test]
fn a_play_with_more_seats_comes_with_its_players() {
    let club = club();
    let path = format!("{}/play", Club::path_of(&beats(&club, DAY, "Ann", "Ben")));
    let mut new = json!({"version": 1, "play": Club::azul(&[2, 3, 1])});
    club.put(&path, new.clone()).refused(422, "invalid_placings");
    new["players"] = json!(["Ann", "Ben", "Cleo"]);
    club.put(&path, new).ok();
    assert_eq!(table(&club, ""), "1 Cleo 3, 2 Ann 0, 3 Ben 0");
}

#[test]
fn a_result_by_hand_keeps_the_set_up_and_the_rules_that_it_leaves_out() {
    let club = club();
    let mut play = worked_sheet();
    play["rules"]["potion_master_points"] = 500.into();
    let recorded = club.record(DAY, &FOUR, play);
    let sheet = json!({"point_cards": {"ravenclaw": 200}, "seats": [{}, {"potions": 1}, {}, {}]});
    let result = json!({"version": 1, "play": {"game": "stupefy", "sheet": sheet}});
    let set = club.put(&format!("{}/result", Club::path_of(&recorded)), result).ok();
    assert_eq!(each(&set["outcome"]["sides"], "/score"), json!([500, 200, 0, 0]));
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Cleo 0, 3 Ann 0, 3 Dev 0");
}

#[test]
fn a_dry_run_gives_the_answer_and_stores_nothing() {
    let club = club();
    let (recorded, path) = logged(&club);
    let placings = json!({"game": "magistrar", "placings": Club::azul(&[2, 1])["placings"]});
    let stored = || (club.get(&path).ok(), moves(&club, &path), history(&club, &recorded));
    for (version, route, play) in [(1, "play", mended()), (2, "result", placings)] {
        let (before, table_before) = (stored(), rows(&club, ""));
        let body = json!({"version": version, "play": play});
        let mut preview = club.put(&format!("{path}/{route}?dry_run=true"), body.clone()).ok();
        assert_eq!((stored(), rows(&club, "")), (before, table_before));
        assert_eq!(feed(&club, id(&recorded)).len(), version);
        let applied = club.put(&format!("{path}/{route}"), body).ok();
        preview["updated_at"] = applied["updated_at"].clone();
        assert_eq!(preview, applied);
    }
}

#[test]
fn a_refused_correction_changes_nothing() {
    let club = club();
    let (recorded, path) = logged(&club);
    let put = |route: &str, version: u32, play: Value| {
        club.put(&format!("{path}/{route}"), json!({"version": version, "play": play}))
    };
    assert_eq!(put("play", 7, mended()).refused(409, "stale_version")["version"], 1);
    assert_eq!(
        put("play", 1, magistrar(&[[1, 0]; 6])).refused(422, "illegal_move")["move_index"],
        5
    );
    put("play", 1, duel(&[0, 0, 0])).refused(422, "wrong_game");
    assert_eq!(put("result", 1, mended()).refused(422, "invalid_field")["pointer"], "/play/moves");
    club.patch(&path, json!({"version": 7, "counts": false})).refused(409, "stale_version");
    club.patch(&path, json!({"players": ["Ann", "Nobody"]})).refused(422, "unknown_player");
    club.patch(&path, json!({"players": ["Ann"]})).refused(422, "invalid_setup");
    assert_eq!(club.get(&path).ok(), recorded);
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Ben 0");
}

#[test]
fn the_date_the_players_and_whether_it_counts_can_change() {
    let club = club();
    let (_, path) = logged(&club);
    club.patch(&path, json!({"players": ["Ben", "Ann"], "notes": "Swapped"})).ok();
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Ann 0");
    let moved =
        club.patch(&path, json!({"played_on": "2025-12-31", "players": [null, "Dev"]})).ok();
    assert_eq!(moved["notes"], "Swapped");
    assert_eq!((table(&club, "from=2026-01-01"), table(&club, "")), ("".into(), "1 Dev 0".into()));
    let cleared = club.patch(&path, json!({"counts": false, "notes": null})).ok();
    assert_eq!((&cleared["notes"], &cleared["version"]), (&Value::Null, &json!(4)));
    assert_eq!(table(&club, ""), "");
}

#[test]
fn a_voided_match_is_hidden_and_closed_until_it_is_restored() {
    let club = club();
    let (recorded, path) = logged(&club);
    let voided = club.delete(&path).ok();
    assert_eq!((&voided["voided"], &voided["version"]), (&json!(true), &json!(2)));
    assert_eq!(club.delete(&path).ok(), voided);
    assert_eq!((club.list("/matches"), club.list("/matches?voided=true")), (vec![], vec![voided]));
    club.patch(&path, json!({"counts": false})).refused(409, "match_voided");
    let replacement = json!({"version": 2, "play": mended()});
    club.put(&format!("{path}/play"), replacement).refused(409, "match_voided");
    let restored = post_twice(&club, &format!("{path}/restore"), None).ok();
    assert_eq!((&restored["outcome"], &restored["version"]), (&recorded["outcome"], &json!(3)));
    assert_eq!(feed(&club, id(&recorded)), ["result changed", "result removed", "result changed"]);
}

#[test]
fn the_history_says_who_changed_what_and_holds_no_names() {
    let club = club();
    let (recorded, path) = logged(&club);
    let changes = json!({"played_on": "2026-03-15", "players": ["Cleo", "Ben"]});
    club.member("scorer").patch(&path, changes).ok();
    club.delete(&path).ok();
    let history = history(&club, &recorded);
    assert_eq!(each(&history, "/action"), json!(["created", "edited", "voided"]));
    assert_eq!(each(&history, "/before/played_on"), json!([null, DAY, "2026-03-15"]));
    assert_eq!(history[1]["before"]["players"], each(&recorded["players"], "/id"));
    assert_eq!(history[1]["token_name"], "scorer");
    assert_ne!(history[1]["token_id"], history[2]["token_id"]);
    assert!(FOUR.iter().all(|name| !history.to_string().contains(name)));
}
