//! Entering, listing and reading matches, whatever the game.

use serde_json::{Value, json};

use crate::harness::Club;

fn club() -> Club {
    Club::new().with_players(&["Ann", "Ben", "Jörg"])
}

fn turn(seat: usize, attack: u32) -> Value {
    json!({"type": "turn", "seat": seat, "attack": attack})
}

fn duel(club: &Club) -> String {
    Club::path_of(&club.record("2026-03-14", &["Ann", "Ben"], json!({"game": "dark_arts"})))
}

fn add(club: &Club, path: &str, moves: &[Value]) -> crate::harness::Response {
    club.post(&format!("{path}/moves"), json!({"game": "dark_arts", "moves": moves}))
}

fn column(items: &[Value], field: &str) -> Value {
    items.iter().map(|item| item[field].clone()).collect()
}

#[test]
fn a_seat_is_a_name_an_id_or_a_guest() {
    let club = club();
    let eva = club.add_player("Eva");
    let new = json!({
        "played_on": "2026-03-14",
        "players": [" JO\u{308}RG ", eva.to_uppercase(), null],
        "play": Club::azul(&[1, 1, 2]),
    });
    let created = club.post("/matches", new).created();
    assert_eq!(
        column(created["players"].as_array().unwrap(), "name"),
        json!(["Jörg", "Eva", null])
    );
    assert_eq!(column(created["outcome"]["sides"].as_array().unwrap(), "rank"), json!([1, 1, 3]));
    assert_eq!(club.get(&Club::path_of(&created)).ok(), created);
}

#[test]
fn players_who_cannot_be_seated_are_refused_and_nothing_is_stored() {
    let club = club();
    let enter = |players: Value| {
        let play = Club::azul(&[1, 2]);
        club.post("/matches", json!({"played_on": "2026-03-14", "players": players, "play": play}))
    };
    let unknown = enter(json!(["Ann", "Jorg"])).refused(422, "unknown_player");
    assert_eq!(
        (&unknown["nearest"][0], &unknown["pointer"]),
        (&json!("Jörg"), &json!("/players/1"))
    );
    enter(json!(["Ann", Club::new().add_player("Ben")])).refused(422, "unknown_player");
    enter(json!(["Ann", "ann"])).refused(422, "duplicate_player");
    enter(json!(["Ann", "Ben", "Jörg"])).refused(422, "invalid_placings");
    assert_eq!(club.list("/matches").len(), 0);
    assert_eq!(club.list("/players").len(), 3);
}

#[test]
fn an_app_may_choose_the_id_once_in_each_club() {
    let id = "0d9c4f5e-3b1a-4c57-9d0e-6a7b8c9d0e1f";
    let new =
        json!({"id": id, "played_on": "2026-03-14", "players": [null], "play": Club::azul(&[1])});
    let club = Club::new();
    assert_eq!(club.post("/matches", new.clone()).created()["id"], id);
    club.post("/matches", new.clone()).refused(409, "id_taken");
    Club::new().post("/matches", new).created();
}

#[test]
fn a_batch_of_moves_is_stored_whole_or_not_at_all() {
    let club = club();
    let path = duel(&club);
    let before = add(&club, &path, &[turn(0, 1)]).ok();
    let refusal = add(&club, &path, &[turn(1, 1), turn(1, 1)]).refused(422, "illegal_move");
    assert_eq!((&refusal["violation"], &refusal["move_index"]), (&json!("out_of_turn"), &json!(1)));
    assert_eq!(club.get(&path).ok(), before);
    assert_eq!(column(&club.list(&format!("{path}/moves")), "move"), json!([turn(0, 1)]));
}

#[test]
fn a_write_names_the_version_that_it_saw() {
    let club = club();
    let path = duel(&club);
    let new = json!({"game": "dark_arts", "moves": [turn(0, 1)], "version": 1});
    assert_eq!(club.post(&format!("{path}/moves"), new.clone()).ok()["version"], 2);
    assert_eq!(
        club.post(&format!("{path}/moves"), new).refused(409, "stale_version")["version"],
        2
    );
    club.post(&format!("{path}/undo"), json!({"version": 1})).refused(409, "stale_version");
}

#[test]
fn an_undo_takes_back_rounds_and_the_log_goes_on_differently() {
    let club = club();
    let path = duel(&club);
    let stunned = add(&club, &path, &[turn(0, 1), turn(1, 7)]).ok();
    assert_eq!(club.get(&path).ok(), stunned);
    assert_eq!(column(&club.list(&format!("{path}/rounds")), "summary"), stunned["rounds"]);
    assert_eq!(stunned["rounds"].as_array().unwrap().len(), 1);

    club.post(&format!("{path}/undo"), json!({"version": 2, "count": 3}))
        .refused(422, "nothing_to_undo");
    let undone = club.post(&format!("{path}/undo"), json!({"version": 2})).ok();
    assert_eq!(
        (&undone["version"], &undone["move_count"], &undone["rounds"]),
        (&json!(3), &json!(1), &json!([]))
    );

    add(&club, &path, &[turn(1, 2), turn(0, 3)]).ok();
    let log = club.list(&format!("{path}/moves?limit=2"));
    assert_eq!(column(&log, "move"), json!([turn(0, 1), turn(1, 2), turn(0, 3)]));
    assert_eq!(column(&log, "version"), json!([2, 4, 4]));
    let history = club.list(&format!("{path}/history?limit=3"));
    assert_eq!(
        column(&history, "action"),
        json!(["created", "moves_added", "undone", "moves_added"])
    );
    assert_eq!(column(&history, "move_count"), json!([0, 2, 1, 3]));
    assert_eq!(history[2]["removed_moves"], json!([turn(1, 7)]));
}

#[test]
fn an_undo_reopens_a_finished_log() {
    let club = club();
    let path = duel(&club);
    let declared = json!({"type": "declare_round", "winner": 0});
    assert_eq!(add(&club, &path, &vec![declared.clone(); 3]).ok()["status"], "finished");
    assert_eq!(
        add(&club, &path, &[declared]).refused(422, "illegal_move")["violation"],
        "game_over"
    );
    let reopened = club.post(&format!("{path}/undo"), json!({"version": 2})).ok();
    assert_eq!((&reopened["status"], &reopened["outcome"]), (&json!("in_progress"), &Value::Null));
}

#[test]
fn a_result_by_hand_closes_the_log_and_keeps_it() {
    let club = club();
    let path = duel(&club);
    add(&club, &path, &[turn(0, 7)]).ok();
    let play = json!({"game": "dark_arts", "sheet": {"round_winners": [0, 1, 1, 1]}});
    let closed = club.put(&format!("{path}/result"), json!({"version": 2, "play": play})).ok();
    assert_eq!(column(closed["outcome"]["sides"].as_array().unwrap(), "seats"), json!([[1], [0]]));
    assert_eq!((&closed["move_count"], closed["rounds"].as_array().unwrap().len()), (&json!(1), 1));
    assert_eq!(
        add(&club, &path, &[turn(1, 1)]).refused(422, "illegal_move")["violation"],
        "game_over"
    );
}

#[test]
fn moves_of_another_game_are_refused() {
    let club = club();
    let take =
        json!({"game": "stupefy", "moves": [{"type": "take", "seat": 0, "reward": "potion"}]});
    club.post(&format!("{}/moves", duel(&club)), take).refused(422, "wrong_game");
}

#[test]
fn pages_run_newest_first_by_day_then_time_then_entry() {
    let club = Club::new();
    let entered = [
        ("2026-03-14", json!("2026-03-14T21:00:00+01:00"), "b"),
        ("2026-03-14", Value::Null, "e"),
        ("2026-03-21", Value::Null, "a"),
        ("2026-03-14", json!("2026-03-14T19:00:00Z"), "c"),
        ("2026-03-14", Value::Null, "d"),
        ("2026-03-07", json!("2026-03-30T19:00:00Z"), "f"),
    ];
    for (played_on, played_at, notes) in entered {
        let play = Club::azul(&[1]);
        let new = json!({"played_on": played_on, "played_at": played_at, "players": [null], "play": play, "notes": notes});
        club.post("/matches", new).created();
    }
    for limit in [1, 4, 50] {
        let listed = club.list(&format!("/matches?limit={limit}"));
        assert_eq!(column(&listed, "notes"), json!(["a", "b", "c", "d", "e", "f"]));
    }
}

#[test]
fn every_filter_narrows_the_list() {
    let club = club();
    let eva = club.add_player("Eva");
    club.record_ranks("2026-01-01", &[("Ann", 1), ("Eva", 2)]);
    club.record("2026-02-02", &["Ben", "Eva"], json!({"game": "dark_arts"}));
    club.record_ranks("2026-03-03", &[("Ann", 1), ("Ben", 2)]);
    club.delete(&Club::path_of(&club.record_ranks("2026-04-04", &[("Ann", 1), ("Eva", 2)]))).ok();
    let months = |query: &str| {
        let listed = club.list(&format!("/matches?{query}"));
        listed.iter().map(|found| &found["played_on"].as_str().unwrap()[6..7]).collect::<String>()
    };
    assert_eq!(months(""), "321");
    assert_eq!(months("game=dark_arts"), "2");
    assert_eq!(months("title=AZUL"), "31");
    assert_eq!(months(&format!("player={eva}")), "21");
    assert_eq!(months("from=2026-02-02&to=2026-03-03"), "32");
    assert_eq!(months("status=in_progress"), "2");
    assert_eq!(months(&format!("status=finished&player={eva}")), "1");
    assert_eq!(months("voided=true"), "4");
    assert_eq!(months("voided=any"), "4321");
}

#[test]
fn an_etag_holds_until_anything_in_the_answer_changes() {
    let club = Club::new();
    let ann = club.add_player("Ann");
    let path = Club::path_of(&club.record_ranks("2026-03-14", &[("Ann", 1)]));
    for (path, name) in [(path.as_str(), "Anna"), ("/matches", "Anne")] {
        let tag = club.get(path).header("etag").unwrap().to_owned();
        let ask = || club.request("GET", path).header("If-None-Match", &tag).send();
        ask().expect(304);
        club.patch(&format!("/players/{ann}"), json!({"name": name})).ok();
        ask().ok();
    }
}
