use std::collections::HashSet;

use super::*;

pub fn tables(seating: &Value) -> Vec<Vec<&str>> {
    seating["tables"].as_array().unwrap().iter().map(|table| names(&table["players"])).collect()
}

fn play_all(club: &Club, seating: &Value) {
    for table in tables(seating) {
        club.record_ranks("2026-03-14", &table.into_iter().zip(1..).collect::<Vec<_>>());
    }
}

#[test]
fn fourteen_sit_at_four_tables_and_nothing_is_stored() {
    let (club, all) = club_of(14);
    let before = club.get("/changes").ok();
    let seating =
        club.member("scorer").post("/seatings", json!({"players": all, "table_size": 4})).ok();
    assert_eq!(tables(&seating).iter().map(Vec::len).collect::<Vec<_>>(), [4, 4, 3, 3]);
    assert_eq!(tables(&seating).concat().into_iter().collect::<HashSet<_>>().len(), 14);
    assert_eq!(club.get("/changes").ok(), before);
}

#[test]
fn the_next_seating_parts_those_who_have_just_played_together() {
    let (club, all) = club_of(9);
    let seat = || club.post("/seatings", json!({"players": all, "table_size": 3})).ok();
    let first = seat();
    play_all(&club, &first);
    for new in tables(&seat()) {
        assert!(
            tables(&first).iter().all(|old| old.iter().filter(|it| new.contains(it)).count() == 1)
        );
    }
}

#[test]
fn those_who_sit_out_rotate() {
    let (club, all) = club_of(5);
    let mut sat_out = HashSet::new();
    for _ in 0..5 {
        let seating = club.post("/seatings", json!({"players": all, "table_size": 2})).ok();
        sat_out.insert(seating["sitting_out"][0]["name"].to_string());
        play_all(&club, &seating);
    }
    assert_eq!(sat_out.len(), 5);
}

#[test]
fn balancing_gives_each_house_one_of_the_stronger_players() {
    let (club, all) = club_of(6);
    for (winner, loser) in [("P1", "P4"), ("P2", "P5"), ("P3", "P6")] {
        club.record_ranks("2026-03-07", &[(winner, 1), (loser, 2)]);
    }
    let seating =
        club.post("/seatings", json!({"players": all, "game": "stupefy", "aim": "balance"})).ok();
    let houses = seating["tables"][0]["setup"]["houses"].as_array().unwrap();
    let stronger =
        tables(&seating).remove(0).into_iter().zip(houses).filter(|(name, _)| *name < "P4");
    assert_eq!(stronger.map(|(_, house)| house.to_string()).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn too_few_for_the_game_is_refused() {
    let (club, all) = club_of(3);
    let problem = club
        .post("/seatings", json!({"players": all, "game": "stupefy"}))
        .refused(422, "invalid_field");
    assert_eq!(problem["pointer"], "/players");
}

#[test]
fn a_repeated_request_gets_the_same_tables() {
    let (club, all) = club_of(16);
    let seat = |key| {
        let request = club.request("POST", "/seatings").header("Idempotency-Key", key);
        request.json(&json!({"players": all})).send().ok()
    };
    assert_eq!(seat("once"), seat("once"));
    assert_ne!(seat("once"), seat("again"));
}

#[test]
fn exact_tables_leave_the_rest_out_of_a_seating_and_of_a_round() {
    let (club, all) = club_of(30);
    let seating = club.post("/seatings", json!({"players": all, "exact": true})).ok();
    let new = json!({"name": "Open", "game": "other", "format": "tables", "rounds": 1, "exact": true, "entrants": all});
    let id = club.post("/tournaments", new).created()["id"].take();
    let rounds = format!("/tournaments/{}/rounds", id.as_str().unwrap());
    let round = club.post(&rounds, json!({})).created();
    for (seated, out) in [(&seating, "sitting_out"), (&round, "byes")] {
        assert_eq!(tables(seated).iter().map(Vec::len).collect::<Vec<_>>(), [4; 7]);
        assert_eq!(names(&seated[out]).len(), 2);
    }
}
