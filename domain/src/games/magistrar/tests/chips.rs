use super::*;

fn round_with(table: &Table, white: &str, leader: usize) -> Table {
    let rows = [["wwwmms", "wwwmms"], ["wwmmmm", "wwmmmm"]][leader];
    table.then(draws(white, "lllddd")).then([place(leader, rows[0]), place(1 - leader, rows[1])])
}

#[test]
fn each_seat_draws_once_in_either_order() {
    let drawn = table().then([draw(1, "lllddd")]);
    let detail = drawn.refuses(draw(1, "lllddd"), "out_of_turn");
    assert_eq!(detail, "Round 1: seat 1 has already drawn. Next is a `draw` from seat 0.");
    drawn.refuses(draw(2, "lllddd"), "out_of_turn");
    drawn.refuses(place(0, "wwwwww"), "wrong_phase");
    drawn.refuses(direct(0, "l"), "wrong_phase");
    drawn.then([draw(0, "lllddd")]).refuses(draw(0, "lllddd"), "wrong_phase");
}

#[test]
fn a_row_is_six_chips() {
    table().refuses(draw(0, "llldd"), "invalid_row");
    table().refuses(draw(0, "llldddd"), "invalid_row");
}

#[test]
fn a_bag_has_two_special_chips() {
    table().refuses(draw(0, "sssddd"), "chip_exhausted");
    let both_gone = round_with(&table(), "sslldd", 0);
    let detail = both_gone.refuses(draw(0, "sllddd"), "chip_exhausted");
    assert_eq!(detail, "Round 2: seat 0 draws 1 special chip, but their bag has 0 of its 2 left.");
    both_gone.accepts(draw(1, "sslldd"));
    assert_eq!(
        both_gone.state()["awaiting"]["drawers"][0],
        json!({"seat": 0, "count": 6, "chips": ["light", "dark"], "special_left": 0, "plain_left": 24})
    );
}

#[test]
fn a_bag_has_28_light_and_dark_chips() {
    before_round_five().refuses(draw(0, "sllddd"), "chip_exhausted");
    before_round_five().accepts(draw(0, "sslldd"));
}

#[test]
fn the_fifteenth_chip_of_a_colour_warns() {
    let twelve_light = round_with(&round_with(&table(), "llllll", 0), "llllll", 1);
    twelve_light.accepts(draw(0, "lldddd"));
    assert_eq!(twelve_light.then([draw(0, "lllddd")]).warnings(), ["unusual_bag"]);
    assert_eq!(before_round_five().then([draw(1, "sslddd")]).warnings(), ["unusual_bag"]);
}

#[test]
fn gold_needs_the_grand_mage() {
    table().refuses(draw(0, "gllddd"), "variant_not_in_play");
    with_variant("mage_cards").refuses(draw(0, "gllddd"), "variant_not_in_play");
    with_variant("grand_mage").accepts(draw(0, "gslldd"));
}

#[test]
fn with_the_grand_mage_the_bag_s_limits_only_warn() {
    assert_eq!(with_variant("grand_mage").then([draw(0, "gssldd")]).warnings(), ["unusual_bag"]);
    let last = before_round_five().with("setup", json!({"variants": ["grand_mage"]}));
    let warnings = last.then([draw(0, "sllddd")]).record().warnings;
    assert!(
        warnings
            .iter()
            .any(|w| w.code == "unusual_bag" && w.message.to_string().contains("of its 28"))
    );
}
