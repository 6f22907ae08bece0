use serde_json::{Value, json};

use super::judge;
use super::scene::Scene;

fn chance(cards: &[&str]) -> Value {
    json!({"type": "chance", "cards": cards})
}

#[test]
fn a_game_starts_with_three_reports_and_a_plain_turn_takes_few_moves() {
    let seats = json!([{"house": "ravenclaw", "pet": "owl"}, {"house": "slytherin", "pet": "cat"}]);
    let hand = ["alohomora", "alohomora", "alohomora", "alohomora", "wand"];
    let moves = json!([
        chance(&["accio", "lumos", "reparo", "reparo"]), chance(&hand), chance(&hand),
        {"type": "play", "seat": 1, "cards": hand},
        {"type": "attack", "seat": 1},
        {"type": "buy", "seat": 1, "card": "books"},
        {"type": "end_turn", "seat": 1}]);
    let setup = json!({"seats": seats, "first": 1, "detail": "cards"});
    let state = judge(json!({"setup": setup, "moves": moves}))
        .unwrap()
        .record
        .shown_state()
        .unwrap()
        .to_value();
    let table = &state["table"];
    let rest = json!(["alohomora", "alohomora", "alohomora", "cat", "cauldron"]);
    assert_eq!(table["seats"][1]["hand"], rest, "the last five cards need no report");
    assert_eq!(table["seats"][0]["deck"][4], "owl");
    assert_eq!([&table["hogwarts_deck"]["count"], &table["hex_deck"]["count"]], [117, 31]);
    assert_eq!(table["library"].as_array().unwrap().len(), 7);
    assert_eq!(state["seats"][0]["spaces_back"], 1);
    assert_eq!(state["awaiting"], json!({"type": "action", "seat": 0}));
    assert_eq!(state["answers"][0]["move"], json!({"type": "play", "seat": 0, "cards": hand}));
    assert_eq!(table["turn"]["influence"], 0, "unspent tokens are lost");
}

#[test]
fn the_discard_pile_is_shuffled_only_when_a_card_is_needed_and_without_played_cards() {
    let mut scene = Scene::new("hand=incendio,ascendio deck=wand discard=cat,owl");
    assert_eq!(scene.then("+incendio").at("/table/seats/0/discard"), json!(["cat", "owl"]));
    assert_eq!(scene.then("+ascendio").at("/awaiting/from"), json!(["cat", "owl"]));
    assert!(Scene::new("hand=incendio deck=").then("+incendio").awaits_action());
}

#[test]
fn a_draw_across_a_shuffle_asks_only_for_the_unknown_cards_together_or_one_by_one() {
    let given = "deck_top=lumos deck=wand,cat discard=owl,toad,accio hand=reparo";
    let (mut together, mut singly) = (Scene::new(given), Scene::new(given));
    let awaiting = json!({"type": "chance", "seat": 0, "event": "draw", "count": 2,
                          "from": ["accio", "owl", "reparo", "toad"], "card": null});
    assert_eq!(together.then("!end_turn").at("/awaiting"), awaiting);
    let hand = json!(["cat", "lumos", "owl", "reparo", "wand"]);
    assert_eq!(together.then("=owl,reparo").at("/table/seats/0/hand"), hand);
    assert_eq!(singly.then("!end_turn =reparo =owl").position, together.position);
}

#[test]
fn an_ally_of_a_house_brings_its_line_and_the_answer_says_so() {
    let mut scene = Scene::new("hand=obliviate,obliviate,luna_lovegood");
    assert_eq!(scene.then("+obliviate,luna_lovegood").tokens(), [0, 0, 2], "judged when played");
    let hint = scene.at("/answers/0/hint");
    let line = "With your Ravenclaw ally Luna Lovegood, gain 1 attack.";
    assert!(hint.as_str().unwrap().ends_with(line), "{hint}");
    assert_eq!(scene.at("/table/seats/0/houses"), json!(["gryffindor", "ravenclaw"]));
    assert_eq!(scene.then("+obliviate").tokens(), [1, 0, 4]);
}

#[test]
fn a_hex_drawn_mid_turn_is_resolved_before_the_rest_of_the_card() {
    let mut scene = Scene::new("house=hufflepuff hand=engorgio,wand deck=trip_jinx");
    assert_eq!(scene.then("+wand,engorgio").tokens(), [1, 1, 1], "it undoes nothing");
    assert_eq!(scene.then("!attack").at("/seats/1/spaces_back"), 4);
}

#[test]
fn a_hex_drawn_at_the_end_of_a_turn_waits_for_the_next_and_caps_spare_that_draw() {
    let mut scene = Scene::new("hand=bat_bogey_hex deck=confundus,wand,wand,wand,wand");
    assert_eq!(scene.then("!end_turn").at("/table/seats/0/hand/0"), "confundus");
    assert_eq!(scene.at("/table/seats/0/discard"), json!(["bat_bogey_hex"]));
    assert_eq!(scene.at("/table/turn/limits"), json!([]));
    let limit = json!({"card": "confundus", "on": "attack", "most": 1, "so_far": 0});
    assert_eq!(scene.then("!end_turn").at("/table/turn/limits"), json!([limit]));
}

#[test]
fn the_order_of_hexes_is_asked_only_where_it_can_matter() {
    let mut scene = Scene::new("hand=confundus,trip_jinx,geminio,jelly_brain_jinx deck=");
    assert_eq!(scene.options(), ["geminio", "jelly_brain_jinx"]);
    scene.then("geminio =levicorpus,levicorpus");
    let banished = json!(["geminio", "jelly_brain_jinx", "levicorpus", "trip_jinx"]);
    assert_eq!(scene.at("/table/banished"), banished);
    assert_eq!(scene.at("/table/turn/hexes_resolved"), 4, "a banished hex counts as resolved");
}

#[test]
fn a_hex_is_not_discarded_by_choice_and_a_resolved_one_is_out_of_reach() {
    let mut scene = Scene::new("hand=obliviate opp.hand=geminio,cat,owl");
    assert_eq!(scene.then("+obliviate").options(), ["cat", "owl"]);
    let step = json!({"action": "discard", "zones": ["hand"], "owner": 1, "amount": 1,
                      "optional": false});
    let asked = json!({"type": "choice", "seat": 1, "card": "obliviate", "step": step});
    assert_eq!(scene.at("/awaiting"), asked);
    let mut scene = Scene::new("hand=confundus,diffindo,wand");
    assert_eq!(scene.then("+diffindo").options(), ["wand", "nothing"]);
}

#[test]
fn a_banished_book_returns_to_the_library() {
    let mut scene = Scene::new("hand=diffindo,books library=");
    assert_eq!(scene.then("+diffindo books").at("/table/library"), json!(["books"]));
    assert_eq!(scene.at("/table/banished"), json!([]));
}

#[test]
fn a_purchase_goes_on_top_of_the_deck_where_a_card_allows_it() {
    let mut scene = Scene::new("hand=spellotape,incendio influence=1");
    assert_eq!(scene.then("+spellotape").refusal("^butterbeer").0, "cannot_topdeck");
    assert!(scene.at("/answers").to_string().contains(r#""card":"accio","on_top":true"#));
    scene.then("^accio =crucio +incendio");
    assert_eq!(scene.at("/table/seats/0/hand"), json!(["accio"]));
}

#[test]
fn the_stun_ends_the_round_when_the_turn_ends_and_everything_owned_is_shuffled() {
    let given = "hand=wand,confundus,obliviate allies=owl savings=2 deck_top=toad deck= \
                 discard=accio,accio banished=cat opp.back=6 opp.hand=rictusempra back=2";
    let mut scene = Scene::new(given);
    scene.then("+wand !attack +obliviate $butterbeer =crucio");
    assert_eq!(scene.at("/seats/1/spaces_back"), 7, "health comes too late after the stun");
    let owned = ["accio", "accio", "butterbeer", "confundus", "obliviate", "owl", "toad", "wand"];
    assert_eq!(scene.then("!end_turn").at("/awaiting/from"), json!(owned));
    let open = json!({"type": "open_round", "first": 0});
    assert_eq!(scene.refusal(open.clone()).0, "answer_first");
    scene.then("=confundus,accio,accio,owl,wand");
    assert_eq!(scene.at("/awaiting"), json!({"type": "open_round", "seat": 1}));
    assert_eq!(scene.at("/table/seats/0/savings"), 0);
    assert_eq!(scene.at("/table/banished"), json!(["cat"]));
    assert_eq!(scene.at("/table/classroom"), json!(["accio", "aguamenti", "crucio", "lumos"]));
    assert_eq!([scene.at("/seats/0/stuns"), scene.at("/seats/0/spaces_back")], [1, 0]);
    assert_eq!(scene.make(open).at("/table/seats/0/resolved"), json!(["confundus"]));
}

#[test]
fn the_owl_keeps_its_savings_between_turns_until_it_is_discarded() {
    let mut scene = Scene::new("allies=owl influence=1 opp.hand=sleeping_draught");
    assert_eq!(scene.then("@owl !end_turn").at("/table/seats/0/savings"), 1);
    assert_eq!(scene.then("+sleeping_draught").at("/table/seats/0/savings"), 0);
}

#[test]
fn the_cards_of_one_draw_arrive_before_a_hex_among_them_is_resolved() {
    let given = "hand=expecto_patronum discard=confundus deck=bat_bogey_hex,wand";
    let mut scene = Scene::new(given);
    scene.then("+expecto_patronum confundus");
    assert_eq!(scene.at("/table/seats/0/hand"), json!(["wand"]));
    assert_eq!(scene.at("/table/seats/0/resolved"), json!(["bat_bogey_hex"]));
}

#[test]
fn an_ally_works_again_each_turn_and_later_in_a_turn_once_its_condition_holds() {
    let mut scene = Scene::new("allies=toad,ron_weasley hand=wand back=2");
    assert_eq!(scene.refusal("@ron_weasley").0, "condition_not_met");
    assert_eq!(scene.then("+wand @ron_weasley @toad").tokens(), [2, 1, 1]);
    assert_eq!(scene.at("/table/seats/0/allies/1"), json!({"card": "toad", "ready": false}));
    assert_eq!(scene.then("!heal !end_turn !end_turn @toad !heal").at("/seats/0/spaces_back"), 0);
}

#[test]
fn health_gained_on_start_counts_but_health_that_a_hex_stops_does_not() {
    let given = "allies=toad,cedric_diggory";
    assert_eq!(Scene::new(given).then("@toad !heal @cedric_diggory").tokens(), [1, 1, 0]);
    let mut hexed = Scene::new(&format!("{given} hand=trip_jinx"));
    assert_eq!(hexed.then("@toad").refusal("@cedric_diggory").0, "condition_not_met");
}

#[test]
fn a_copy_has_the_house_line_needs_the_condition_and_is_not_a_card_played() {
    let mut scene =
        Scene::new("hand=expelliarmus,priori_incantatem,polyjuice_potion allies=cat,toad");
    assert_eq!(scene.then("+expelliarmus,priori_incantatem expelliarmus").tokens(), [2, 0, 0]);
    assert_eq!(scene.at("/table/turn/spells_played"), 2);
    assert_eq!(scene.then("+polyjuice_potion").options(), ["toad", "nothing"]);
    assert_eq!(scene.then("toad @toad").tokens(), [2, 2, 0]);
}

#[test]
fn a_copy_is_never_copied() {
    let mut scene = Scene::new("hand=priori_incantatem,priori_incantatem,alohomora");
    scene.then("+priori_incantatem,alohomora,priori_incantatem");
    assert_eq!(scene.options(), ["alohomora", "nothing"]);
}

#[test]
fn a_discard_sets_a_card_off_from_the_deck_but_not_at_the_end_of_a_turn() {
    let mut scene = Scene::new("hand=lumos,rictusempra deck=rictusempra back=3");
    assert_eq!(scene.then("+lumos discard_top").tokens(), [1, 1, 2]);
    assert_eq!(scene.then("!end_turn").at("/seats/0/spaces_back"), 3);
}

#[test]
fn empty_shared_decks_leave_a_gap_and_give_no_hex() {
    let mut scene = Scene::new("hand=oppugno influence=3 hogwarts_deck= hex_deck=");
    assert!(scene.then("+oppugno $accio").awaits_action());
    assert_eq!(scene.at("/table/classroom"), json!(["aguamenti", "butterbeer", "lumos"]));
    assert_eq!(scene.at("/table/seats/1/discard"), json!([]));
}

#[test]
fn after_a_declared_round_the_log_goes_on_turn_by_turn() {
    let mut scene = Scene::new("hand=cauldron influence=6");
    scene.then("$lumos =crucio +cauldron").make(json!({"type": "declare_round", "winner": 1}));
    assert_eq!([scene.at("/detail"), scene.at("/table")], [json!("turns"), Value::Null]);
    scene.make(json!({"type": "open_round", "first": 0}));
    assert_eq!(scene.refusal("+wand").0, "wrong_phase");
    scene.make(json!({"type": "turn", "seat": 0, "bought": ["lumos"]}));
    assert_eq!(scene.warnings, ["unusual_copies"]);
}

/// Stored matches hold this form, so it has to go on parsing.
#[test]
fn pending_work_is_stored_as_its_steps() {
    let mut scene = Scene::new("hand=flagrante discard=wand");
    let gain = json!([{"gain": ["influence", 1]}]);
    let may_banish = |zone| json!({"may": [{"banish": [[zone], null]}, gain]});
    let steps = [may_banish("discard"), may_banish("classroom")];
    let pending = json!([{"resolve": {"player": 0, "card": "flagrante", "steps": steps}}]);
    assert_eq!(json!(scene.then("+flagrante").position)["table"]["pending"], pending);
}

#[test]
fn an_imported_position_cannot_ask_for_endless_work() {
    let mut stored = json!(Scene::new("").position);
    let nest = |inner| json!([{"per": ["hexes_resolved", inner]}]);
    let steps = (0..8).fold(json!(["take_stored"]), |inner, _| nest(inner));
    stored["table"]["turn"]["hexes_resolved"] = json!(u32::MAX);
    stored["table"]["pending"] = json!([{"resolve": {"player": 0, "card": "cat", "steps": steps}}]);
    let mut scene = Scene::new("");
    scene.position = serde_json::from_value(stored).unwrap();
    assert!(scene.then("!end_turn").awaits_action());
}
