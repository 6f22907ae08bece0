use super::*;

fn under(table: &Table, equal_spells: &str) -> Table {
    table.with("rules", json!({"equal_spells": equal_spells}))
}

#[test]
fn the_leader_places_first_and_the_lead_alternates() {
    let first = table().then(plain_draws());
    first.refuses(place(1, "wwwwww"), "out_of_turn");
    first.then([place(0, "wwwwww")]).refuses(place(0, "mmmmmm"), "out_of_turn");
    first.with("setup", json!({"first": 1})).refuses(place(0, "wwwwww"), "out_of_turn");

    let second = table().then([declare([0, 0], None)]).then(plain_draws());
    second.refuses(place(0, "wwwwww"), "out_of_turn");
    second.accepts(place(1, "wwwwww"));
}

#[test]
fn a_row_is_six_spells() {
    table().then(plain_draws()).refuses(place(0, "wwwww"), "invalid_row");
    table().then(plain_draws()).refuses(place(0, "wwwwwww"), "invalid_row");
}

#[test]
fn a_spell_is_used_once() {
    let detail = table().then(plain_draws()).refuses(place(0, "ssssss"), "spell_exhausted");
    assert_eq!(
        detail,
        "Round 1: seat 0 has no strong spell left for duel 6. Use a weak or medium one."
    );
    let second = after(&[["mmmmmm", "wwwwww"]]).then(plain_draws());
    second.accepts(place(1, "wwwwmm"));
    second.refuses(place(1, "wwwwwm"), "spell_exhausted");
}

#[test]
fn none_stands_where_either_chip_is_special() {
    let drawn = table().then(draws("sllddd", "lsdldd"));
    drawn.accepts(place(0, "nnwwww"));
    drawn.refuses(place(0, "wwnwww"), "spell_required");
}

#[test]
fn none_stands_anywhere_while_spells_are_too_few_for_the_rest_of_the_row() {
    let last = before_round_five().then(draws("llddss", "llddss"));
    last.accepts(place(0, "nnwmms"));
    last.accepts(place(0, "wnmnms"));
    last.accepts(place(0, "nnwmnn"));
    last.refuses(place(0, "nnnwmm"), "spell_required");
    last.refuses(place(0, "wmmsmn"), "spell_exhausted");
    assert_eq!(column(&last.state()["awaiting"]["placers"], "spells_short"), json!([2, 2]));
}

#[test]
fn an_equal_answer_follows_the_setting() {
    let led = table().then(plain_draws()).then([place(0, "wwwmmm")]);
    let equal = place(1, "mmwsss");
    assert_eq!(led.then([equal.clone()]).warnings(), ["equal_spell"]);
    under(&led, "allowed").accepts(equal.clone());
    let detail = under(&led, "forbidden").refuses(equal, "equal_spell");
    assert!(detail.starts_with("Round 1: seat 1 answers weak with weak in duel 3"));
    assert_eq!(
        led.state()["awaiting"]["placers"][0]["slots"][0],
        json!({"chip": "light", "facing_chip": "light", "facing_spell": "weak",
               "spells": ["weak", "medium", "strong"], "may_stay_empty": false, "avoid": "weak"})
    );
}

#[test]
fn none_facing_none_is_no_equal_spell() {
    let led = table().then(draws("sllddd", "lllddd")).then([place(0, "nwwwww")]);
    under(&led, "forbidden").accepts(place(1, "nmmmmm"));
}

#[test]
fn an_equal_answer_is_fine_once_no_other_strength_is_left() {
    // White is left with one weak spell and nine medium ones.
    let three = after(&[["wwwwww", "mmmmmm"], ["wwwsss", "mmmwww"], ["ssmmmm", "wwwwws"]]);
    let led = under(&three, "forbidden").then(plain_draws()).then([place(1, "smmmms")]);
    led.accepts(place(0, "wmmmmm"));
    led.refuses(place(0, "mmwmmm"), "equal_spell");
}

#[test]
fn round_five_has_no_lead_and_no_ban_on_equal_spells() {
    let last = before_round_five().then(draws("llddss", "llddss"));
    assert_eq!(last.state()["leader"], Value::Null);
    last.then([place(0, "mmswnn")]).accepts(place(1, "mmsmnn"));
    last.then([place(1, "mmsmnn")]).accepts(place(0, "mmswnn"));
    last.then([place(1, "mmsmnn")]).refuses(place(1, "mmsmnn"), "out_of_turn");
}
