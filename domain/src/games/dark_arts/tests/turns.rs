use serde_json::{Value, json};

use super::judge;
use crate::{Judgement, PlayError};

fn log(moves: &[Value]) -> Judgement {
    judge(json!({"moves": moves})).unwrap()
}

fn violation(moves: &[Value]) -> &'static str {
    match judge(json!({"moves": moves})) {
        Err(PlayError::IllegalMove { violation, move_index, .. }) => {
            assert_eq!(move_index, moves.len() - 1);
            violation
        }
        other => panic!("not an illegal move: {other:?}"),
    }
}

fn turn(seat: usize, mut fields: Value) -> Value {
    (fields["type"], fields["seat"]) = (json!("turn"), json!(seat));
    fields
}

fn attack(seat: usize, attack: u32) -> Value {
    turn(seat, json!({"attack": attack}))
}

fn spaces_back(moves: &[Value]) -> Value {
    let state = log(moves).record.shown_state().unwrap().to_value();
    json!([state["seats"][0]["spaces_back"], state["seats"][1]["spaces_back"]])
}

#[test]
fn health_never_passes_start_and_is_not_saved() {
    let moves = [attack(0, 2), turn(1, json!({"health": 5})), attack(0, 3)];
    assert_eq!(spaces_back(&moves), json!([0, 3]));
}

#[test]
fn the_opponents_health_counts_before_the_attack() {
    let rescue = turn(0, json!({"attack": 1, "opponent_health": 1}));
    assert_eq!(spaces_back(std::slice::from_ref(&rescue)), json!([0, 1]));
    assert_eq!(spaces_back(&[attack(0, 6), attack(1, 0), rescue]), json!([0, 6]));
}

#[test]
fn a_stun_ends_the_round_and_the_stunned_seat_picks_the_opener() {
    let judged = log(&[
        turn(0, json!({"attack": 4, "bought": ["reparo", "books", "books"]})),
        turn(1, json!({"attack": 2, "health": 1})),
        turn(0, json!({"attack": u32::MAX, "health": 9})),
    ]);
    let bought = json!([{"card": "books", "copies": 2}, {"card": "reparo", "copies": 1}]);
    let summary = json!({
        "round": 1, "winner": 0, "stunned": 1, "declared": false, "first": 0, "stuns": [1, 0],
        "seats": [{"seat": 0, "turns": 2, "pushed": 8, "healed": 2, "bought": bought},
                  {"seat": 1, "turns": 1, "pushed": 2, "healed": 1, "bought": []}]});
    assert_eq!(judged.rounds.added, [summary]);
    let state = judged.record.shown_state().unwrap().to_value();
    assert_eq!(state["awaiting"], json!({"type": "open_round", "seat": 1}));
    assert_eq!(state["answers"][1]["move"], json!({"type": "open_round", "first": 1}));
    assert_eq!((&state["round"], &state["seats"][1]["spaces_back"]), (&json!(2), &json!(0)));
}

#[test]
fn a_declared_round_replaces_what_was_recorded_and_needs_no_opening() {
    let declare = json!({"type": "declare_round", "winner": 1});
    let judged = log(&[attack(0, 6), declare.clone(), declare.clone(), declare]);
    let summary = json!({"round": 1, "winner": 1, "stunned": 0, "declared": true, "first": null,
                         "stuns": [0, 1], "seats": []});
    assert_eq!(judged.rounds.added[0], summary);
    assert_eq!(judged.record.outcome.as_ref().unwrap().sides[0].seats, [1]);
    assert_eq!(
        judged.record.shown_state().unwrap().to_value()["awaiting"],
        json!({"type": "nothing"})
    );
}

#[test]
fn settings_shorten_the_track_and_the_game() {
    let rules = json!({"spaces_to_stun": 2, "stuns_to_win": 1});
    let judged = judge(json!({"rules": rules, "moves": [attack(0, 2)]})).unwrap();
    assert_eq!(judged.record.outcome.unwrap().sides[0].seats, [0]);
}

#[test]
fn each_broken_rule_has_its_violation() {
    let open = |first: usize| json!({"type": "open_round", "first": first});
    let buy = |influence: u32, ids| turn(0, json!({"influence": influence, "bought": ids}));
    assert_eq!(violation(&[attack(1, 0)]), "out_of_turn");
    assert_eq!(violation(&[attack(9, 0)]), "out_of_turn");
    assert_eq!(violation(&[attack(0, 7), open(2)]), "out_of_turn");
    assert_eq!(violation(&[open(0)]), "wrong_phase");
    assert_eq!(violation(&[attack(0, 7), attack(1, 0)]), "wrong_phase");
    assert_eq!(violation(&[buy(9, ["books", "trip_jinx"])]), "not_for_sale");
    assert_eq!(violation(&[buy(9, ["books", "avada"])]), "not_for_sale");
    assert_eq!(violation(&[buy(5, ["books", "reparo"])]), "cannot_afford");
    assert_eq!(violation(&[json!({"type": "declare_round", "winner": 2})]), "invalid_declaration");
    assert_eq!(log(&[buy(6, ["books", "reparo"])]).record.move_count, 1);
}

#[test]
fn a_copy_too_many_warns_across_rounds_but_books_come_back() {
    let judged = log(&[
        turn(0, json!({"attack": 7, "bought": ["reparo", "reparo"]})),
        json!({"type": "open_round", "first": 1}),
        turn(1, json!({"bought": vec!["books"; 9]})),
        turn(0, json!({"bought": ["reparo"]})),
    ]);
    let warnings: Vec<_> =
        judged.record.warnings.iter().map(|w| (&*w.code, w.move_index)).collect();
    assert_eq!(warnings, [("unusual_copies", Some(3))]);
}
