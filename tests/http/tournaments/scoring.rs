//! Penalties, the difference in score, the final's own series, and withdrawing by name.

use super::*;
use crate::fixtures::{each, player};

fn adjust(event: &Event, player: &str, points: f64) -> Response {
    let new = json!({"player": player, "points": points, "reason": format!("{player} was late")});
    event.club.post(&event.at("/adjustments"), new)
}

#[test]
fn a_penalty_moves_its_player_and_no_tie_break() {
    let cup = Event::new("round_robin", 3, json!({"tie_breaks": ["buchholz"]}));
    cup.play_out(favourite);
    let penalty = adjust(&cup, "P1", -1.5).created();
    assert_eq!(upsets(&penalty), ["winner_changed"]);
    assert_eq!(cup.standings(), ["1 P2 1", "2 P1 0.5", "3 P3 0"]);
    let rows = cup.get("/standings")["rows"].take();
    assert_eq!(each(&rows, "/adjustment"), json!([0, -1.5, 0]));
    assert_eq!(each(&rows, "/tie_breaks/buchholz"), json!([2, 1, 3]));

    cup.club.add_player("Ann");
    assert_eq!(adjust(&cup, "Ann", 1.0).refused(422, "invalid_field")["pointer"], "/player");
    adjust(&cup, "P1", 0.0).refused(422, "invalid_field");
    adjust(&Event::new("knockout", 2, json!({})), "P1", -1.0).refused(422, "invalid_field");

    let path = cup.at(&format!("/adjustments/{}", id(&penalty)));
    assert_eq!(cup.club.clone().made_public().without_token().get(&path).ok().get("reason"), None);
    let theirs = cup.club.get(&format!("{}/export", player(&cup.club, "P1"))).ok();
    assert_eq!(theirs["tournaments"][0]["adjustments"][0]["reason"], "P1 was late");
    assert_eq!(names(&cup.club.delete(&path).ok()["winners"]), ["P1"]);
    cup.club.get(&path).refused(404, "not_found");
}

#[test]
fn a_swiss_is_paired_by_the_points_after_a_penalty() {
    let swiss = Event::new("swiss", 4, json!({}));
    swiss.favourites_win();
    adjust(&swiss, "P2", -1.0).created();
    adjust(&swiss, "P4", 1.0).created();
    let round = swiss.next_round();
    let mut top = names(&round["tables"][0]["players"]);
    top.sort_unstable();
    assert_eq!(top, ["P1", "P4"]);
}

#[test]
fn a_penalty_follows_its_player_through_an_export_a_merge_and_anonymising() {
    let cup = Event::new("swiss", 4, json!({}));
    ["P1", "P4"].iter().for_each(|name| drop(adjust(&cup, name, -1.0).created()));
    cup.club.delete(&cup.at("/entrants/P4")).ok();
    let moved = Event { club: Club::new().with_players(&["P1"]), path: cup.path.clone() };
    import(&moved.club, &cup.club.get("/export").ok()).ok();
    let club = &moved.club;
    let heir = club.add_player("Ann");
    club.request("POST", &format!("/players/{heir}/anonymise")).send().ok();
    club.post(&format!("{}/merge", player(club, "P1")), json!({"into": heir})).ok();
    let kept = moved.get("/adjustments")["items"].take();
    assert_eq!(
        (each(&kept, "/player/id"), each(&kept, "/reason")),
        (json!([heir]), json!(["** was late"]))
    );
    assert_eq!(each(&moved.get("/standings")["rows"], "/points"), json!([0, 0, -1]));
}

#[test]
fn the_difference_in_score_parts_those_whom_the_total_would_order_otherwise() {
    // Each wins once. P1 scores 22 and concedes 28, P2 25 and 21, and P3 13 and 11.
    let score = |own: &str, other: &str| match (own, other) {
        ("P1", "P2") => 20,
        ("P2", "P1") => 16,
        ("P2", "P3") => 9,
        ("P3", "P2") => 1,
        ("P3", "P1") => 12,
        _ => 2,
    };
    let cup = Event::new("round_robin", 3, json!({"tie_breaks": ["score_difference"]}));
    cup.play_out(score);
    assert_eq!(cup.standings(), ["1 P2 1", "2 P3 1", "3 P1 1"]);
    assert_eq!(
        each(&cup.get("/standings")["rows"], "/tie_breaks/score_difference"),
        json!([4, 2, -6])
    );
    cup.club.patch(&crate::fixtures::title(&cup.club, "Azul"), json!({"wins": "lowest"})).ok();
    assert_eq!(cup.winners(), "P1");
}

#[test]
fn the_final_has_its_own_series_and_the_game_for_third_place_has_not() {
    let cup = Event::new("knockout", 4, json!({"final_best_of": 5, "third_place": true}));
    cup.favourites_win();
    cup.club.patch(&cup.path, json!({"final_best_of": 2})).refused(422, "invalid_field");
    cup.club.patch(&cup.path, json!({"final_best_of": 3})).ok();
    cup.favourites_win();
    let tables = cup.get("/rounds/2")["tables"].take();
    assert_eq!(
        (each(&tables, "/best_of"), each(&tables, "/status")),
        (json!([3, 1]), json!(["open", "finished"]))
    );
    cup.club.patch(&cup.path, json!({"final_best_of": 1})).refused(409, "too_late");
    cup.play(&tables[0], &["P1", "P2"]);
    assert_eq!(cup.winners(), "P1");

    let double = Event::new("double_knockout", 2, json!({"final_best_of": 3}));
    double.favourites_win();
    assert_eq!(double.next_round()["tables"][0]["best_of"], 3);
    let swiss = request("swiss", &["P1".into(), "P2".into()], json!({"final_best_of": 3}));
    assert_eq!(
        cup.club.post("/tournaments", swiss).refused(422, "invalid_field")["pointer"],
        "/final_best_of"
    );
}

#[test]
fn an_entrant_is_withdrawn_by_name() {
    let entrants = ["Ann", "Ben", "D’Arcy", "Zoë 50/50"];
    let club = Club::new().with_players(&entrants);
    let swiss = Event::in_club(&club, request("swiss", &entrants.map(String::from), json!({})));
    swiss.next_round();
    for name in ["d'arcy", "Zo%C3%AB%2050%2F50"] {
        club.delete(&swiss.at(&format!("/entrants/{name}"))).ok();
    }
    assert_eq!(each(&swiss.get("")["entrants"], "/withdrawn"), json!([false, false, true, true]));
    club.delete(&swiss.at("/entrants/Cleo%00")).refused(404, "not_found");
}
