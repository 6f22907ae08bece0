//! The three games from end to end: scored, recorded, and counted in the standings.

use serde_json::{Value, json};

use crate::harness::{Client, Club, Response, TestApp};

const STUPEFY: &str = include_str!("../../data/examples/stupefy.jsonl");
const MAGISTRAR: &str = include_str!("../../data/examples/magistrar.jsonl");
const DARK_ARTS: &str = include_str!("../../data/examples/dark-arts.jsonl");

const PLAYERS: [&str; 5] = ["Ann", "Ben", "Cleo", "Dan", "Eva"];

/// Their answers were worked out with the stand-ins for any numbers that a case leaves out.
fn cases(file: &str) -> Vec<Value> {
    let case = |line| {
        let mut case: Value = serde_json::from_str(line).unwrap();
        case["request"] = Club::by_stand_ins(case["request"].take());
        case
    };
    file.lines().map(case).collect()
}

fn score(play: Value) -> Response {
    TestApp::shared().anonymous().post("/v1/score", play)
}

/// Each object of a list, as a row of these fields. A field may be a path, such as `player/name`.
fn rows(list: &Value, fields: &[&str]) -> Value {
    let cell = |item: &Value, field| item.pointer(&format!("/{field}")).unwrap().clone();
    let row = |item| fields.iter().map(|field| cell(item, field)).collect::<Value>();
    list.as_array().unwrap().iter().map(row).collect()
}

fn results(sides: &Value) -> Value {
    rows(sides, &["seats", "score", "rank"])
}

fn standings(club: &Client, query: &str) -> Value {
    let table = club.get(&format!("/standings{query}")).ok();
    rows(&table["rows"], &["player/name", "played", "won", "points"])
}

#[test]
fn every_example_is_scored_or_refused_as_it_says() {
    for (game, file) in [("stupefy", STUPEFY), ("magistrar", MAGISTRAR), ("dark_arts", DARK_ARTS)] {
        for (case, line) in cases(file).into_iter().zip(1..) {
            let answer = score(case["request"].clone());
            if case["sides"].is_array() {
                let sides = &answer.ok()["outcome"]["sides"];
                assert_eq!(results(sides), results(&case["sides"]), "{game}, line {line}");
            } else {
                let problem = answer.refused(422, "illegal_move");
                for field in ["violation", "move_index"] {
                    assert_eq!(problem[field], case[field], "{game}, line {line}");
                }
            }
        }
    }
}

#[test]
fn a_sheet_scores_as_worked_out_line_by_line() {
    let assessment = score(json!({
        "game": "stupefy",
        "rules": {"stand_ins": true},
        "setup": {"houses": ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"]},
        "sheet": {
            "point_cards": {"gryffindor": 190, "hufflepuff": 240, "ravenclaw": 150, "slytherin": 0},
            "seats": [
                {"potions": 3, "favours": 2, "delay_tokens": 1}, {}, {"favours": 4}, {"delay_tokens": 5},
            ],
        },
    }))
    .ok();
    let sides = &assessment["outcome"]["sides"];
    assert_eq!(
        rows(sides, &["name", "score", "rank"]),
        json!([
            ["gryffindor", 330, 1],
            ["ravenclaw", 270, 2],
            ["hufflepuff", 240, 3],
            ["slytherin", -50, 4]
        ])
    );
    let lines = |side: usize| rows(&sides[side]["lines"], &["kind", "points"]);
    assert_eq!(lines(0), json!([["point_cards", 190], ["favours", 20], ["potion_master", 120]]));
    assert_eq!(lines(1), json!([["point_cards", 150], ["favours", 120]]));
    assert_eq!(lines(2), json!([["point_cards", 240]]));
    assert_eq!(lines(3), json!([["point_cards", 0], ["latecomer", -50]]));
}

#[test]
fn what_a_game_has_a_code_for_is_not_taken_for_a_malformed_field() {
    let four = json!({"houses": ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"]});
    let stupefy = |field: &str, value| json!({"game": "stupefy", "setup": four, field: value});
    let magistrar = |field: &str, value| json!({"game": "magistrar", field: value});
    for (play, code) in [
        (stupefy("setup", json!({"houses": vec!["ravenclaw"; 9]})), "invalid_setup"),
        (stupefy("rules", json!({"favour_table": []})), "invalid_rules"),
        (stupefy("sheet", json!({"seats": [{"potions": 65}, {}, {}, {}]})), "invalid_sheet"),
        (stupefy("moves", json!([{"type": "reveal", "rewards": []}])), "illegal_move"),
        (magistrar("setup", json!({"first": 2})), "invalid_setup"),
        (magistrar("rules", json!({"marker_honoris": vec![1; 6]})), "invalid_rules"),
        (magistrar("sheet", json!({"seats": [{"markers": [0]}, {}]})), "invalid_sheet"),
        (magistrar("sheet", json!({"seats": [{"adjustment": 1}, {}]})), "variant_not_in_play"),
        (magistrar("moves", json!([{"type": "draw", "seat": 99, "chips": []}])), "illegal_move"),
    ] {
        score(play).refused(422, code);
    }
}

#[test]
fn five_players_record_a_game_in_pieces_and_find_it_after_a_restart() {
    let mut case = cases(STUPEFY).swap_remove(0);
    let log = case["request"].as_object_mut().unwrap().remove("moves").unwrap();
    let moves = log.as_array().unwrap();
    let mut app = TestApp::start();
    let club = app.club().with_players(&PLAYERS);
    let path = Club::path_of(&club.record("2026-03-14", &PLAYERS, case["request"].clone()));
    let add = |club: &Club, moves: &[Value]| {
        club.post(&format!("{path}/moves"), json!({"game": "stupefy", "moves": moves}))
    };

    // Seat 2 cast Protego, so the second move of this batch takes the first down with it.
    let drafting = add(&club, &moves[..2]).ok();
    let shielded = json!({"type": "take", "seat": 2, "reward": "potion"});
    let problem = add(&club, &[moves[2].clone(), shielded]).refused(422, "illegal_move");
    assert_eq!((&problem["violation"], &problem["move_index"]), (&json!("out_of_turn"), &json!(1)));
    assert_eq!(club.get(&path).ok(), drafting);

    let slip = add(&club, &[json!({"type": "take", "seat": 0, "reward": "favour"})]).ok();
    let undone = club.post(&format!("{path}/undo"), json!({"version": slip["version"]})).ok();
    assert_ne!(slip["state"], drafting["state"]);
    assert_eq!(undone["state"], drafting["state"]);

    assert_eq!(add(&club, &moves[2..40]).ok()["status"], "in_progress");
    assert_eq!(standings(&club, ""), json!([]));
    app.restart();
    for piece in moves[40..].chunks(13) {
        add(&club.through(&app.server), piece).ok();
    }
    app.restart();
    let club = club.through(&app.server);

    let stored = club.get(&path).ok();
    assert_eq!(results(&stored["outcome"]["sides"]), results(&case["sides"]));
    assert_eq!(club.list(&format!("{path}/moves")).len(), moves.len());
    assert_eq!(club.list(&format!("{path}/rounds")).len(), 8);
    assert_eq!(
        rows(&stored["rounds"], &["round"]),
        json!([[1], [2], [3], [4], [5], [6], [7], [8]])
    );
    assert_eq!(
        standings(&club, ""),
        json!([
            ["Ann", 1, 1, 3],
            ["Dan", 1, 1, 3],
            ["Ben", 1, 0, 0],
            ["Cleo", 1, 0, 0],
            ["Eva", 1, 0, 0]
        ])
    );
}

#[test]
fn one_match_of_each_game_counts_in_the_standings_and_the_house_cup() {
    let club = Club::new().with_players(&PLAYERS);
    // Gryffindor's seats 0 and 3 win with 808, before Ravenclaw, Slytherin and Hufflepuff.
    club.record("2026-03-14", &PLAYERS, cases(STUPEFY)[0]["request"].clone());
    // Seat 1 wins.
    club.record("2026-03-14", &["Ben", "Ann"], cases(MAGISTRAR)[0]["request"].clone());
    let duel = json!({
        "game": "dark_arts",
        "setup": {"seats": [{"house": "gryffindor"}, {"house": "slytherin"}]},
        "moves": ([1, 0, 1, 1].map(|winner| json!({"type": "declare_round", "winner": winner}))),
    });
    club.record("2026-03-14", &["Dan", "Cleo"], duel);

    // Dan and Cleo have each been above the other once, and Ben was above Eva.
    assert_eq!(
        standings(&club, ""),
        json!([
            ["Ann", 2, 2, 6],
            ["Cleo", 2, 1, 3],
            ["Dan", 2, 1, 3],
            ["Ben", 2, 0, 0],
            ["Eva", 1, 0, 0]
        ])
    );
    assert_eq!(
        standings(&club, "?game=stupefy"),
        json!([
            ["Ann", 1, 1, 3],
            ["Dan", 1, 1, 3],
            ["Ben", 1, 0, 0],
            ["Cleo", 1, 0, 0],
            ["Eva", 1, 0, 0]
        ])
    );
    assert_eq!(standings(&club, "?game=magistrar"), json!([["Ann", 1, 1, 3], ["Ben", 1, 0, 0]]));
    assert_eq!(standings(&club, "?game=dark_arts"), json!([["Cleo", 1, 1, 3], ["Dan", 1, 0, 0]]));

    assert_eq!(
        rows(
            &club.get("/house-cup").ok()["rows"],
            &["house", "won", "total_points", "duels/won", "duels/lost"]
        ),
        json!([
            ["gryffindor", 1, 808, 0, 1],
            ["ravenclaw", 0, 325, 0, 0],
            ["slytherin", 0, 118, 1, 0],
            ["hufflepuff", 0, 71, 0, 0],
        ])
    );
}
