use crate::fixtures::*;

/// Ann's matches: two of Stupefy! (won, lost), a duel (won), Magistrar (won) and Azul (drawn).
fn played() -> (Club, String) {
    let club = club();
    club.record("2026-03-01", &FOUR, worked_sheet());
    club.record("2026-03-02", &["Ben", "Cleo", "Ann", "Dev"], worked_sheet());
    club.record("2026-03-03", &["Ben", "Ann"], duel(&[0, 1, 1, 1]));
    club.record("2026-03-04", &["Ann", "Cleo"], magistrar(&[[1, 0]; 5]));
    club.record_ranks("2026-03-05", &[("Ann", 1), ("Ben", 1)]);
    beats(&club, "2026-03-06", "Ben", "Cleo");
    let path = format!("{}/statistics", player(&club, "Ann"));
    (club, path)
}

fn find<'a>(items: &'a Value, field: &str, wanted: &str) -> &'a Value {
    items.as_array().unwrap().iter().find(|item| item[field] == wanted).unwrap()
}

#[test]
fn each_game_has_its_record_and_its_own_figures() {
    let (club, path) = played();
    let statistics = club.get(&path).ok();
    assert_eq!(statistics["record"], json!({"played": 5, "won": 3, "drawn": 1, "lost": 1}));
    let games = &statistics["games"];
    assert_eq!(games[0]["record"], json!({"played": 2, "won": 1, "drawn": 0, "lost": 1}));
    assert_eq!(find(games, "game", "other")["title"], "Azul");
    let figure = |game, name| {
        let figure = find(&find(games, "game", game)["figures"], "name", name);
        ["matches", "total", "mean", "highest"].map(|field| figure[field].as_f64().unwrap())
    };
    // Ann had 2 favours and the most potions in seat 0, then 4 favours in seat 2.
    assert_eq!(figure("stupefy", "potion_master_titles"), [2.0, 1.0, 0.5, 1.0]);
    assert_eq!(figure("stupefy", "favours"), [2.0, 6.0, 3.0, 4.0]);
    assert_eq!(figure("dark_arts", "stuns_dealt"), [1.0, 3.0, 3.0, 3.0]);
    assert_eq!(figure("magistrar", "honoris"), [1.0, 5.0, 5.0, 5.0]);
}

#[test]
fn streaks_opponents_and_ratings_follow_the_order_of_play() {
    let (club, path) = played();
    let statistics = club.get(&path).ok();
    let current = json!({"result": "drawn", "length": 1});
    let streaks = json!({"current": current, "longest_winning": 2, "longest_losing": 1});
    assert_eq!(statistics["streaks"], streaks);
    // Ben: above, below, above, level. Cleo: above three times. Dev: above twice.
    let met = &statistics["head_to_head"];
    assert_eq!(each(met, "/opponent/name"), json!(["Ben", "Cleo", "Dev"]));
    let counts = ["/played", "/above", "/level", "/below"].map(|field| each(met, field));
    assert_eq!(json!(counts), json!([[4, 3, 2], [2, 3, 2], [1, 0, 0], [1, 0, 0]]));
    let ratings = &statistics["ratings"];
    assert_near(&ratings[0]["rating"]["mu"], 32.905694);
    assert_eq!(ratings[4]["played_on"], "2026-03-05");
    assert_eq!(ratings[4]["rating"], rows(&club, "")[0]["rating"]);
    assert_eq!(ratings[4]["rating"], statistics["rating"]);
}

#[test]
fn statistics_take_the_filters_and_follow_corrections() {
    let (club, path) = played();
    let duels = || club.get(&format!("{path}?game=dark_arts")).ok();
    assert_near(&duels()["rating"]["mu"], 27.635231);
    club.delete(&format!("/matches/{}", duels()["ratings"][0]["match_id"].as_str().unwrap())).ok();
    assert_eq!((&duels()["record"]["played"], &duels()["rating"]), (&json!(0), &Value::Null));
    Club::new().get(&path).refused(404, "not_found");
}
