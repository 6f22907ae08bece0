use super::*;

#[test]
fn a_declaration_stands_in_place_of_the_round_and_leaves_the_stocks() {
    let begun = table().then(draws("ssllll", "dddddd")).then([place(0, "sssssw")]);
    let declared = begun.then([declare([2, -1], Some(1))]);
    assert_eq!(declared.state(), table().then([declare([2, -1], Some(1))]).state());
    assert_eq!(positions(&declared), json!([2, -1]));
    assert_eq!(
        declared.state()["seats"][0]["spells_left"],
        json!({"weak": 10, "medium": 13, "strong": 5})
    );
    let round = declared.last_round();
    assert_eq!([&round["declared"], &round["duels"]], [&json!(true), &json!([])]);
    assert_eq!(round["marker"], 1);
}

#[test]
fn after_a_declaration_none_and_equal_spells_pass_but_stocks_still_run_out() {
    let forbidden = table().with("rules", json!({"equal_spells": "forbidden"}));
    let drawn = forbidden.then([declare([0, 0], None)]).then(plain_draws());
    drawn.then([place(1, "nwwmms")]).accepts(place(0, "wnwmms"));
    drawn.refuses(place(1, "ssssss"), "spell_exhausted");
}

#[test]
fn impossible_figures_are_refused() {
    table().accepts(declare([6, 0], Some(0)));
    table().accepts(declare([0, -6], Some(1)));
    for declaration in [
        declare([7, 0], None),
        declare([0, -7], None),
        declare([0, 0], Some(2)),
        json!({"type": "declare_round", "steps": [1], "marker": null}),
    ] {
        table().refuses(declaration, "invalid_declaration");
    }
}

#[test]
fn with_any_variant_a_round_may_move_a_pawn_further() {
    for variant in ["mage_cards", "duel_cards", "grand_mage"] {
        assert_eq!(
            positions(&with_variant(variant).then([declare([9, -99], None)])),
            json!([9, -30])
        );
    }
}

#[test]
fn adjust_needs_a_kind_of_cards() {
    table().refuses(adjust(0, 1, 0), "variant_not_in_play");
    with_variant("grand_mage").refuses(adjust(0, 1, 0), "variant_not_in_play");
    with_variant("duel_cards").accepts(json!({"type": "adjust", "seat": 1}));
    with_variant("mage_cards").refuses(adjust(2, 1, 0), "out_of_turn");
}

#[test]
fn adjust_moves_the_pawn_at_once_and_outlasts_a_declaration() {
    let adjusted = with_variant("mage_cards").then([draw(0, "lllddd"), adjust(0, -2, 4)]);
    assert_eq!(positions(&adjusted), json!([-2, 0]));
    assert_eq!(positions(&adjusted.then([adjust(1, 40, 0), adjust(1, -1, 0)])), json!([-2, 29]));

    let finished = adjusted.then(vec![declare([-1, 0], None); 5]);
    assert_eq!(finished.scores(), [7 + 4, 0]);
    finished.refuses(adjust(0, 0, 1), "game_over");
}
