use super::*;
use crate::testing::column;

fn revealed() -> Table {
    four().then([reveal(&["potion"; 8])])
}

#[test]
fn all_spells_resolve_at_once_with_a_token_a_hit() {
    let state = revealed().then([cast("s1 s0 s1 m2")]).state();
    assert_eq!(column(&state["seats"], "delay_tokens"), json!([1, 2, 0, 0]));
    assert_eq!(
        column(&state["seats"], "stance"),
        json!(["stunned", "stunned", "standing", "standing"])
    );
}

#[test]
fn protego_shields_and_hits_nobody_and_nor_does_a_stupefy_without_a_target() {
    let state = revealed().then([cast("ps3 s0 s m")]).state();
    assert_eq!(column(&state["seats"], "delay_tokens"), json!([0, 0, 0, 0]));
    assert_eq!(
        column(&state["seats"], "stance"),
        json!(["protected", "standing", "standing", "standing"])
    );
}

#[test]
fn a_stupefy_at_a_house_mate_counts_and_warns() {
    let table = seated(json!({"houses": FIVE, "twins": []})).then([reveal(&["potion"; 8])]);
    let hit = table.then([cast("s4 m m m m")]);
    assert_eq!(hit.warnings(), ["friendly_fire"]);
    assert_eq!(hit.state()["seats"][4]["delay_tokens"], 1);
    table.accepts(cast("m4 s0 m m m0"));
}

#[test]
fn a_cast_has_one_spell_a_seat() {
    let detail = revealed().refuses(cast("m m m"), "invalid_cast");
    assert_eq!(detail, "Round 1: give one spell for each of the 4 seats, not 3.");
    revealed().refuses(cast("m m m m m"), "invalid_cast");
    revealed().refuses(cast("sm m m m"), "invalid_cast");
}

#[test]
fn a_target_is_another_seat_at_the_table() {
    for spells in ["s0 m m m", "m m1 m m", "m m p2 m", "m m m s4"] {
        revealed().refuses(cast(spells), "invalid_target");
    }
}

#[test]
fn a_hand_is_three_stupefy_and_five_misspell() {
    let no_stupefy = after_rounds(&four(), 3, "s p p p", 0);
    let detail = no_stupefy.refuses(cast("s p p p"), "card_not_in_hand");
    assert!(detail.starts_with("Round 4: seat 0 has already spent all 3 of their Stupefy cards."));
    no_stupefy.refuses(cast("ps p p p"), "card_not_in_hand");
    assert_eq!(
        no_stupefy.state()["awaiting"]["casters"][0],
        json!({"seat": 0, "spells": ["misspell", "protego"], "cards": ["misspell"], "targets": [1, 2, 3]})
    );
    after_rounds(&four(), 5, "m p p p", 0).refuses(cast("m p p p"), "card_not_in_hand");
}

#[test]
fn a_protego_spends_only_a_card_that_it_names() {
    let table = after_rounds(&four(), 3, "m ps p p", 0);
    table.refuses(cast("m s p p"), "card_not_in_hand");
    table.accepts(cast("m p s p"));
}

#[test]
fn each_private_lesson_allows_one_more_stupefy_and_past_that_it_warns() {
    let taught = four().then(lone_round("s p p p", 0, "private_lesson"));
    after_rounds(&taught, 2, "s p p p", 0).accepts(cast("s p p p"));
    let fifth = after_rounds(&taught, 3, "s p p p", 0).then([cast("s p p p")]);
    assert_eq!(fifth.warnings(), ["unusual_hand"]);
    let sixth_misspell = after_rounds(&taught, 5, "m p p p", 0).then([cast("m p p p")]);
    assert_eq!(sixth_misspell.warnings(), ["unusual_hand"]);
}

#[test]
fn a_lesson_helps_only_its_taker() {
    let taught = four().then(lone_round("p m p p", 1, "private_lesson"));
    after_rounds(&taught, 3, "s p p p", 0).refuses(cast("s p p p"), "card_not_in_hand");
}

#[test]
fn after_a_declared_round_a_spent_card_only_warns() {
    let table = after_rounds(&four().then([quiet_round()]), 3, "s p p p", 0);
    assert_eq!(table.then([cast("s p p p")]).warnings(), ["unusual_hand"]);
}
