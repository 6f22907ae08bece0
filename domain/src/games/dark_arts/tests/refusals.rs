use serde_json::json;

use super::scene::Scene;

/// What is given, the moves before, the refused move, its violation, and words of its sentence.
const CASES: &[[&str; 5]] = &[
    ["", "", "+avada", "unknown_card", "`avada`"],
    ["hand=wand", "", "+wand,wand", "not_in_hand", "Wand is not in seat 0's hand"],
    ["hand=confundus", "", "+confundus", "not_in_hand", "A hex resolves without a play"],
    ["hand=levicorpus,wand allies=cat,owl", "", "+wand", "hex_first", "For Levicorpus!"],
    ["hand=geminio", "", "!end_turn", "hex_first", "For Geminio!, report the 2 hexes"],
    ["hand=geminio,levicorpus", "", "$books", "hex_first", "Geminio! or Levicorpus!"],
    ["hand=cauldron,wand", "", "+cauldron,wand", "answer_first", "For Cauldron"],
    ["hand=cauldron", "+cauldron", "=wand", "answer_first", "gain 1 influence; or gain 1 health"],
    ["hand=incendio", "+incendio", "draw", "answer_first", "For Incendio!, report"],
    ["", "", "=wand", "wrong_phase", "Nothing awaits a report"],
    ["", "", "health", "wrong_phase", "Nothing awaits a choice"],
    ["", "", "!turn", "wrong_phase", "card by card"],
    ["hand=obliviate opp.hand=cat,owl", "+obliviate", "cat", "out_of_turn", "seat 1 chooses"],
    ["hand=toenail_growing_hex,wand,books", "+wand", "+books", "hexed", "at most 1 item"],
    [
        "hand=slugulus_eructo,cat",
        "",
        "+cat",
        "hexed",
        "Slugulus Eructo! lets seat 0 play no allies",
    ],
    ["hand=stinging_jinx allies=toad", "", "@toad", "hexed", "rules out Toad"],
    [
        "hand=conjunctivitis,accio,sonorus,sonorus",
        "+sonorus,sonorus",
        "+accio",
        "hexed",
        "2 spells",
    ],
    ["hand=toad opp.allies=toad", "", "@toad", "ally_not_in_play", "Toad is not among"],
    ["allies=toad,toad", "@toad @toad", "@toad", "ally_used", "once a turn"],
    ["allies=cat", "", "@cat", "condition_not_met", "3 or more spells"],
    ["influence=9", "", "$crucio", "not_for_sale", "Crucio! is not in the Classroom"],
    ["influence=9", "", "$wand", "not_for_sale", "Wand is not for sale"],
    ["influence=9 library=", "", "$books", "not_for_sale", "Books is not in"],
    ["influence=5", "", "$lumos", "cannot_afford", "Lumos! costs 6, and seat 0 has 5"],
    [
        "influence=6 hand=furnunculas",
        "",
        "$lumos",
        "cannot_afford",
        "costs 7 with this turn's hexes",
    ],
    ["influence=6", "", "^lumos", "cannot_topdeck", "Lumos! goes to the discard pile"],
    ["hand=wand", "+wand !attack", "!attack", "not_enough_tokens", "Seat 0 holds 0 attack"],
    ["", "", "!heal", "not_enough_tokens", "Seat 0 holds 0 health"],
    ["hand=cauldron", "+cauldron", "attack", "not_an_option", "are `influence, health`"],
    ["hand=diffindo,cat discard=cat", "+diffindo", "cat", "not_an_option", "say which"],
    ["hand=diffindo,cat", "+diffindo", "cat/discard", "not_an_option", "from there"],
    ["hand=incendio", "+incendio", "=owl", "not_in_pile", "Owl cannot come from seat 0's deck"],
    ["deck=cat,owl,wand,wand,wand,wand", "!end_turn", "=cat,cat", "not_in_pile", "Cat"],
    ["hand=oppugno", "+oppugno", "=lumos", "not_in_pile", "the hex deck"],
    ["influence=3", "$accio", "=wand", "not_in_pile", "the Hogwarts deck"],
    ["hand=incendio", "+incendio", "=wand,reparo", "wrong_count", "This reports 2 cards"],
    ["hand=incendio", "+incendio", "=", "wrong_count", "the 1 card that seat 0 draws"],
];

#[test]
fn each_broken_rule_has_its_violation_and_a_sentence_that_names_it() {
    for &[given, before, refused, violation, words] in CASES {
        let mut scene = Scene::new(given);
        let (found, detail) = scene.then(before).refusal(refused);
        assert_eq!(found, violation, "{given} | {refused}: {detail}");
        assert!(detail.starts_with(char::is_uppercase) && detail.ends_with('.'), "{detail}");
        assert!(detail.contains(words), "{given} | {refused}: {detail}");
    }
}

#[test]
fn only_the_seat_on_turn_acts() {
    for seat in [1, 2] {
        let play = json!({"type": "play", "seat": seat, "cards": ["wand"]});
        assert_eq!(Scene::new("opp.hand=wand").refusal(play).0, "out_of_turn");
    }
}

#[test]
fn tokens_can_be_spent_in_parts() {
    let attack = |amount: u32| json!({"type": "attack", "seat": 0, "amount": amount});
    let mut scene = Scene::new("hand=sleeping_draught");
    assert_eq!(scene.then("+sleeping_draught").make(attack(1)).at("/seats/1/spaces_back"), 4);
    assert_eq!(scene.refusal(attack(2)).0, "not_enough_tokens");
}

#[test]
fn a_table_may_have_allies_wait_a_turn() {
    let mut scene = Scene::under(json!({"allies_ready": "next_turn"}), "hand=toad");
    assert_eq!(scene.then("+toad").refusal("@toad").0, "ally_not_ready");
    assert_eq!(scene.then("!end_turn !end_turn @toad").tokens(), [0, 1, 0]);
}
