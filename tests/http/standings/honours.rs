use crate::fixtures::*;

/// A game's records, each as `feat figure value holders`.
fn records(honours: &Value, title: &str) -> Vec<String> {
    let games = honours["games"].as_array().unwrap();
    let game = games.iter().find(|game| game["title"] == title).unwrap();
    let line = |record: &Value| {
        let holders = each(&record["holders"], "/player/name");
        let line = format!("{} {} {} {holders}", record["feat"], record["figure"], record["value"]);
        line.replace(" null", "").replace('"', "")
    };
    game["records"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn each_closed_season_has_its_podium_with_ties_shared() {
    let club = Club::new().with_players(&["Ann", "Ben", "Cleo", "Dev", "Eva"]).made_public();
    let by_place = json!({"points_by_rank": {"4": [5, 3, 1, 0]}, "tie_breaks": []});
    let (this_year, open) = (season(&club, by_place), season(&club, json!({"name": "Open"})));
    let last_year =
        season(&club, json!({"name": "2025", "from": "2025-01-01", "to": "2025-12-31"}));
    beats(&club, "2025-05-05", "Eva", "Ann");
    club.record(DAY, &FOUR, worked_sheet());
    let bonus = json!({"player": "Eva", "points": 1, "reason": "Hosting"});
    club.post(&format!("{}/adjustments", path_of_season(&this_year)), bonus).created();
    for query in [&this_year, &last_year] {
        act(&club, &format!("{}/close", path_of_season(query))).ok();
    }
    beats(&club, DAY, "Dev", "Ann");
    assert_ne!(table(&club, &open), "");

    // The sheet ranks Ann 330, Cleo 270, Ben 240 and Dev -50. Eva's bonus equals Ben's third place.
    let seasons = club.without_token().get("/honours").ok()["seasons"].take();
    assert_eq!(each(&seasons, "/name"), json!(["2026", "2025"]));
    let podium = &seasons[0]["podium"];
    assert_eq!(each(podium, "/player/name"), json!(["Ann", "Cleo", "Ben", "Eva"]));
    assert_eq!(
        (each(podium, "/rank"), each(podium, "/points")),
        (json!([1, 2, 3, 3]), json!([5, 3, 1, 1]))
    );
    assert_eq!(each(&seasons[0]["house_cup"], "/total_points"), json!([330, 270, 240, -50]));
    assert_eq!(
        (each(&seasons[1]["podium"], "/player/name"), &seasons[1]["house_cup"]),
        (json!(["Eva", "Ann"]), &json!([]))
    );
}

#[test]
fn each_game_and_title_has_its_records() {
    let club = club();
    club.post("/titles", json!({"name": "Hearts", "wins": "lowest"})).created();
    let hearts = |day: &str, players: [&str; 2], scores: [i32; 2]| {
        let placings = [0, 1].map(|seat| json!({"seats": [seat], "score": scores[seat]}));
        club.record(
            day,
            &players,
            json!({"game": "other", "title": "Hearts", "placings": placings}),
        )
    };
    // Entered out of order. By date, Ann wins the first two, and Ben the third with her best score.
    hearts("2026-03-03", ["Ann", "Ben"], [101, 12]);
    let first = hearts("2026-03-01", ["Ann", "Ben"], [12, 100]);
    hearts("2026-03-02", ["Ann", "Cleo"], [40, 104]);
    club.delete(&Club::path_of(&hearts("2026-03-04", ["Dev", "Ann"], [0, 100]))).ok();
    club.record(DAY, &FOUR, worked_sheet());

    let honours = club.get("/honours").ok();
    assert_eq!(each(&honours["games"], "/title"), json!(["Hearts", "Stupefy!"]));
    let expected = ["best_score 12 [Ann,Ben]", "most_wins 2 [Ann]", "longest_winning_run 2 [Ann]"];
    assert_eq!(records(&honours, "Hearts"), expected);
    let holder = &honours["games"][0]["records"][0]["holders"][0];
    assert_eq!((&holder["match_id"], &holder["played_on"]), (&first["id"], &json!("2026-03-01")));
    let stupefy = records(&honours, "Stupefy!");
    for record in [
        "best_score 330 [Ann]",
        "most_in_a_match potions 3 [Ann]",
        "most_in_total favours 4 [Cleo]",
    ] {
        assert!(stupefy.iter().any(|found| found == record), "{record} is not among {stupefy:?}");
    }
    assert!(honours["assumed"].as_array().unwrap().contains(&"potion_master_points".into()));
}
