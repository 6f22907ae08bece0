use super::*;
use crate::PlayError;
use crate::testing::column;

fn houses(initials: &str) -> Vec<&'static str> {
    let house = |initial| *FOUR.iter().find(|house| house.starts_with(initial)).unwrap();
    initials.chars().map(house).collect()
}

fn tokens(table: &Table) -> Value {
    column(&table.state()["seats"], "delay_tokens")
}

#[test]
fn a_table_that_cannot_play_is_refused() {
    for (setup, cause) in [
        (json!({"houses": houses("ghr")}), "lists 3"),
        (json!({"houses": houses("ghrsghrsg")}), "lists 9"),
        (json!({"houses": houses("gggg")}), "two houses"),
        (json!({"houses": FOUR, "prefect": 4}), "prefect has seat 4"),
        (json!({"houses": FOUR, "twins": [4]}), "twin has seat 4"),
        (json!({"houses": FOUR, "twins": [1, 1]}), "twice"),
        (Value::Null, "needs a `setup`"),
    ] {
        let error = seated(setup).error();
        assert!(
            matches!(&error, PlayError::InvalidSetup(why) if why.to_string().contains(cause)),
            "{error:?}"
        );
    }
}

#[test]
fn only_a_split_that_is_not_usual_warns() {
    let warnings = |initials| seated(json!({"houses": houses(initials), "twins": []})).warnings();
    for usual in ["ghrs", "ghrsh", "ghrghr", "ghrghrr", "ghrsghrs"] {
        assert_eq!(warnings(usual), [""; 0], "{usual}");
    }
    for unusual in ["ghgh", "ghghr", "ghrsgh", "ghrsghr", "gggghhhh"] {
        assert_eq!(warnings(unusual), ["unusual_houses"], "{unusual}");
    }
}

#[test]
fn the_single_largest_house_of_an_odd_table_is_assumed_to_take_the_token() {
    let five = seated(json!({"houses": FIVE}));
    assert_eq!(five.warnings(), ["assumed_twins"]);
    assert_eq!(tokens(&five), json!([1, 0, 0, 0, 1]));
    assert_eq!(tokens(&seated(json!({"houses": houses("ghrghrr")}))), json!([0, 0, 1, 0, 0, 1, 1]));

    for initials in ["ghghr", "ggghrs"] {
        let table = seated(json!({"houses": houses(initials)}));
        assert_eq!(table.warnings(), ["unusual_houses"]);
        assert_eq!(tokens(&table), json!(vec![0; initials.len()]));
    }
}

#[test]
fn named_twins_replace_the_assumed_ones() {
    let named = seated(json!({"houses": FIVE, "twins": [1]}));
    assert_eq!(named.warnings(), [""; 0]);
    assert_eq!(tokens(&named), json!([0, 1, 0, 0, 0]));
    assert_eq!(tokens(&seated(json!({"houses": FIVE, "twins": []}))), json!([0, 0, 0, 0, 0]));
}

#[test]
fn a_twin_has_two_stupefy_and_six_misspell() {
    let table = seated(json!({"houses": FOUR, "twins": [0]}));
    after_rounds(&table, 2, "s p p p", 0).refuses(cast("s p p p"), "card_not_in_hand");
    after_rounds(&table, 6, "m p p p", 0).refuses(cast("m p p p"), "card_not_in_hand");
}

#[test]
fn an_assumed_twin_may_have_either_hand_but_no_more() {
    let table = seated(json!({"houses": FIVE}));
    after_rounds(&table, 3, "s p p p p", 0).refuses(cast("s p p p p"), "card_not_in_hand");
    after_rounds(&table, 6, "m p p p p", 0).refuses(cast("m p p p p"), "card_not_in_hand");
}

#[test]
fn settings_that_cannot_score_are_refused() {
    for rules in [json!({"favour_table": []}), json!({"favour_table": [10, 1_000_001]})] {
        assert!(matches!(four().with("rules", rules).error(), PlayError::InvalidRules(_)));
    }
}
