use super::*;

fn seeds(event: &Event) -> Vec<String> {
    let entrants = event.get("")["entrants"].as_array().unwrap().clone();
    entrants.iter().map(|entrant| entrant["player"]["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_format_brings_its_defaults() {
    let swiss = Event::new("swiss", 11, json!({})).get("");
    assert_eq!((&swiss["status"], &swiss["rounds"]), (&json!("planned"), &json!(4)));
    assert_eq!(swiss["points"], json!({"win": 1, "draw": 0.5, "loss": 0}));
    assert_eq!(swiss["tie_breaks"], json!(["buchholz_cut_1", "buchholz", "sonneborn_berger"]));
    let league = Event::new("round_robin", 5, json!({"legs": 2})).get("");
    assert_eq!(league["rounds"], 10);
    assert_eq!(league["tie_breaks"], json!(["head_to_head", "sonneborn_berger"]));
}

#[test]
fn a_set_up_that_cannot_be_played_is_refused_with_the_way_out() {
    let (club, all) = club_of(4);
    club.post("/titles", json!({"name": "Pandemic", "wins": "together"})).created();
    for (fields, code, pointer, way_out) in [
        (json!({"title": "pandemic"}), "invalid_field", "/title", "seat tonight's players"),
        (json!({"rounds": 4}), "invalid_field", "/rounds", "round robin"),
        (json!({"game": "stupefy", "title": null}), "invalid_field", "/format", "`tables`"),
        (json!({"game": "magistrar"}), "invalid_field", "/title", "`other`"),
        (json!({"third_place": true}), "invalid_field", "/third_place", "Leave it out"),
        (json!({"entrants": ["P1"]}), "invalid_field", "/entrants", "more players"),
        (json!({"entrants": ["P1", "P2", "p1"]}), "duplicate_player", "/entrants/2", "P1"),
        (json!({"entrants": ["P1", "P22"]}), "unknown_player", "/entrants/1", "Did you mean P2?"),
    ] {
        let problem = club.post("/tournaments", request("swiss", &all, fields)).refused(422, code);
        assert_eq!(problem["pointer"], pointer);
        assert!(problem["detail"].as_str().unwrap().contains(way_out), "{problem}");
    }
    assert_eq!(club.list("/tournaments"), [Value::Null; 0]);
}

#[test]
fn entrants_are_seeded_by_rating_or_by_a_lot_that_can_be_repeated() {
    let (club, all) = club_of(8);
    club.record_ranks("2026-03-01", &[("P8", 1), ("P7", 2), ("P1", 3)]);
    let seeded = |fields| seeds(&Event::in_club(&club, request("knockout", &all, fields)));
    let by_rating = seeded(json!({"seeding": "rating"}));
    assert_eq!((&*by_rating[0], &*by_rating[7]), ("P8", "P1"));
    let by_lot = seeded(json!({"seeding": "lot", "seed": 5}));
    assert_ne!(by_lot, all);
    assert_eq!(seeded(json!({"seeding": "lot", "seed": 5})), by_lot);
}

#[test]
fn the_best_of_two_groups_meet_crosswise_in_a_knockout() {
    let (club, all) = club_of(8);
    let groups = [&all[..4], &all[4..]]
        .map(|it| Event::in_club(&club, request("round_robin", it, json!({}))));
    let from = groups.each_ref().map(|group| json!({"tournament": group.get("")["id"], "top": 2}));
    let finals = request("knockout", &[], json!({"qualifiers": from}));
    club.post("/tournaments", finals.clone()).refused(409, "round_open");
    (0..3).for_each(|_| groups.iter().for_each(|group| drop(group.favourites_win())));
    assert_eq!(written(&Event::in_club(&club, finals).next_round()), "P1-P6 P5-P2");
}

#[test]
fn a_seasons_best_qualify_unless_the_cut_parts_a_tie() {
    let (club, _) = club_of(4);
    let season = json!({"name": "Spring", "from": "2026-03-01", "to": "2026-05-31"});
    let season = club.post("/seasons", season).created();
    club.record_ranks("2026-03-14", &[("P4", 1), ("P1", 2)]);
    club.record_ranks("2026-03-14", &[("P3", 1), ("P2", 2)]);
    let top = |top: usize| {
        request("knockout", &[], json!({"qualifiers": [{"season": season["id"], "top": top}]}))
    };
    let problem = club.post("/tournaments", top(3)).refused(422, "invalid_field");
    assert!(problem["detail"].as_str().unwrap().contains("level: P1, P2"), "{problem}");
    assert_eq!(seeds(&Event::in_club(&club, top(2))), ["P3", "P4"]);
}

#[test]
fn the_field_changes_freely_before_the_first_round_and_one_by_one_after_it() {
    let swiss = Event::new("swiss", 5, json!({"rounds": 3}));
    let entrant = |name| swiss.at(&format!("/entrants/{}", swiss.player_id(name)));
    swiss.club.patch(&swiss.path, json!({"entrants": ["P5", "P4", "P3", "P2", "P1"]})).ok();
    swiss.club.delete(&entrant("P3")).ok();
    assert_eq!(seeds(&swiss), ["P5", "P4", "P2", "P1"]);
    swiss.favourites_win();

    swiss.club.patch(&swiss.path, json!({"entrants": ["P1", "P2"]})).refused(409, "too_late");
    swiss.club.post(&swiss.at("/entrants"), json!({"player": "P3"})).ok();
    assert_eq!(swiss.club.delete(&entrant("P5")).ok()["entrants"][0]["withdrawn"], true);
    swiss.favourites_win();
    assert_eq!(names(&swiss.get("/rounds/2")["absent"]), ["P5"]);
    swiss.club.post(&swiss.at("/entrants"), json!({"player": "P5"})).ok();
    assert_eq!(names(&swiss.next_round()["absent"]), [""; 0]);
}

#[test]
fn lowering_the_rounds_ends_it_early() {
    let swiss = Event::new("swiss", 4, json!({"rounds": 3}));
    swiss.favourites_win();
    swiss.favourites_win();
    swiss.club.patch(&swiss.path, json!({"rounds": 1})).refused(422, "invalid_field");
    let ended = swiss.club.patch(&swiss.path, json!({"rounds": 2})).ok();
    assert_eq!((&ended["status"], names(&ended["winners"])), (&json!("finished"), vec!["P1"]));
}
