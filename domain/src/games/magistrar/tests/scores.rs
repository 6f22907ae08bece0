use super::*;
use crate::PlayError;

fn sheet(table: &Table, seats: Value) -> Table {
    table.with("sheet", json!({"seats": seats}))
}

#[test]
fn honoris_are_counted_line_by_line() {
    let rules = json!({"track_honoris": [0, 3, 8], "marker_honoris": [1, 2, 3, 4, 5]});
    let table = sheet(
        &with_variant("duel_cards").with("rules", rules),
        json!([{"position": 1}, {"position": -2, "markers": [5, 2], "adjustment": -1}]),
    );
    assert_eq!(
        json!(table.outcome().sides[0]),
        json!({"name": "black", "seats": [1], "rank": 1, "score": 14, "house": null, "lines": [
            {"kind": "track", "count": 2, "points": 8},
            {"kind": "round_marker", "round": 2, "points": 2},
            {"kind": "round_marker", "round": 5, "points": 5},
            {"kind": "adjustment", "points": -1},
        ]})
    );
    assert_eq!(table.figures("honoris"), [3, 14]);
    assert_eq!(table.figures("round_markers"), [0, 2]);
    assert_eq!(table.figures("track_distance"), [1, 2]);
}

#[test]
fn only_a_track_that_the_club_has_set_refuses_a_position() {
    let far = json!([{"position": -31}, {"position": 30}]);
    assert_eq!(sheet(&table(), far.clone()).scores(), [30, 30]);
    let own = table().with("rules", json!({"track_honoris": (0..=30).collect::<Vec<_>>()}));
    assert!(matches!(sheet(&own, far).error(), PlayError::InvalidSheet(_)));
}

#[test]
fn an_impossible_sheet_is_refused() {
    for seats in [
        json!([{}]),
        json!([{}, {}, {}]),
        json!([{"markers": [0]}, {}]),
        json!([{}, {"markers": [6]}]),
        json!([{"markers": [2, 2]}, {}]),
        json!([{"markers": [2]}, {"markers": [2]}]),
    ] {
        assert!(matches!(sheet(&table(), seats).error(), PlayError::InvalidSheet(_)));
    }
}

#[test]
fn an_adjustment_needs_a_kind_of_cards() {
    assert_eq!(sheet(&table(), json!([{"adjustment": 0}, {}])).scores(), [0, 0]);
    for table in [table(), with_variant("grand_mage")] {
        let error = sheet(&table, json!([{}, {"adjustment": 1}])).error();
        assert!(matches!(error, PlayError::VariantNotInPlay(_)));
    }
}

#[test]
fn gold_steps_is_assumed_only_with_the_grand_mage() {
    let assumed = |table: Table| sheet(&table, json!([{}, {}])).outcome().assumed;
    assert_eq!(assumed(table()), ["marker_honoris", "track_honoris"]);
    assert_eq!(
        assumed(with_variant("grand_mage")),
        ["gold_steps", "marker_honoris", "track_honoris"]
    );
}

#[test]
fn a_set_up_or_settings_that_cannot_be_played_are_refused() {
    assert!(matches!(
        table().with("setup", json!({"first": 2})).error(),
        PlayError::InvalidSetup(_)
    ));
    for rules in [json!({"track_honoris": []}), json!({"marker_honoris": [2, 2, 2, 2]})] {
        assert!(matches!(table().with("rules", rules).error(), PlayError::InvalidRules(_)));
    }
}
