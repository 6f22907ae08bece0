use super::*;

#[test]
fn a_changed_winner_refills_the_next_round() {
    let cup = Event::new("knockout", 4, json!({}));
    let games = cup.favourites_win();
    let the_final = cup.next_round()["tables"][0].clone();
    cup.overturn(&games[0]);
    assert_eq!(written(&cup.get("/rounds/2")), "P4-P2");
    assert_eq!(cup.get("/bracket")["fixtures"][2]["slots"][0]["player"]["name"], "P4");
    cup.club.post("/matches", game_at(&the_final, &["P1", "P2"])).refused(422, "invalid_field");
    cup.play(&the_final, &["P4", "P2"]);
    assert_eq!(names(&cup.get("")["winners"]), ["P4"]);
}

/// P1 has won the final, and then turns out to have lost to P4. Gives the final's match too.
fn in_conflict() -> (Event, Value) {
    let cup = Event::new("knockout", 4, json!({}));
    let games = cup.favourites_win();
    let the_final = cup.favourites_win().remove(0);
    cup.overturn(&games[0]);
    let shown = cup.get("");
    assert_eq!((&shown["status"], &shown["winners"]), (&json!("running"), &json!([])));
    assert_eq!(names(&shown["conflicts"][0]["displaced"]), ["P4"]);
    assert_eq!(shown["conflicts"][0]["match_ids"], json!([the_final["id"]]));
    (cup, the_final)
}

#[test]
fn a_conflict_ends_when_the_later_game_is_detached() {
    let (cup, game) = in_conflict();
    assert_eq!(cup.club.patch(&Club::path_of(&game), json!({"table": null})).ok()["voided"], false);
    assert_eq!(
        (written(&cup.get("/rounds/2")), &cup.get("")["conflicts"]),
        ("P4-P2".into(), &json!([]))
    );
}

#[test]
fn a_conflict_ends_when_the_later_game_is_let_stand() {
    let (cup, game) = in_conflict();
    let path = cup.at(&format!("/tables/{}/let-stand", game["table"].as_str().unwrap()));
    cup.club.request("POST", &path).send().ok();
    assert_eq!(names(&cup.get("")["winners"]), ["P1"]);
}

#[test]
fn a_correction_cannot_leave_other_players_or_another_game_at_a_table() {
    let swiss = Event::new("swiss", 4, json!({}));
    let game = swiss.favourites_win().remove(0);
    let (path, before) = (Club::path_of(&game), swiss.standings());
    swiss.club.patch(&path, json!({"players": ["P1", "P2"]})).refused(422, "invalid_field");
    let mut catan = json!({"version": 1, "play": Club::azul(&[1, 2])});
    catan["play"]["title"] = "Catan".into();
    swiss.club.put(&format!("{path}/play"), catan).refused(422, "wrong_game");
    assert_eq!(swiss.standings(), before);

    swiss.club.patch(&path, json!({"players": ["P3", "P1"]})).ok();
    assert_eq!(names(&swiss.get("/rounds/1")["tables"][0]["winners"]), ["P3"]);
    swiss.club.patch(&path, json!({"players": ["P1", "P2"], "table": null})).ok();
}

#[test]
fn a_voided_game_reopens_its_table_and_comes_back_only_if_there_is_room() {
    let swiss = Event::new("swiss", 2, json!({}));
    let first = Club::path_of(&swiss.favourites_win()[0]);
    let restore = || swiss.club.request("POST", &format!("{first}/restore")).send();
    swiss.club.delete(&first).ok();
    let second = swiss.play(&swiss.get("/rounds/1")["tables"][0], &["P2", "P1"]);
    assert_eq!(restore().refused(409, "table_closed")["match_ids"], json!([second["id"]]));
    swiss.club.delete(&Club::path_of(&second)).ok();
    restore().ok();
    assert_eq!(names(&swiss.get("")["winners"]), ["P1"]);
}

#[test]
fn the_wall_names_the_winner_as_the_games_and_the_title_give_it_now() {
    let cup = Event::new("round_robin", 2, json!({"tie_breaks": ["score"]}));
    let (club, game) = (&cup.club, cup.favourites_win().remove(0));
    let assert_won_by = |name: &str| {
        let wall = club.under("/clubs/").get(&club.slug).text();
        assert!(wall.contains(&format!("Won by {name}<")), "{wall}");
    };
    assert_won_by("P1");
    let placings =
        json!([{"seats": [0], "rank": 1, "score": 50}, {"seats": [1], "rank": 1, "score": 60}]);
    let drawn =
        json!({"version": 1, "play": {"game": "other", "title": "Azul", "placings": placings}});
    club.put(&format!("{}/result", Club::path_of(&game)), drawn).ok();
    assert_won_by("P2");
    club.patch(&cup.path, json!({"name": "Autumn Open"})).ok();
    club.patch(&format!("/players/{}", cup.player_id("P2")), json!({"name": "Pia"})).ok();
    assert_won_by("Pia");
    club.patch(&format!("/titles/{}", id(&club.list("/titles")[0])), json!({"wins": "lowest"}))
        .ok();
    assert_won_by("P1");
}
