use super::*;

fn sheet(table: &Table, seats: Value) -> Table {
    table.with("sheet", json!({"point_cards": {"gryffindor": 100}, "seats": seats}))
}

fn tokens(counts: &[i32]) -> Value {
    counts.iter().map(|count| json!({"delay_tokens": count})).collect()
}

#[test]
fn a_sheet_with_more_tokens_than_stupefy_cards_warns() {
    // Each of four players is dealt three Stupefy cards.
    for (counts, expected) in [
        ([90, 0, 0, 0], vec!["unusual_tokens"]),
        ([10, 0, 0, 0], vec!["unusual_tokens"]),
        ([9, 3, 0, 0], vec![]),
        ([4, 3, 3, 3], vec!["unusual_tokens"]),
    ] {
        assert_eq!(sheet(&four(), tokens(&counts)).warnings(), expected, "{counts:?}");
    }
    let twins = seated(json!({"houses": FIVE, "twins": [0, 4]}));
    assert_eq!(sheet(&twins, tokens(&[13, 0, 0, 0, 4])).warnings(), [""; 0]);
}

#[test]
fn a_sheet_with_no_card_or_more_than_the_club_s_deck_warns() {
    let empty = four().with("sheet", json!({"seats": [{}, {}, {}, {}]}));
    assert_eq!(empty.warnings(), ["unusual_rewards"]);

    let seats = json!([{"potions": 3}, {"potions": 2, "favours": 4}, {}, {}]);
    let under = |deck| sheet(&four().with("rules", json!({"reward_deck": deck})), seats.clone());
    let enough = json!({"potion": 5, "favour": 4, "points_10": 4, "points_20": 1, "points_40": 1});
    assert_eq!(under(enough.clone()).warnings(), [""; 0]);
    for card in ["potion", "favour", "points_10"] {
        let mut short = enough.clone();
        short[card] = json!(3);
        assert_eq!(under(short).warnings(), ["unusual_rewards"], "{card}");
    }
}

#[test]
fn a_declared_round_with_more_tokens_than_spells_warns() {
    let round = |counts: [i32; 4]| four().then([declare(json!({}), tokens(&counts))]).warnings();
    assert_eq!(round([3, 1, 0, -5]), [""; 0]);
    for counts in [[90, 0, 0, 0], [4, 0, 0, 0], [2, 2, 1, -3]] {
        assert_eq!(round(counts), ["unusual_tokens"], "{counts:?}");
    }
}

#[test]
fn a_declared_round_in_which_a_stunned_player_picks_warns() {
    let with_prefect = |seat: usize| {
        let mut round = declare(json!({}), tokens(&[1, 1, 0, 0]));
        round["prefect"] = json!(seat);
        round
    };
    for round in [
        declare(json!({}), json!([{"delay_tokens": 1, "favours": 1}, {}, {}, {}])),
        declare(json!({"gryffindor": 10}), tokens(&[1, 0, 0, 0])),
        with_prefect(1),
    ] {
        assert_eq!(four().then([round.clone()]).warnings(), ["unusual_rewards"], "{round}");
    }
    // Seat 0 was prefect already, and has a house-mate who may have picked.
    four().accepts(with_prefect(0));
    seated(json!({"houses": FIVE}))
        .accepts(declare(json!({"gryffindor": 10}), tokens(&[1, 0, 0, 0, 0])));
}
