use serde_json::{Value, json};

use crate::PlayError;
use crate::testing::Table;

fn on(pad: Value) -> Table {
    Table::of("other").with("title", json!("Aviary")).with("rules", json!({"pad": pad}))
}

fn round(values: Value) -> Value {
    json!({"type": "round", "values": values})
}

/// A sheet of one row.
fn column(row: Value, values: &[i32]) -> Table {
    let sides = values.iter().zip(0..).map(|(it, seat)| json!({"seats": [seat], "values": [it]}));
    on(json!({"rows": [row]})).with("sheet", json!({"sides": Value::from_iter(sides)}))
}

fn scores_by_seat(table: &Table) -> Vec<f64> {
    let mut sides = table.record().outcome.unwrap().sides;
    sides.sort_by_key(|side| side.seats[0]);
    sides.iter().map(|side| side.score.unwrap().0).collect()
}

#[test]
fn a_majority_goes_by_its_tie() {
    for (way, points, tie, values, expected) in [
        ("most", 10, "everyone", [0, 0, 0], [0, 0, 0]),
        ("most", 10, "nobody", [2, 2, 1], [0, 0, 0]),
        ("most", 10, "shared", [2, 2, 2], [3, 3, 3]),
        ("most", 10, "shared_up", [2, 2, 2], [4, 4, 4]),
        ("fewest", -6, "nobody", [0, 1, 2], [-6, 0, 0]),
        ("fewest", -5, "shared", [0, 0, 2], [-2, -2, 0]),
        ("fewest", -5, "shared_up", [0, 0, 2], [-3, -3, 0]),
    ] {
        let table = column(json!({"name": "Road", way: points, "tie": tie}), &values);
        assert_eq!(scores_by_seat(&table), expected.map(f64::from), "{way} {tie}");
    }
}

#[test]
fn a_pad_that_leaves_something_open_or_is_beyond_the_limits_is_refused() {
    let row = |mut row: Value| {
        row["name"] = "Road".into();
        json!({"rows": [row]})
    };
    let many = Vec::from_iter((0..41).map(|number| json!({"name": number.to_string()})));
    for (pad, expected) in [
        (json!({}), "pad-no-rows"),
        (row(json!({"tie_break": true})), "pad-no-rows"),
        (json!({"rows": many}), "pad-too-many-rows"),
        (json!({"rows": [{"name": "A"}], "ends_at": 5}), "pad-end-without-rounds"),
        (json!({"by_round": true, "rounds": 201}), "pad-end-beyond"),
        (json!({"rows": [{"name": "Road"}, {"name": "ROAD "}]}), "pad-row-twice"),
        (json!({"rows": [{"name": " "}]}), "pad-row-name"),
        (row(json!({"each": 2, "table": [1]})), "pad-row-two-ways"),
        (row(json!({"most": 2})), "pad-row-needs-tie"),
        (row(json!({"tie": "shared"})), "pad-row-stray-tie"),
        (row(json!({"table": []})), "pad-row-table"),
        (row(json!({"each": i32::MIN})), "pad-row-beyond"),
        (row(json!({"table": [1_000_001]})), "pad-row-beyond"),
    ] {
        assert_eq!(on(pad).error().detail().id(), expected);
    }
}

#[test]
fn each_violation_is_provoked() {
    let plain = on(json!({"by_round": true})).with("setup", json!({"sides": [[0], [1]]}));
    let one = || round(json!([[1], [2]]));
    let rich = (0..40).map(|number| json!({"name": number.to_string(), "each": 1000}));
    let rich = on(json!({"by_round": true, "rows": Value::from_iter(rich)}));
    for (table, expected) in [
        (on(json!({"rows": [{"name": "A"}]})).then([one()]), "not_by_round"),
        (plain.with("rules", json!({"wins": "together"})).then([one()]), "won_together"),
        (plain.then([round(json!([[1]]))]), "invalid_values"),
        (plain.then([round(json!([[1], []]))]), "invalid_values"),
        (plain.then([round(json!([[1], [1_000_001]]))]), "invalid_values"),
        (plain.then([json!({"type": "finish"})]), "nothing_scored"),
        (plain.then(vec![one(); 201]), "too_many_rounds"),
        (rich.then(vec![round(json!(vec![vec![1_000_000; 40]; 2])); 26]), "score_too_large"),
    ] {
        let error = table.error();
        assert!(
            matches!(error, PlayError::IllegalMove { violation, .. } if violation == expected),
            "{error:?}"
        );
    }
}

#[test]
fn a_sheet_that_cannot_tell_the_result_is_refused() {
    let sets = json!({"name": "Sets", "table": [1, 4]});
    let sheet = column(sets.clone(), &[1, 2]);
    for (table, expected) in [
        (column(sets.clone(), &[1, -1]), "pad-value-negative"),
        (column(sets.clone(), &[1]), "pad-sides"),
        (sheet.with("setup", json!({"sides": [[0, 1], [2]]})), "pad-other-sides"),
        (sheet.with("rules", json!({"wins": "together"})), "pad-won-together"),
        (
            sheet.with("rules", json!({"pad": {"by_round": true, "rows": [sets]}})),
            "pad-takes-no-sheet",
        ),
    ] {
        assert_eq!(table.error().detail().id(), expected);
    }
}

#[test]
fn finishing_before_the_pad_s_end_warns() {
    let moves = [round(json!([[1], [2]])), json!({"type": "finish"})];
    let early = on(json!({"by_round": true, "ends_at": 100})).then(moves.clone()).record();
    assert_eq!(early.warnings[0].code, "ended_early");
    assert_eq!(on(json!({"by_round": true})).then(moves).record().warnings, []);
}
