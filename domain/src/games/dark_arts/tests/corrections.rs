use serde_json::{Value, json};

use super::scene::Scene;

fn tokens(seat: usize, mut figures: Value) -> Value {
    (figures["type"], figures["seat"]) = (json!("correct_tokens"), json!(seat));
    figures
}

fn card(card: &str, from: &str, to: &str) -> Value {
    json!({"type": "correct_card", "seat": 0, "card": card, "from": from, "to": to})
}

fn skip() -> Value {
    json!({"type": "skip_step"})
}

#[test]
fn tokens_savings_and_markers_are_set_with_a_warning() {
    let mut scene = Scene::new("hand=trip_jinx allies=owl");
    scene.make(tokens(0, json!({"attack": 2, "influence": 5, "savings": 3, "spaces_back": 6})));
    assert_eq!(scene.tokens(), [2, 0, 5]);
    assert_eq!([scene.at("/table/seats/0/savings"), scene.at("/seats/0/spaces_back")], [3, 6]);
    scene.make(tokens(1, json!({"spaces_back": 7}))).then("!end_turn");
    assert_eq!(scene.at("/seats/0/stuns"), 1);
    assert_eq!(scene.warnings, ["corrected", "corrected"]);
    assert_eq!(scene.refusal(tokens(0, json!({"attack": 1}))).0, "invalid_correction");
}

#[test]
fn a_table_that_reuses_banished_cards_moves_them() {
    let mut scene = Scene::new("hex_deck= hogwarts_deck= banished=geminio,crucio hand=oppugno");
    let mut hex = card("geminio", "banished", "discard");
    hex["to_seat"] = json!(1);
    scene.then("+oppugno").make(hex).make(card("crucio", "banished", "hogwarts_deck"));
    assert_eq!(scene.at("/table/seats/1/discard"), json!(["geminio"]));
    assert_eq!(scene.at("/table/hogwarts_deck"), json!({"count": 1, "cards": ["crucio"]}));
    assert_eq!(scene.warnings, ["corrected", "corrected"]);
}

#[test]
fn the_question_follows_a_correction() {
    let mut scene = Scene::new("hand=obliviate opp.hand=cat,owl");
    let mut mend = card("cat", "hand", "deck");
    mend["seat"] = json!(1);
    assert!(scene.then("+obliviate").make(mend).awaits_action());
    assert_eq!(scene.at("/table/seats/1/discard"), json!(["owl"]));
}

#[test]
fn a_step_that_the_table_left_out_is_skipped_and_the_card_goes_on() {
    for (given, moves, left) in [
        ("house=slytherin hand=densaugeo", "+densaugeo", [1, 0, 0]),
        ("hand=stupefy", "+stupefy", [2, 0, 0]),
        ("hand=revelio", "+revelio", [0, 0, 2]),
    ] {
        let mut scene = Scene::new(given);
        assert!(scene.then(moves).make(skip()).awaits_action(), "{moves}");
        assert_eq!((scene.tokens(), &scene.warnings[..]), (left, &["corrected".into()][..]));
    }
}

#[test]
fn an_impossible_correction_is_refused() {
    for correction in [
        tokens(0, json!({})),
        tokens(1, json!({"attack": 1})),
        tokens(0, json!({"savings": 1})),
        tokens(0, json!({"spaces_back": 7})),
        tokens(1, json!({"spaces_back": 8})),
        card("wand", "hand", "discard"),
        card("wand", "deck", "allies"),
        card("wand", "deck", "classroom"),
        skip(),
    ] {
        assert_eq!(Scene::new("").refusal(correction).0, "invalid_correction");
    }
    assert_eq!(Scene::new("hand=geminio,levicorpus").refusal(skip()).0, "invalid_correction");
    assert_eq!(Scene::new("").refusal(tokens(2, json!({"attack": 1}))).0, "out_of_turn");
}

#[test]
fn a_copy_too_many_warns_and_the_deck_keeps_its_size() {
    let mut scene =
        Scene::new("hand=langlock deck= influence=3 hex_deck=geminio hogwarts_deck=lumos");
    scene.then("+langlock =confundus $accio =crucio");
    assert_eq!(scene.warnings, ["unusual_copies", "unusual_copies"]);
    assert_eq!(scene.at("/table/hex_deck"), json!({"count": 0, "cards": ["geminio"]}));
    assert_eq!(scene.at("/table/classroom/2"), "crucio");
    assert_eq!(scene.at("/table/seats/1/discard"), json!(["confundus"]));
}

#[test]
fn a_correction_may_take_a_copy_too_many_but_not_from_an_empty_deck() {
    let mut scene = Scene::new("hex_deck=geminio");
    let deal = card("confundus", "hex_deck", "discard");
    assert_eq!(scene.make(deal.clone()).warnings, ["unusual_copies", "corrected"]);
    assert_eq!(scene.refusal(deal).0, "invalid_correction");
}

#[test]
fn a_cap_drawn_mid_turn_counts_what_came_before_but_only_warns_over_that() {
    let mut scene =
        Scene::new("hand=alohomora,alohomora,alohomora,alohomora,incendio deck=conjunctivitis");
    scene.then("+alohomora,incendio");
    assert!(!scene.at("/answers").to_string().contains(r#""type":"play""#));
    assert_eq!(scene.then("+alohomora,alohomora").warnings, ["against_ruling", "against_ruling"]);
    assert_eq!(scene.refusal("+alohomora").0, "hexed");
}

#[test]
fn surcharges_add_up_but_paying_one_only_warns() {
    let mut scene = Scene::new("hand=furnunculas,furnunculas influence=9");
    assert_eq!(scene.then("$books").tokens(), [0, 0, 4]);
    assert_eq!(scene.warnings, [""; 0]);
    assert_eq!(scene.then("$books").tokens(), [0, 0, 0]);
    assert_eq!(scene.warnings, ["against_ruling"]);
}

#[test]
fn a_table_that_shuffled_the_books_in_is_only_warned() {
    let mut scene = Scene::new("influence=6 library=books");
    assert_eq!(scene.then("$accio =books").warnings, ["against_ruling"]);
    assert_eq!(scene.at("/table/library"), json!([]));
    assert_eq!(scene.then("$books").at("/awaiting/event"), "refill");
}
