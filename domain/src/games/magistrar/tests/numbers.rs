//! Games in a club that has not given the numbers on its box.

use super::*;

#[test]
fn a_sheet_needs_the_track_and_the_markers_only_if_one_was_taken() {
    let needs = |seats| {
        let table = with_variant("grand_mage").without_numbers();
        table.with("sheet", json!({"seats": seats})).record().needs
    };
    assert_eq!(needs(json!([{}, {}])), ["track_honoris"]);
    assert_eq!(needs(json!([{"markers": [2]}, {}])), ["marker_honoris", "track_honoris"]);
}

#[test]
fn an_unknown_track_stops_no_pawn_and_scores_nothing() {
    let table = with_variant("mage_cards").without_numbers();
    let state = table.then([adjust(0, 45, 3), declare([1, -2], Some(1))]).state();
    assert_eq!(column(&state["seats"], "position"), json!([46, -2]));
    assert_eq!(column(&state["seats"], "score"), json!([3, 0]));
}

#[test]
fn gold_steps_are_needed_only_for_gold_that_moved_a_pawn() {
    let table = with_variant("grand_mage").without_numbers();
    let table =
        table.with("rules", json!({"track_honoris": [1, 2, 3], "marker_honoris": vec![0; 5]}));
    let won = table.then(draws("gglldd", "lllddd")).then([place(0, "mmmmmm"), place(1, "wwwwww")]);
    assert_eq!(won.then([direct(0, "ld")]).state()["missing"], Value::Null);

    let state = won.then([direct(0, "ll")]).state();
    assert_eq!(state["missing"], json!(["gold_steps"]));
    assert_eq!(column(&state["seats"], "uncounted_gold"), json!([2, null]));
    assert_eq!(column(&state["seats"], "score"), json!([0, 1]));
}
