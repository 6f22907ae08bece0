use crate::fixtures::*;

#[test]
fn a_season_is_created_read_changed_and_deleted() {
    let club = club();
    beats(&club, DAY, "Ann", "Ben");
    let new = new_season(json!({"games": ["other"], "best_of": 5}));
    let mut expected = post_twice(&club, "/seasons", Some(new)).created();
    assert_eq!(expected["points"], json!({"win": 3, "draw": 1, "loss": 0}));
    assert_eq!(expected["tie_breaks"], json!(["wins", "head_to_head"]));
    let path = format!("/seasons/{}", id(&expected));
    assert_eq!(club.list("/seasons"), [club.get(&path).ok()]);
    assert_eq!(club.get(&path).ok(), expected);

    let lists = json!({"2": [1.5, 0]});
    let changes =
        json!({"name": "Spring", "games": null, "best_of": null, "points_by_rank": lists});
    expected.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    assert_eq!(club.patch(&path, changes).ok(), expected);
    assert_eq!(club.get(&path).ok(), expected);

    club.delete(&path).expect(204);
    club.get(&path).refused(404, "not_found");
    club.delete(&path).refused(404, "not_found");
    assert_eq!(feed(&club, id(&expected)), ["season changed", "season changed", "season removed"]);
    assert_eq!(club.list("/matches").len(), 1);
}

#[test]
fn seasons_are_listed_latest_first() {
    let club = Club::new();
    for (name, from) in [("b", "2026-02-01"), ("a", "2026-01-01"), ("c", "2026-02-01")] {
        season(&club, json!({"name": name, "from": from}));
    }
    assert_eq!(each(&club.list("/seasons?limit=1").into(), "/name"), json!(["c", "b", "a"]));
}

#[test]
fn a_season_that_makes_no_sense_is_refused_at_the_very_field() {
    let club = Club::new();
    let path = season(&club, json!({})).replace("season=", "/seasons/");
    let before = club.list("/seasons");
    for (fields, pointer) in [
        (json!({"to": "2025-12-31"}), "/to"),
        (json!({"name": " "}), "/name"),
        (json!({"games": ["chess"]}), "/games/0"),
        (json!({"games": []}), "/games"),
        (json!({"points": {"win": 1e9, "draw": 1, "loss": 0}}), "/points/win"),
        (json!({"points": {"win": 2, "draw": 1}}), "/points/loss"),
        (json!({"points_by_rank": {"4": [5, 3, 1]}}), "/points_by_rank/4"),
        (json!({"points_by_rank": {"two": [1, 0]}}), "/points_by_rank/two"),
        (json!({"points_by_rank": {"2": [1, "0"]}}), "/points_by_rank/2/1"),
        (json!({"best_of": 0}), "/best_of"),
        (json!({"tie_breaks": ["wins", "luck"]}), "/tie_breaks/1"),
        (json!({"tie_breaks": ["wins", "rating", "wins"]}), "/tie_breaks/2"),
    ] {
        for response in
            [club.post("/seasons", new_season(fields.clone())), club.patch(&path, fields)]
        {
            assert_eq!(response.refused(422, "invalid_field")["pointer"], pointer);
        }
    }
    assert_eq!(club.list("/seasons"), before);
}

#[test]
fn points_by_rank_best_of_and_the_minimum_shape_the_table() {
    let club = club();
    club.record(DAY, &["Ann", "Ben", "Cleo"], Club::azul(&[1, 2, 2]));
    club.record(DAY, &["Ann", "Ben", "Cleo"], Club::azul(&[3, 1, 2]));
    club.record(DAY, &["Ann", "Ben", "Dev"], Club::azul(&[2, 3, 1]));
    // Places give 6, 3, 2. Ann: 6, 2, 3. Ben: 2½, 6, 2. Cleo: 2½, 3. Dev: 6, from one match.
    let fields = json!({"points_by_rank": {"3": [6, 3, 2]}, "best_of": 2, "min_played": 2});
    assert_eq!(table(&club, &season(&club, fields)), "1 Ann 9, 2 Ben 8.5, 3 Cleo 5.5, null Dev 6");
}

#[test]
fn each_tie_break_shows_its_value_in_the_chess_reference() {
    let club = club();
    for game in "AB AC AC AD BA BC BD BD CB CD CD DA".split(' ') {
        let name = |at: usize| FOUR[usize::from(game.as_bytes()[at] - b'A')];
        beats(&club, DAY, name(0), name(1));
    }
    let level = ["wins", "head_to_head", "buchholz", "fewest_played"];
    let tie_breaks = [&level[..], &["sonneborn_berger", "rating"]].concat();
    let points = json!({"win": 1, "draw": 0.5, "loss": 0});
    let query = season(&club, json!({"points": points, "tie_breaks": tie_breaks}));
    assert_eq!(table(&club, &query), "1 Ann 4, 2 Ben 4, 3 Cleo 3, 4 Dev 1");
    let rows = rows(&club, &query);
    assert_eq!(each(&rows, "/tie_breaks/sonneborn_berger"), json!([11, 9, 6, 4]));
    assert_eq!(each(&rows, "/decided_by"), json!([null, "sonneborn_berger", null, null]));
    assert_eq!(level.map(|name| rows[0]["tie_breaks"][name].clone()), [4, 0, 16, 6]);
    assert_eq!(each(&rows, "/tie_breaks/rating"), each(&rows, "/rating/ordinal"));
}
