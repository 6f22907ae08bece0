use super::*;
use crate::testing::column;

fn nobody() -> Value {
    json!([{}, {}, {}, {}])
}

#[test]
fn a_declaration_stands_in_place_of_all_that_the_round_recorded() {
    let before = four().then(lone_round("m p p p", 0, "points_20"));
    let begun = before
        .then([reveal(&["points_40"; 8]), cast("s3 m m m")])
        .then([take(0, "points_40"), take(1, "prefect")]);
    let declaration = [declare(json!({"ravenclaw": 50}), json!([{}, {"favours": 1}, {}, {}]))];
    let declared = begun.then(declaration.clone());
    assert_eq!(declared.state(), before.then(declaration).state());
    assert_eq!(column(&declared.state()["houses"], "point_cards"), json!([20, 0, 50, 0]));

    let round = declared.last_round();
    assert_eq!((&round["round"], &round["declared"]), (&json!(2), &json!(true)));
    assert_eq!((&round["spells"], &round["picks"]), (&json!([]), &json!([])));
    assert_eq!(round["prefect"], 0);
}

#[test]
fn a_declaration_may_name_the_prefect() {
    let mut declaration = quiet_round();
    declaration["prefect"] = json!(2);
    assert_eq!(four().then([declaration.clone()]).state()["prefect"], 2);
    declaration["prefect"] = json!(4);
    four().refuses(declaration, "invalid_declaration");
}

#[test]
fn a_holding_of_tokens_stops_at_zero() {
    let tokens = |a: i32, b: i32| {
        declare(json!({}), json!([{"delay_tokens": a}, {"delay_tokens": b}, {}, {}]))
    };
    let table = four().then([tokens(2, 3), tokens(-5, -1), tokens(1, 0)]);
    assert_eq!(column(&table.state()["seats"], "delay_tokens"), json!([1, 2, 0, 0]));
}

#[test]
fn impossible_figures_are_refused() {
    four().accepts(declare(json!({"gryffindor": 320}), nobody()));
    for declaration in [
        declare(json!({"gryffindor": 15}), nobody()),
        declare(json!({"gryffindor": 310}), nobody()),
        declare(json!({"gryffindor": 10}), json!([{"potions": 4}, {"favours": 4}, {}, {}])),
        declare(json!({}), json!([{}, {}, {}])),
    ] {
        four().refuses(declaration, "invalid_declaration");
    }
    let two_houses =
        seated(json!({"houses": ["ravenclaw", "slytherin", "ravenclaw", "slytherin"]}));
    two_houses.refuses(declare(json!({"gryffindor": 10}), nobody()), "invalid_declaration");
}

#[test]
fn left_over_cards_may_be_declared() {
    let potions = |count: u32| declare(json!({}), json!([{"potions": count}, {}, {}, {}]));
    let table = four().then(potions_and("p p p p"));
    table.accepts(potions(16));
    table.refuses(potions(17), "invalid_declaration");
    table.then([potions(1)]).refuses(potions(9), "invalid_declaration");
}

#[test]
fn a_declared_round_with_no_card_leaves_its_cards_over() {
    let empty = declare(json!({}), json!([{"delay_tokens": 1}, {}, {}, {}]));
    four().then([empty.clone()]).accepts(reveal(&["potion"; 16]));
    let twice = four().then([empty.clone(), empty]);
    assert_eq!(twice.state()["awaiting"]["counts"], json!([8, 16, 24]));
    four().then([quiet_round()]).refuses(reveal(&["potion"; 16]), "invalid_reveal");
}
