//! The kinds of file that real groups keep, each with its right result in `expected.json`.

use super::*;

const CLUBS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../readers/tests/clubs");

pub fn of_a_club(name: &str) -> Vec<u8> {
    std::fs::read(format!("{CLUBS}/{name}")).unwrap()
}

/// Each row of the standings as `[played, won]`.
fn records(club: &Club) -> Value {
    let standings = club.get("/standings").ok();
    let record = |row: &Value| {
        (row["player"]["name"].as_str().unwrap().to_owned(), json!([row["played"], row["won"]]))
    };
    Value::Object(standings["rows"].as_array().unwrap().iter().map(record).collect())
}

#[test]
fn each_file_gives_its_result_and_again_changes_nothing() {
    let all: Value = serde_json::from_slice(&of_a_club("expected.json")).unwrap();
    assert_eq!(all.as_object().unwrap().len() + 1, std::fs::read_dir(CLUBS).unwrap().count());
    for (name, expected) in all.as_object().unwrap() {
        let (club, query) = (Club::new(), expected["query"].as_str().unwrap());
        let send = |query: &str| confirming(&club, &format!("?{query}"), of_a_club(name));
        if expected["refused"].is_string() {
            let problem = send(query).refused(422, "invalid_import");
            assert!(
                problem["detail"].as_str().unwrap().contains("never names the loser"),
                "{name}"
            );
            continue;
        }
        if expected["never"].is_string() {
            send(query);
            assert_eq!(records(&club), json!({}), "{name}");
            continue;
        }
        if let Some(option) = expected["asks_for"].as_str() {
            let others: Vec<&str> =
                query.split('&').filter(|pair| !pair.starts_with(option)).collect();
            assert_eq!(
                send(&others.join("&")).refused(422, "invalid_import")["asks_for"],
                option,
                "{name}"
            );
        }
        let report = send(query).ok();
        assert_eq!(
            (&report["created"], &records(&club)),
            (&expected["created"], &expected["players"]),
            "{name}"
        );
        assert!(expected["warns"].is_null() || report["warnings"] != json!([]), "{name}");

        let stored = || (export(&club), club.get("/changes").ok());
        let before = stored();
        let again = upload(&club, &format!("?{query}"), of_a_club(name));
        assert_eq!(again.ok()["unchanged"], expected["created"], "{name}");
        assert_eq!(stored(), before, "{name}");
    }
}

#[test]
fn a_time_in_utc_falls_on_the_clubs_own_day() {
    let club = Club::new();
    club.patch("", json!({"time_zone": "America/Los_Angeles"})).ok();
    import(&club, of_a_club("utc-evening.csv"));
    let played = &club.list("/matches")[0];
    assert_eq!(
        (&played["played_on"], &played["played_at"]),
        (&json!("2026-02-03"), &json!("2026-02-04T04:30:00Z"))
    );
}

#[test]
fn a_titles_direction_is_the_default_and_a_rescore_mends_an_import() {
    let club = Club::new();
    club.post("/titles", json!({"name": "hearts", "wins": "lowest"})).created();
    import(&club, "date,game,Ann,Ben\n2026-03-14,Hearts,12,101\n2026-03-14,Golf,3,40");
    assert_eq!(table(&club), "Ann 1-0-1, Ben 1-0-1");

    let golf = format!("/titles/{}", club.list("/titles")[0]["id"].as_str().unwrap());
    club.patch(&golf, json!({"wins": "lowest"})).ok();
    assert_eq!(table(&club), "Ann 2-0-0, Ben 0-0-2");
}

#[test]
fn cooperative_plays_keep_won_or_lost() {
    let club = Club::new();
    import(&club, of_a_club("bgg-coop.xml"));
    let statistics = club.get(&format!("{}/statistics", player_path(&club, "Ines"))).ok();
    assert_eq!(statistics["cooperative"], json!({"played": 2, "won": 1}));
}
