use super::*;

fn sheet(table: &Table, white: Value, black: Value) -> Vec<String> {
    table.with("sheet", json!({"seats": [white, black]})).warnings()
}

#[test]
fn a_pawn_that_its_markers_cannot_explain_warns() {
    assert_eq!(sheet(&table(), json!({"position": 30}), json!({})), ["unusual_steps"]);
    // Who loses a round wins at most two of its duels, or three beside a pair of special chips.
    let swept = json!({"markers": [1, 2, 3, 4, 5]});
    assert_eq!(sheet(&table(), swept.clone(), json!({"position": -12})), [""; 0]);
    assert_eq!(sheet(&table(), swept, json!({"position": -13})), ["unusual_steps"]);
}

#[test]
fn a_pawn_beyond_the_chips_of_an_even_bag_warns_on_a_sheet_and_in_a_log() {
    // Fourteen light chips and two special ones.
    let at = |position: i32| json!({"position": position, "markers": [1, 2, 3]});
    assert_eq!(sheet(&table(), at(16), json!({})), [""; 0]);
    assert_eq!(sheet(&table(), at(17), json!({})), ["unusual_bag"]);

    let at_twelve = table().then(vec![declare([6, 0], Some(0)); 2]);
    at_twelve.accepts(declare([4, 0], Some(0)));
    let beyond = at_twelve.then([declare([5, 0], Some(0))]);
    assert_eq!(beyond.warnings(), ["unusual_bag"]);
    beyond.accepts(declare([1, 0], Some(0)));
}

#[test]
fn a_declared_round_that_six_duels_cannot_give_warns() {
    for (steps, marker) in
        [([6, 0], Some(0)), ([0, -3], Some(0)), ([4, -4], None), ([0, 0], Some(1))]
    {
        table().accepts(declare(steps, marker));
    }
    for (steps, marker) in [([6, -6], None), ([5, 0], None), ([4, 0], Some(1)), ([6, 3], Some(0))] {
        let warnings = table().then([declare(steps, marker)]).warnings();
        assert_eq!(warnings, ["unusual_steps"], "{steps:?} {marker:?}");
    }
}

#[test]
fn with_a_variant_only_figures_beyond_a_whole_game_warn() {
    let cards = with_variant("mage_cards");
    assert_eq!(sheet(&cards, json!({"position": 30, "adjustment": -100}), json!({})), [""; 0]);
    let wild = json!({"position": 31, "adjustment": 101});
    assert_eq!(sheet(&cards, wild, json!({})), ["unusual_steps", "unusual_honoris"]);

    cards.accepts(declare([9, -9], None));
    assert_eq!(cards.then([declare([0, -31], None)]).warnings(), ["unusual_steps"]);
    cards.accepts(adjust(0, 30, 100));
    assert_eq!(cards.then([adjust(0, 31, -101)]).warnings(), ["unusual_steps", "unusual_honoris"]);
}
