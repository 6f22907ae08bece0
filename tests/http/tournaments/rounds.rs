use std::sync::Barrier;

use super::*;

#[test]
fn a_draft_is_the_owners_alone_and_can_change_until_it_is_published() {
    let swiss = Event::new("swiss", 7, json!({}));
    let draft = swiss.pair(json!({})).created();
    assert_eq!((&draft["status"], written(&draft)), (&json!("draft"), "P1-P4 P5-P2 P3-P6".into()));
    let scorer = swiss.club.member("scorer");
    assert_eq!(scorer.list(&swiss.at("/rounds")), [Value::Null; 0]);
    scorer.get(&swiss.at("/rounds/1")).refused(404, "not_found");
    scorer
        .post("/matches", game_at(&draft["tables"][0], &["P1", "P4"]))
        .refused(409, "table_closed");
    swiss.pair(json!({})).refused(409, "round_open");

    let wishes =
        json!({"tables": [["P7", "P1"]], "byes": ["P2"], "excused": ["P3"], "absent": ["P4"]});
    assert_eq!(written(&swiss.club.put(&swiss.at("/rounds/1"), wishes).ok()), "P7-P1 P6-P5");
    scorer.post("/matches", game_at(&draft["tables"][0], &["P1", "P4"])).refused(404, "not_found");
    let published = swiss.club.request("POST", &swiss.at("/rounds/1/publish")).send().ok();
    assert_eq!(scorer.get(&swiss.at("/rounds/1")).ok(), published);
    assert_eq!(swiss.standings()[..2], ["1 P2 1", "2 P3 0.5"]);
}

#[test]
fn a_published_round_can_be_taken_back_until_it_has_a_result() {
    let swiss = Event::new("swiss", 4, json!({}));
    let game = swiss.play(&swiss.next_round()["tables"][0], &["P1", "P3"]);
    swiss.club.delete(&swiss.at("/rounds/1")).refused(409, "too_late");
    swiss.club.put(&swiss.at("/rounds/1"), json!({})).refused(409, "too_late");
    swiss.club.delete(&Club::path_of(&game)).ok();
    swiss.club.delete(&swiss.at("/rounds/1")).expect(204);
    assert_eq!(swiss.get("")["status"], "planned");
}

#[test]
fn pairing_waits_for_results_and_ends_with_the_last_round() {
    let swiss = Event::new("swiss", 4, json!({"rounds": 2}));
    let tables = swiss.next_round()["tables"].clone();
    swiss.play(&tables[0], &["P1", "P3"]);
    let problem = swiss.pair(json!({})).refused(409, "round_open");
    assert!(problem["detail"].as_str().unwrap().starts_with("Table 2 of round 1 (P4 and P2)"));
    swiss.play(&tables[1], &["P2", "P4"]);
    swiss.favourites_win();
    swiss.pair(json!({})).refused(409, "tournament_over");
    assert_eq!(swiss.get("")["status"], "finished");
}

#[test]
fn two_owners_pairing_at_once_make_one_round() {
    for (format, wishes) in [
        ("swiss", json!({"publish": true})),
        ("round_robin", json!({})),
        ("round_robin", json!({"publish": true, "number": 1})),
    ] {
        let (event, start) = (Event::new(format, 6, json!({})), Barrier::new(4));
        let pair = || (start.wait(), event.pair(wishes.clone()).status).1;
        let mut statuses = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(pair)).map(|it| it.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 409, 409, 409]);
        assert_eq!(event.club.list(&event.at("/rounds")).len(), 1);
    }
}

#[test]
fn a_repeated_request_pairs_no_second_round() {
    let league = Event::new("round_robin", 4, json!({}));
    let request =
        || league.club.request("POST", &league.at("/rounds")).header("Idempotency-Key", "once");
    let [first, again] =
        [(); 2].map(|()| request().json(&json!({"publish": true})).send().created());
    assert_eq!((written(&first), &again), ("P1-P4 P2-P3".into(), &first));
    assert_eq!(written(&league.next_round()), "P4-P3 P1-P2");
}

#[test]
fn the_standings_give_the_crosstable_and_a_safe_spreadsheet() {
    let swiss = Event::new("swiss", 3, json!({"rounds": 2}));
    swiss.favourites_win();
    swiss.favourites_win();
    // P1 beat P2 and P3, who each had a bye. A bye is worth one's own point, and is not cut before
    // a lower value. So P1 has 1 + 1, and the others 2 + 1; each has beaten only the bye.
    let rows = swiss.get("/standings")["rows"].clone();
    assert_eq!(
        rows[0]["tie_breaks"],
        json!({"buchholz_cut_1": 1, "buchholz": 2, "sonneborn_berger": 2})
    );
    assert_eq!(
        rows[1]["tie_breaks"],
        json!({"buchholz_cut_1": 2, "buchholz": 3, "sonneborn_berger": 1})
    );
    let lost = &rows[1]["rounds"][0];
    assert_eq!((names(&lost["opponents"]), &lost["result"]), (vec!["P1"], &json!("lost")));
    assert_eq!(lost["tie_breaks"]["buchholz"], 2);

    swiss.club.patch(&format!("/players/{}", swiss.player_id("P1")), json!({"name": "=P1"})).ok();
    let sheet = swiss
        .club
        .request("GET", &swiss.at("/standings"))
        .header("Accept", "text/csv")
        .send()
        .text();
    let lines: Vec<&str> = sheet.lines().collect();
    assert!(lines[1].starts_with(r#"1,"'=P1",2,1,2,2,,"P2",won,1,"P3",won,1,"#), "{sheet}");
    assert!(lines[2].starts_with(r#"2,"P2",1,2,3,1,,"'=P1",lost,0,"",bye,1,"#), "{sheet}");
}

#[test]
fn a_table_of_stupefy_comes_with_a_set_up_that_can_be_played() {
    let event = Event::new("tables", 5, json!({"game": "stupefy", "title": null, "rounds": 1}));
    let table = event.next_round()["tables"][0].clone();
    let absent = names(&table["players"])[0];
    let four = event.club.put(&event.forfeit_path(&table), json!({"players": [absent]})).ok();
    assert_eq!((table["houses"].as_array().unwrap().len(), &four["status"]), (5, &json!("open")));
    let play = json!({"game": "stupefy", "setup": four["setup"]});
    let players = &names(&table["players"])[1..];
    let game =
        json!({"played_on": "2026-03-14", "players": players, "play": play, "table": table["id"]});
    assert_eq!(event.club.post("/matches", game).created()["warnings"], json!([]));
    assert_eq!(event.get("/rounds/1")["tables"][0]["status"], "playing");
    assert_eq!(event.get("")["status"], "running");
}
