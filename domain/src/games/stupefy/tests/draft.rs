use super::*;
use crate::testing::column;

#[test]
fn a_round_is_a_reveal_then_a_cast_then_takes() {
    let [revealing, casting] = potions_and("m m m m");
    let taking = take(0, "potion");
    let moves = [revealing, casting, taking];
    for due in 0..moves.len() {
        let table = four().then(moves[..due].to_vec());
        assert_eq!(table.state()["awaiting"]["type"], moves[due]["type"]);
        for wrong in moves.iter().filter(|other| **other != moves[due]) {
            table.refuses(wrong.clone(), "wrong_phase");
        }
    }
}

#[test]
fn a_reveal_is_eight_cards_without_the_prefect() {
    four().refuses(reveal(&["potion"; 7]), "invalid_reveal");
    four().refuses(reveal(&["potion"; 9]), "invalid_reveal");
    four().refuses(reveal(&["potion"; 16]), "invalid_reveal");
    four().refuses(reveal(&[["potion"; 7].as_slice(), &["prefect"]].concat()), "invalid_reveal");
}

#[test]
fn only_the_awaited_seat_picks() {
    let table = four().then([quiet_round()]).then(potions_and("p m s3 m"));
    for (seat, reason) in [
        (0, "seat 0 cast Protego and cannot pick"),
        (2, "seat 2 must wait"),
        (3, "seat 3 is stunned and cannot pick"),
        (4, "there is no seat 4"),
    ] {
        let detail = table.refuses(take(seat, "potion"), "out_of_turn");
        assert_eq!(detail, format!("Round 2: {reason}. It is seat 1's pick."));
    }
}

#[test]
fn only_a_card_on_the_table_is_taken() {
    let table = four().then(potions_and("m m m m"));
    let detail = table.refuses(take(0, "points_40"), "reward_unavailable");
    assert_eq!(detail, "Round 1: no 40-point card is on the table. Take a potion or prefect card.");
    table.then([take(0, "prefect")]).refuses(take(1, "prefect"), "reward_unavailable");
}

#[test]
fn the_draft_goes_clockwise_from_the_prefect_whoever_takes_that_card() {
    let cards = ["points_10", "points_20", "points_40", "potion", "favour", "favour"];
    let cards = [cards.as_slice(), &["private_lesson", "points_40"]].concat();
    let picks = [
        (4, "points_40"),
        (0, "points_20"),
        (1, "prefect"),
        (4, "favour"),
        (0, "favour"),
        (1, "points_40"),
        (4, "potion"),
        (0, "private_lesson"),
        (1, "points_10"),
    ];
    let table = seated(json!({"houses": FIVE, "prefect": 2, "twins": []}))
        .then([reveal(&cards), cast("m s2 m p m")])
        .then(picks.map(|(seat, card)| take(seat, card)));
    let round = table.last_round();
    assert_eq!((&round["round"], &round["declared"]), (&json!(1), &json!(false)));
    assert_eq!((&round["stunned"], &round["protected"]), (&json!([2]), &json!([3])));
    assert_eq!(
        round["point_cards"],
        json!({"gryffindor": 60, "hufflepuff": 50, "ravenclaw": 0, "slytherin": 0})
    );
    assert_eq!(column(&round["seats"], "favours"), json!([1, 0, 0, 0, 1]));
    assert_eq!(column(&round["seats"], "delay_tokens"), json!([0, 0, 1, 0, 0]));
    assert_eq!(round["prefect"], 1);
    assert_eq!(column(&table.state()["houses"], "score"), json!([200, 50, -50, 0]));
    assert_eq!(
        table.then(potions_and("m m m m m")).state()["awaiting"],
        json!({"type": "take", "seat": 1, "rewards": ["potion", "prefect"]})
    );
}

#[test]
fn a_time_turner_returns_tokens_up_to_its_setting() {
    let late = declare(json!({"gryffindor": 10}), json!([{"delay_tokens": 5}, {}, {}, {}]));
    let table = four().then([late]).then(lone_round("m p p p", 0, "time_turner"));
    assert_eq!(table.state()["seats"][0]["delay_tokens"], 0);
    let weaker = table.with("rules", json!({"time_turner_tokens": 2}));
    assert_eq!(weaker.state()["seats"][0]["delay_tokens"], 3);
    assert_eq!(weaker.last_round()["seats"][0]["delay_tokens"], -2);
}

#[test]
fn with_nobody_standing_the_round_ends_and_its_cards_may_stay() {
    let table = seated(json!({"houses": FOUR, "prefect": 3})).then(potions_and("s1 s0 p p"));
    let round = table.last_round();
    assert_eq!((&round["prefect"], &round["left_over"]), (&json!(3), &json!(8)));
    assert_eq!(table.state()["awaiting"]["counts"], json!([8, 16]));
    table.accepts(reveal(&["favour"; 8]));
    let detail = table.refuses(reveal(&["favour"; 17]), "invalid_reveal");
    assert_eq!(detail, "Round 2: list 8 or 16 reward cards, not 17.");

    let draft = table.then([reveal(&["favour"; 16]), cast("m p p p")]);
    let draft = draft.then(vec![take(0, "favour"); 16]);
    assert_eq!(draft.state()["table"], json!(["prefect"]));
    draft.then([take(0, "prefect")]).refuses(reveal(&["favour"; 16]), "invalid_reveal");
}

#[test]
fn cards_pile_up_only_while_they_are_listed() {
    let once = four().then(potions_and("p p p p"));
    once.then([reveal(&["potion"; 16]), cast("p p p p")]).accepts(reveal(&["potion"; 24]));
    once.then(potions_and("p p p p")).refuses(reveal(&["potion"; 24]), "invalid_reveal");
}

#[test]
fn the_game_ends_with_the_eighth_round_even_if_nobody_stands() {
    let table = four().then(vec![quiet_round(); 7]).then(potions_and("p p p p"));
    assert_eq!(table.scores(), [0, 0, 0, 70]);
    assert_eq!(table.state()["awaiting"], json!({"type": "nothing"}));
    table.refuses(quiet_round(), "game_over");
}

#[test]
fn a_club_s_deck_limits_the_cards_that_it_counts() {
    let table = four().with("rules", json!({"reward_deck": {"favour": 1}}));
    let one_favour = [["favour"].as_slice(), &["potion"; 7]].concat();
    table.refuses(reveal(&["favour"; 8]), "reward_exhausted");
    let taken = table.then(lone_round("m p p p", 0, "favour"));
    taken.refuses(reveal(&one_favour), "reward_exhausted");
    taken.accepts(reveal(&["potion"; 8]));

    let declared = table.then([declare(json!({}), json!([{"favours": 1}, {}, {}, {}]))]);
    declared.refuses(reveal(&one_favour), "reward_exhausted");
}

#[test]
fn left_over_cards_do_not_come_out_of_the_deck_twice() {
    let table = four().with("rules", json!({"reward_deck": {"potion": 8}}));
    let table = table.then(potions_and("p p p p"));
    table.accepts(reveal(&[["potion"; 8], ["favour"; 8]].concat()));
    table.refuses(reveal(&["potion"; 16]), "reward_exhausted");
}
