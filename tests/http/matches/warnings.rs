use chrono::{Days, Utc};

use crate::fixtures::*;

#[test]
fn a_date_in_the_future_or_before_1950_warns_until_it_is_mended() {
    let club = club();
    let soon = (Utc::now().date_naive() + Days::new(2)).to_string();
    let today = Utc::now().date_naive().to_string();
    for (day, is_unusual) in [
        ("2962-03-14", true),
        ("0226-03-14", true),
        ("1949-12-31", true),
        (&soon, true),
        ("1950-01-01", false),
        (&today, false),
    ] {
        let expected = if is_unusual { vec!["unusual_date"] } else { vec![] };
        assert_eq!(warnings(&beats(&club, day, "Ann", "Ben")), expected, "{day}");
    }
    let path = Club::path_of(&beats(&club, DAY, "Cleo", "Dev"));
    assert_eq!(
        warnings(&club.patch(&path, json!({"played_on": "0026-03-14"})).ok()),
        ["unusual_date"]
    );
    let result = json!({"version": 2, "play": Club::azul(&[2, 1])});
    assert_eq!(warnings(&club.put(&format!("{path}/result"), result).ok()), ["unusual_date"]);
    assert_eq!(warnings(&club.patch(&path, json!({"played_on": DAY})).ok()), [""; 0]);
}

#[test]
fn today_is_the_clubs_own() {
    let club = club();
    club.patch("", json!({"time_zone": "Pacific/Kiritimati"})).ok();
    let there = (Utc::now() + chrono::TimeDelta::hours(14)).date_naive();
    assert_eq!(warnings(&beats(&club, &there.to_string(), "Ann", "Ben")), [""; 0]);
}

#[test]
fn seating_an_archived_player_warns() {
    let club = club();
    let earlier = Club::path_of(&beats(&club, "2026-03-01", "Ann", "Ben"));
    club.patch(&player(&club, "Ben"), json!({"archived": true})).ok();
    assert_eq!(warnings(&club.patch(&earlier, json!({"players": ["Cleo", "Ben"]})).ok()), [""; 0]);
    let recorded = beats(&club, DAY, "Ann", "Ben");
    assert_eq!(warnings(&recorded), ["archived_player"]);
    let reseat =
        |players: Value| club.patch(&Club::path_of(&recorded), json!({"players": players})).ok();
    assert_eq!(warnings(&reseat(json!(["Ann", "Cleo"]))), [""; 0]);
    assert_eq!(warnings(&reseat(json!(["Ben", "Cleo"]))), ["archived_player"]);
}

#[test]
fn games_that_are_known_to_differ_are_no_duplicates() {
    let club = club();
    let duplicate_of = |day: &str, play: Value| {
        let recorded = club.record(day, &["Ann", "Ben"], play);
        let all = recorded["warnings"].as_array().unwrap();
        let found = all.iter().find(|warning| warning["code"] == "possible_duplicate");
        (recorded["id"].clone(), found.map(|warning| warning["match_id"].clone()))
    };
    let azul = |scores: [i32; 2]| {
        let placings = [0, 1].map(|seat| json!({"seats": [seat], "score": scores[seat]}));
        json!({"game": "other", "title": "Azul", "placings": placings})
    };
    let log = |winners: [usize; 4]| {
        let moves = winners.map(|winner| json!({"type": "declare_round", "winner": winner}));
        json!({"game": "dark_arts", "moves": moves})
    };
    // Each pair has the same ranks, and the last two pairs the same scores, 3 to 1.
    let pairs = [
        ("2026-03-01", azul([70, 50]), azul([70, 51]), Club::azul(&[1, 2])),
        ("2026-03-02", duel(&[1, 0, 0, 0]), duel(&[0, 1, 0, 0]), log([1, 0, 0, 0])),
        ("2026-03-03", log([1, 0, 0, 0]), log([0, 0, 1, 0]), duel(&[1, 0, 0, 0])),
    ];
    for (day, one, other, told_another_way) in pairs {
        let (first, _) = duplicate_of(day, one);
        let (second, warned) = duplicate_of(day, other.clone());
        assert_eq!(warned, None, "{day}");
        assert_eq!(duplicate_of(day, other).1, Some(second), "{day}");
        assert_eq!(duplicate_of(day, told_another_way).1, Some(first), "{day}");
    }
}
