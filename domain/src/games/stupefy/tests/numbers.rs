//! Games in a club that has not given the numbers on its box.

use super::*;
use crate::testing::column;

fn unknown() -> Table {
    four().without_numbers()
}

fn sheet(table: &Table, seats: Value) -> Table {
    table.with("sheet", json!({"point_cards": {"hufflepuff": 40}, "seats": seats}))
}

fn late_round(tokens: i32) -> Value {
    declare(json!({"slytherin": 10}), json!([{"delay_tokens": tokens}, {}, {}, {}]))
}

#[test]
fn a_sheet_of_point_cards_alone_scores_at_once() {
    let table = sheet(&unknown(), json!([{}, {}, {}, {}]));
    assert_eq!((table.scores(), table.outcome().assumed), (vec![0, 40, 0, 0], Vec::new()));
}

#[test]
fn a_sheet_needs_only_what_bears_on_it() {
    let (tie, level) =
        (json!([{"potions": 2}, {"potions": 2}, {}, {}]), json!({"delay_tokens": 1}));
    let nothing = || json!({});
    for (rules, seats, needs) in [
        (nothing(), json!([{"favours": 1}, {}, {}, {}]), &["favour_table"][..]),
        (nothing(), json!([{"potions": 2}, {"potions": 1}, {}, {}]), &["potion_master_points"]),
        (nothing(), tie.clone(), &["potion_master_points", "potion_master_tie"]),
        (json!({"potion_master_tie": "everyone"}), tie.clone(), &["potion_master_points"]),
        (json!({"potion_master_tie": "nobody"}), tie, &[]),
        (nothing(), json!([level, {}, {}, {}]), &["delay_token_penalty", "latecomer_penalty"]),
        (nothing(), json!([level, level, level, level]), &["delay_token_penalty"]),
    ] {
        let record = sheet(&unknown().with("rules", rules), seats.clone()).record();
        assert_eq!(record.needs, needs, "{seats}");
        assert_eq!(record.outcome.is_some(), needs.is_empty(), "{seats}");
    }
}

#[test]
fn a_waiting_sheet_shows_what_is_known() {
    let table = unknown().with("rules", json!({"favour_table": [7]}));
    let state = sheet(&table, json!([{"potions": 1}, {"favours": 1}, {}, {}])).state();
    assert_eq!(state["awaiting"], json!({"type": "numbers"}));
    assert_eq!(state["missing"], json!(["potion_master_points"]));
    assert_eq!(state["potion_masters"], json!([0]));
    assert_eq!(column(&state["seats"], "potions"), json!([1, 0, 0, 0]));
    assert_eq!(column(&state["houses"], "point_cards"), json!([0, 40, 0, 0]));
    assert_eq!(column(&state["houses"], "score"), json!([0, 47, 0, 0]));
}

#[test]
fn a_table_of_five_opens_at_nothing() {
    let record = seated(json!({"houses": FIVE})).without_numbers().record();
    let state = record.shown_state().unwrap().to_value();
    assert_eq!(column(&state["houses"], "score"), json!([0, 0, 0, 0]));
    assert_eq!(state["missing"], json!(["delay_token_penalty", "latecomer_penalty"]));
    assert_eq!((&state["latecomers"], record.needs), (&json!([0, 4]), Vec::new()));
}

#[test]
fn a_time_turner_bears_on_a_game_only_if_it_had_tokens_to_return() {
    let penalties = json!({"latecomer_penalty": 30, "delay_token_penalty": 5});
    let (table, turning) =
        (unknown().with("rules", penalties), || lone_round("m p p p", 0, "time_turner"));
    let idle = table.then(turning()).then([late_round(3)]).state();
    assert_eq!(idle["missing"], json!(["potion_master_points"]));
    assert_eq!(idle["houses"][0]["score"], -45);

    let turned = table.then([late_round(3)]).then(turning());
    let state = turned.state();
    assert_eq!(state["missing"], json!(["potion_master_points", "time_turner_tokens"]));
    assert_eq!(state["seats"][0]["uncounted_time_turners"], 1);
    assert_eq!(json!([state["houses"][0]["score"], state["latecomers"]]), json!([0, []]));
    assert_eq!(turned.then([late_round(-3)]).state()["missing"], json!(["potion_master_points"]));
}
