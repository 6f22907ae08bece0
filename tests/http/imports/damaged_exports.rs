//! An export is not judged again, but must parse and keep the limits.

use super::*;

/// The export of one finished duel and one that is running.
fn two_duels() -> Value {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    club.post("/seasons", json!({"name": "2026", "from": "2026-01-01", "to": "2026-12-31"}))
        .created();
    import(&club, "date,game,Ann,Ben\n2026-03-14,dark_arts,3,1");
    let log = json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 0, "attack": 1}]});
    club.record("2026-03-15", &["Ann", "Ben"], log);
    export(&club)
}

#[test]
fn a_damaged_export_is_refused_with_its_place_and_stores_nothing() {
    let (good, club) = (two_duels(), Club::new());
    let (first, second) = (&good["matches"][0], &good["matches"][1]);
    let stranger = json!("00000000-0000-4000-8000-000000000000");
    for (pointer, value, cause) in [
        ("/version", json!(4), "Upgrade"),
        ("/players", json!(7), "`players` to be a list"),
        ("/players/1/name", json!("ANN"), "one name"),
        ("/players/1/name", json!("x".repeat(201)), "/players/1"),
        ("/players/0/source_keys/0", json!("short"), "32 bytes"),
        ("/seasons/0/to", json!("2020-01-01"), "The season ends"),
        ("/matches/1/id", first["id"].clone(), "same id"),
        ("/matches/1/game", json!("chess"), "/matches/1"),
        ("/matches/1/moves/0/type", json!("dance"), "moves/0/type"),
        ("/matches/1/moves", json!(vec![&second["moves"][0]; 5001]), "at most 5000"),
        ("/matches/1/move_versions/0", json!(9), "`move_versions`"),
        ("/matches/1/position", json!({"made": "up"}), "/position"),
        ("/matches/1/position", Value::Null, "exactly one of"),
        ("/matches/1/players", json!([null]), "seats"),
        ("/matches/1/players/0", stranger.clone(), "`players` lacks"),
        ("/matches/1/players/0", second["players"][1].clone(), "two seats"),
        ("/matches/1/ruleset", stranger, "`rulesets` lacks"),
        ("/matches/1/notes", json!("a\u{0}b"), "NUL"),
        ("/matches/1/notes", json!("x".repeat(10_001)), "at most 10000"),
        ("/matches/1/history", json!([]), "`history`"),
        ("/matches/1/version", json!(i32::MAX), "`history`"),
        ("/matches/0/outcome/sides/0/seats", json!([5]), "each seat"),
        ("/matches/0/outcome/sides/0/rank", json!(0), "order of ranks"),
        ("/matches/0/outcome/sides/0/score", json!(1e300), "beyond"),
    ] {
        let mut damaged = good.clone();
        *damaged.pointer_mut(pointer).expect(pointer) = value;
        let problem = upload(&club, "", damaged.to_string()).refused(422, "invalid_import");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{pointer}: {problem}");
    }
    let whole = good.to_string();
    let (before_matches, _) = whole.split_once(",\"matches\"").unwrap();
    for cut in [&whole[..whole.len() - 1], &format!("{before_matches}}}")] {
        upload(&club, "", cut).refused(422, "invalid_import");
    }
    assert_eq!((club.list("/players").len(), club.list("/seasons").len()), (0, 0));
    assert_eq!(counts(&import(&club, whole)), [2, 0, 0, 0, 2]);
}

#[test]
fn a_match_is_stored_as_it_was_and_not_judged_again() {
    let (mut file, club) = (two_duels(), Club::new());
    let out_of_turn = file["matches"][1]["moves"][0].clone();
    file["matches"][1]["moves"] = json!([out_of_turn, out_of_turn]);
    file["matches"][1]["move_versions"] = json!([1, 1]);
    file["matches"][0]["outcome"]["sides"][0]["score"] = json!(77);
    import(&club, file.to_string());
    assert_eq!(export(&club)["matches"], file["matches"]);
}
