//! Faults that other trackers have shipped.

use crate::fixtures::*;

#[test]
fn the_champion_never_lags_a_match_behind() {
    let club = club();
    beats(&club, DAY, "Ann", "Ben");
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Ben 0");
    let path = Club::path_of(&club.record(DAY, &["Ben", "Ann"], magistrar(&[[1, 0]; 4])));
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Ben 0");
    let finished = club.post(&format!("{path}/moves"), magistrar_moves(&[[1, 0]])).ok();
    assert_eq!(table(&club, ""), "1 Ann 3, 1 Ben 3");
    club.post(&format!("{path}/undo"), json!({"version": finished["version"]})).ok();
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Ben 0");
}

#[test]
fn ratings_forget_a_deleted_match() {
    let club = club();
    let mistake = beats(&club, "2026-03-01", "Ben", "Ann");
    beats(&club, DAY, "Ann", "Ben");
    let with_mistake = rows(&club, "");
    club.delete(&Club::path_of(&mistake)).ok();
    assert_near(&rows(&club, "")[0]["rating"]["mu"], 27.635231);
    assert_near(&rows(&club, "")[0]["rating"]["sigma"], 8.065506);
    act(&club, &format!("{}/restore", Club::path_of(&mistake))).ok();
    assert_eq!(rows(&club, ""), with_mistake);
}

#[test]
fn an_old_result_can_be_corrected_and_stays_in_the_history() {
    let club = club();
    let old = beats(&club, "2016-03-14", "Ann", "Ben");
    beats(&club, DAY, "Ben", "Cleo");
    let correction = json!({"version": 1, "play": Club::azul(&[2, 1])});
    club.put(&format!("{}/result", Club::path_of(&old)), correction).ok();
    assert_eq!(table(&club, ""), "1 Ben 6, 2 Ann 0, 2 Cleo 0");
    assert_eq!(history(&club, &old)[1]["before"]["outcome"], old["outcome"]);
}

#[test]
fn joint_winners_share_the_rank() {
    let club = club();
    club.record_ranks(DAY, &[("Dev", 1), ("Ben", 1), ("Ann", 2)]);
    assert_eq!(table(&club, ""), "1 Ben 3, 1 Dev 3, 3 Ann 0");
}

#[test]
fn an_evening_game_stays_on_its_day() {
    let club = club();
    club.patch("", json!({"time_zone": "America/Los_Angeles"})).ok();
    let late = json!({
        "played_on": DAY,
        "played_at": "2026-03-14T23:30:00-07:00",
        "players": ["Ann", "Ben"],
        "play": Club::azul(&[1, 2]),
    });
    assert_eq!(club.post("/matches", late).created()["played_on"], DAY);
    assert_eq!(table(&club, &format!("from={DAY}&to={DAY}")), "1 Ann 3, 2 Ben 0");
    assert_eq!(table(&club, "from=2026-03-15"), "");
}

#[test]
fn a_game_that_both_players_log_is_stored_with_a_warning() {
    let club = club();
    let first = beats(&club, DAY, "Ann", "Ben");
    let second = club.record_ranks(DAY, &[("Ben", 2), ("Ann", 1)]);
    assert_eq!(each(&second["warnings"], "/code"), json!(["possible_duplicate"]));
    assert_eq!(second["warnings"][0]["match_id"], first["id"]);
    assert_eq!(table(&club, ""), "1 Ann 6, 2 Ben 0");
    for different in [
        club.get(&Club::path_of(&first)).ok(),
        beats(&club, DAY, "Ben", "Ann"),
        beats(&club, DAY, "Ann", "Cleo"),
        beats(&club, "2026-03-15", "Ann", "Ben"),
        club.record(DAY, &["Ann", "Ben"], duel(&[0, 0, 0])),
    ] {
        assert_eq!(different["warnings"], json!([]));
    }
    club.delete(&Club::path_of(&first)).ok();
    assert_eq!(club.get(&Club::path_of(&second)).ok()["warnings"], json!([]));
}

#[test]
fn one_person_who_exists_twice_is_merged_unless_both_sat_in_one_match() {
    let club = club();
    let (twin, ann) = (club.add_player("Annie"), player(&club, "Ann").replace("/players/", ""));
    beats(&club, DAY, "Ann", "Ben");
    beats(&club, DAY, "Annie", "Cleo");
    let both = beats(&club, DAY, "Annie", "Ann");
    let merge = || club.post(&format!("/players/{twin}/merge"), json!({"into": ann}));
    let before = rows(&club, "");
    assert_eq!(merge().refused(409, "merge_conflict")["match_ids"], json!([both["id"]]));
    assert_eq!(rows(&club, ""), before);
    club.patch(&Club::path_of(&both), json!({"players": ["Annie", "Dev"]})).ok();
    merge().ok();
    assert_eq!(table(&club, ""), "1 Ann 9, 2 Ben 0, 2 Cleo 0, 2 Dev 0");
}

#[test]
fn removing_a_player_never_erases_results() {
    let club = club();
    beats(&club, DAY, "Ann", "Ben");
    let (ann, before) = (player(&club, "Ann"), rows(&club, ""));
    club.delete(&ann).refused(409, "player_has_matches");
    assert_eq!(club.patch(&ann, json!({"archived": true})).ok()["archived"], true);
    assert_eq!(rows(&club, ""), before);
    let name = act(&club, &format!("{ann}/anonymise")).ok()["name"].take();
    assert_eq!(table(&club, ""), format!("1 {} 3, 2 Ben 0", name.as_str().unwrap()));
    assert_eq!(each(&rows(&club, ""), "/rating"), each(&before, "/rating"));
}

#[test]
fn rank_0_and_a_player_on_both_sides_are_refused() {
    let club = club();
    let enter = |players: [&str; 2], play: Value| {
        club.post("/matches", json!({"played_on": DAY, "players": players, "play": play}))
    };
    enter(["Ann", "Ben"], Club::azul(&[0, 1])).refused(422, "invalid_placings");
    enter(["Ann", "Ann"], Club::azul(&[1, 2])).refused(422, "duplicate_player");
    let mut seat_twice = Club::azul(&[1, 2]);
    seat_twice["placings"][1]["seats"] = json!([0, 1]);
    enter(["Ann", "Ben"], seat_twice).refused(422, "invalid_placings");
    assert_eq!(table(&club, ""), "");
}
