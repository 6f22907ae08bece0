use super::*;

fn fought(table: &Table, chips: [&str; 2], spells: [&str; 2]) -> Table {
    table.then(draws(chips[0], chips[1])).then([place(0, spells[0]), place(1, spells[1])])
}

#[test]
fn the_stronger_spell_takes_its_own_chip_and_most_duels_take_the_marker() {
    let table = fought(&table(), ["ldllll", "dddldd"], ["smmwmw", "mwwsmm"]);
    let round = table.last_round();
    assert_eq!(column(&round["duels"], "winners"), json!([[0], [0], [0], [1], [], [1]]));
    assert_eq!(
        round["duels"][0],
        json!({"chips": ["light", "dark"], "spells": ["strong", "medium"], "winners": [0]})
    );
    assert_eq!(column(&round["pawns"], "duels_won"), json!([3, 2]));
    assert_eq!(column(&round["pawns"], "to"), json!([1, 0]));
    assert_eq!((&round["leader"], &round["marker"]), (&json!(0), &json!(0)));
    assert_eq!(column(&table.state()["seats"], "score"), json!([3, 0]));
}

#[test]
fn nobody_takes_the_marker_on_a_tie() {
    let table = after(&[["mmmwww", "wwwmmm"]]);
    assert_eq!(table.last_round()["marker"], Value::Null);
    assert_eq!(positions(&table), json!([3, -3]));
}

#[test]
fn none_at_one_s_own_special_chip_wins_outright() {
    let table = fought(&table(), ["ssllll", "lsslll"], ["nnswww", "snnwww"]);
    assert_eq!(column(&table.state()["duels"], "winners"), json!([[0], [0, 1], [1], [], [], []]));
}

#[test]
fn a_spell_at_a_special_chip_counts_at_its_strength_and_beats_none() {
    let table = fought(&table(), ["ssllll", "llslll"], ["wwnwww", "mnwwww"]);
    assert_eq!(column(&table.state()["duels"], "winners"), json!([[1], [0], [1], [], [], []]));
}

#[test]
fn special_chips_that_are_won_are_directed_before_the_pawns_move() {
    let table = fought(&table(), ["ssllll", "llslll"], ["nnwmww", "wwnwww"]);
    assert_eq!(column(&table.state()["awaiting"]["directors"], "seat"), json!([0, 1]));
    table.refuses(direct(0, "l"), "invalid_row");
    table.refuses(draw(0, "lllddd"), "wrong_phase");

    let black_first = table.then([direct(1, "d")]);
    assert_eq!(positions(&black_first), json!([0, 0]));
    black_first.refuses(direct(1, "d"), "out_of_turn");
    assert_eq!(positions(&black_first.then([direct(0, "ll")])), json!([3, -1]));
}

#[test]
fn a_seat_that_won_no_special_chip_does_not_direct() {
    let won = fought(&table(), ["slllll", "slllll"], ["nwwwww", "swwwww"]);
    let detail = won.refuses(direct(1, "l"), "out_of_turn");
    assert_eq!(detail, "Round 1: seat 1 won no special chip. Next is a `direct` from seat 0.");
    let lost = fought(&table(), ["slllll", "llllll"], ["wwwwww", "swwwww"]);
    lost.refuses(direct(0, "l"), "wrong_phase");
}

#[test]
fn gold_is_a_special_chip_that_moves_further() {
    let table = fought(&with_variant("grand_mage"), ["gsllll", "llllll"], ["nnwwww", "sswwww"]);
    assert_eq!(table.state()["awaiting"]["directors"][0]["chips"], json!(["gold", "special"]));
    let table = table.then([direct(0, "dl")]);
    assert_eq!(positions(&table), json!([-1, 0]));
    assert_eq!(positions(&table.with("rules", json!({"gold_steps": 5}))), json!([-4, 0]));
}

#[test]
fn a_pawn_moves_once_by_its_net_steps_and_stops_at_the_end() {
    let short = table().with("rules", json!({"track_honoris": [0, 5, 9]}));
    // Chip by chip, the pawn would stop at 2 and come back to 0.
    let net = fought(&short, ["lllldd", "dddddd"], ["mmmmmm", "wwwwww"]);
    assert_eq!(positions(&net), json!([2, 0]));

    let pawn = &fought(&short, ["llllll", "dddddd"], ["wwwwww", "mmmmmm"]).last_round()["pawns"][1];
    assert_eq!([&pawn["from"], &pawn["steps"], &pawn["to"]], [0, -6, -2]);
}
