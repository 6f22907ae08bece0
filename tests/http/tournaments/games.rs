use std::sync::Barrier;

use super::*;

#[test]
fn a_table_takes_only_its_game_and_its_players_in_any_seats() {
    let swiss = Event::new("swiss", 4, json!({}));
    let table = &swiss.next_round()["tables"][0];
    let sent = |change: &dyn Fn(&mut Value)| {
        let mut game = game_at(table, &["P3", "P1"]);
        change(&mut game);
        swiss.club.post("/matches", game)
    };
    sent(&|game| game["players"][0] = "P2".into()).refused(422, "invalid_field");
    sent(&|game| game["players"][0] = Value::Null).refused(422, "invalid_field");
    sent(&|game| game["play"]["title"] = "Catan".into()).refused(422, "wrong_game");
    sent(&|game| game["play"] = json!({"game": "magistrar"})).refused(422, "wrong_game");
    assert_eq!(swiss.club.list("/matches"), [Value::Null; 0]);

    let game = sent(&|game| game["play"]["title"] = "AZUL".into()).created();
    assert_eq!((&game["table"], &game["tournament"]), (&table["id"], &swiss.get("")["id"]));
    let after = &swiss.get("/rounds/1")["tables"][0];
    assert_eq!((&after["match_ids"], names(&after["winners"])), (&json!([game["id"]]), vec!["P3"]));
}

#[test]
fn two_phones_reporting_one_table_make_one_result() {
    for (best_of, number) in [(1, Value::Null), (3, json!(1))] {
        let (cup, start) =
            (Event::new("knockout", 2, json!({"best_of": best_of})), Barrier::new(4));
        let mut game = game_at(&cup.next_round()["tables"][0], &["P1", "P2"]);
        game["table_game"] = number;
        let report = || (start.wait(), cup.club.post("/matches", game.clone()).status).1;
        let mut statuses = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(report)).map(|it| it.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 409, 409, 409]);
        assert_eq!(cup.club.list("/matches").len(), 1);
    }
}

#[test]
fn the_clubs_other_games_stay_out_until_one_is_attached() {
    let swiss = Event::new("swiss", 2, json!({}));
    let table = &swiss.next_round()["tables"][0];
    let friendly = Club::path_of(&swiss.club.record_ranks("2026-03-14", &[("P2", 1), ("P1", 2)]));
    assert_eq!(swiss.standings(), ["1 P1 0", "1 P2 0"]);
    assert_eq!(
        swiss.club.patch(&friendly, json!({"table": table["id"]})).ok()["table"],
        table["id"]
    );
    assert_eq!(swiss.standings(), ["1 P2 1", "2 P1 0"]);
    swiss.club.patch(&friendly, json!({"table": table["id"], "notes": "Close"})).ok();
    assert_eq!(swiss.club.patch(&friendly, json!({"table": null})).ok().get("table"), None);
    assert_eq!(swiss.get("")["status"], "running");
}

#[test]
fn a_game_that_ends_by_its_moves_decides_its_table() {
    let cup = Event::new("knockout", 2, json!({"game": "dark_arts", "title": null}));
    let mut game = game_at(&cup.next_round()["tables"][0], &["P1", "P2"]);
    game["play"] = json!({"game": "dark_arts"});
    let path = Club::path_of(&cup.club.post("/matches", game).created());
    let round = json!({"type": "declare_round", "winner": 1});
    let mut played = Value::Null;
    for _ in 0..3 {
        assert_eq!(cup.get("")["status"], "running");
        played = cup
            .club
            .post(&format!("{path}/moves"), json!({"game": "dark_arts", "moves": [round]}))
            .ok();
        assert!(played["table"].is_string());
    }
    assert_eq!(names(&cup.get("")["winners"]), ["P2"]);
    cup.club.post(&format!("{path}/undo"), json!({"version": played["version"]})).ok();
    assert_eq!(cup.get("")["status"], "running");
}

#[test]
fn byes_and_forfeits_are_no_matches() {
    let swiss = Event::new("swiss", 5, json!({}));
    let (tables, scorer) = (swiss.next_round()["tables"].clone(), swiss.club.member("scorer"));
    let forfeit = |table: usize, players| {
        scorer.put(&swiss.forfeit_path(&tables[table]), json!({"players": players}))
    };
    forfeit(0, json!(["P2"])).refused(422, "invalid_field");
    assert_eq!(forfeit(0, json!(["P1"])).ok()["status"], "walkover");
    assert_eq!(names(&forfeit(1, json!(["P2", "P4"])).ok()["winners"]), [""; 0]);
    let mut scorers =
        swiss.standings()[..2].iter().map(|line| line[2..].to_owned()).collect::<Vec<_>>();
    scorers.sort();
    assert_eq!(scorers, ["P3 1", "P5 1"]);
    assert_eq!(swiss.club.get("/standings").ok()["rows"], json!([]));

    scorer.post("/matches", game_at(&tables[0], &["P1", "P3"])).refused(409, "table_closed");
    assert_eq!(scorer.delete(&swiss.forfeit_path(&tables[0])).ok()["status"], "open");
    swiss.play(&tables[0], &["P1", "P3"]);
    forfeit(0, json!(["P1"])).refused(409, "table_closed");
}

#[test]
fn the_games_of_a_tournament_that_does_not_count_stay_out_of_the_clubs_standings() {
    let cup = Event::new("knockout", 2, json!({"counts": false}));
    let game = cup.favourites_win().remove(0);
    assert_eq!((&game["counts"], names(&cup.get("")["winners"])), (&json!(false), vec!["P1"]));
    cup.club.patch(&Club::path_of(&game), json!({"counts": true})).refused(422, "invalid_field");
    assert_eq!(cup.club.get("/standings").ok()["rows"], json!([]));
}
