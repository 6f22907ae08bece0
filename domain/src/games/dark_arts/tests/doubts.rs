use serde_json::json;

use super::scene::Scene;
use crate::testing::Table;

#[test]
fn ending_a_turn_with_tokens_that_would_move_a_marker_warns() {
    let warnings = |given, steps| Scene::new(given).then(steps).then("!end_turn").warnings.clone();
    assert_eq!(warnings("hand=wand", "+wand"), ["unspent_tokens"]);
    assert_eq!(warnings("hand=cauldron back=2", "+cauldron health"), ["unspent_tokens"]);

    for (given, steps) in [
        ("hand=wand", "+wand !attack"),
        ("hand=alohomora", "+alohomora"),
        ("hand=cauldron", "+cauldron health"),
        ("hand=wand,wand opp.back=6", "+wand !attack +wand"),
    ] {
        assert_eq!(warnings(given, steps), [""; 0], "{given}: {steps}");
    }
}

#[test]
fn a_turn_with_more_tokens_than_a_deck_gives_warns() {
    let duel = Table::of("dark_arts");
    for field in ["attack", "health", "opponent_health", "influence"] {
        let turn = |figure: u32| json!({"type": "turn", "seat": 0, field: figure});
        duel.accepts(turn(30));
        assert_eq!(duel.then([turn(31)]).warnings(), ["unusual_turn"], "{field}");
    }
    // A Book costs 3.
    let books = |count| json!({"type": "turn", "seat": 0, "bought": vec!["books"; count]});
    duel.accepts(books(10));
    assert_eq!(duel.then([books(11)]).warnings(), ["unusual_turn"]);
}
