use serde_json::{Value, json};

use crate::testing::{Table, column};
use crate::{PlayError, Record, Wins, games};

fn azul(placings: Value) -> Table {
    Table::of("other").with("title", json!("Azul")).with("placings", placings)
}

fn stupefy(placings: Value) -> Table {
    Table::of("stupefy").with("placings", placings)
}

fn two_houses(placings: Value) -> Table {
    let houses = ["ravenclaw", "slytherin", "ravenclaw", "slytherin"];
    stupefy(placings).with("setup", json!({"houses": houses}))
}

/// Sides ranked in the order given.
fn in_order(sides: &[&[usize]]) -> Value {
    sides.iter().zip(1..).map(|(seats, rank)| json!({"seats": seats, "rank": rank})).collect()
}

#[track_caller]
fn assert_refused(table: Table, cause: &str) {
    let error = table.error();
    assert!(
        matches!(&error, PlayError::InvalidPlacings(why) if why.to_string().contains(cause)),
        "{error:?}"
    );
}

#[test]
fn ranks_win_over_scores_and_are_stored_as_shared_places() {
    let table = azul(json!([
        {"seats": [0], "rank": 2, "score": 99},
        {"seats": [3, 2], "rank": 1},
        {"seats": [1], "rank": 1, "score": 5},
    ]));
    let sides = json!(table.outcome().sides);
    assert_eq!(column(&sides, "seats"), json!([[1], [2, 3], [0]]));
    assert_eq!(column(&sides, "rank"), json!([1, 1, 3]));
    assert_eq!(column(&sides, "score"), json!([5, null, 99]));
    assert_eq!(table.record().seat_count, 4);
}

#[test]
fn without_ranks_the_highest_score_wins() {
    let scores = [-1.0, 7.5, 7.25, 7.5];
    let placings =
        scores.iter().zip(0..).map(|(score, seat)| json!({"seats": [seat], "score": score}));
    let sides = json!(azul(placings.collect()).outcome().sides);
    assert_eq!(column(&sides, "rank"), json!([1, 1, 3, 4]));
    assert_eq!(column(&sides, "score"), json!([7.5, 7.5, 7.25, -1]));
}

#[test]
fn every_seat_stands_in_exactly_one_side() {
    assert_refused(azul(in_order(&[&[0, 1], &[1]])), "Seat 1 is placed twice");
    assert_refused(azul(in_order(&[&[0], &[2]])), "Seat 1 is not placed");
    assert_refused(azul(in_order(&[&[0], &[usize::MAX]])), "Seat 1 is not placed");
    assert_refused(azul(in_order(&[&[0], &[]])), "has no seats");
    assert_refused(azul(in_order(&[&Vec::from_iter(0..65)])), "at most 64");
    assert_refused(azul(json!([])), "have 0");
}

#[test]
fn every_side_has_a_rank_or_else_every_side_a_score() {
    let pair = |a: Value, b: Value| {
        let mut sides = json!([a, b]);
        (sides[0]["seats"], sides[1]["seats"]) = (json!([0]), json!([1]));
        azul(sides)
    };
    assert_refused(pair(json!({"rank": 0}), json!({"rank": 1})), "no rank 0");
    assert_refused(pair(json!({"rank": 1, "score": 1}), json!({"score": 2})), "Only some sides");
    assert_refused(pair(json!({"score": 1}), json!({})), "every side needs a score");
    assert_refused(pair(json!({"score": 1e13}), json!({"score": 1})), "beyond");
}

#[test]
fn the_sides_are_those_that_the_game_allows() {
    assert_refused(stupefy(in_order(&[&[0], &[1], &[2]])), "4 to 8 seats");
    assert_refused(stupefy(in_order(&[&[0], &[1], &[2], &[3], &[4]])), "2 to 4 sides");
    assert_refused(Table::of("magistrar").with("placings", in_order(&[&[0, 1]])), "has 2 sides");

    let mut sides = in_order(&[&[0, 1], &[2, 3]]);
    (sides[0]["house"], sides[1]["house"]) = (json!("ravenclaw"), json!("ravenclaw"));
    assert_refused(stupefy(sides), "Ravenclaw is placed twice");
}

#[test]
fn a_set_up_fixes_the_sides_and_lends_them_its_houses() {
    let mut sides = in_order(&[&[3, 1], &[0, 2]]);
    let outcome = two_houses(sides.clone()).outcome();
    assert_eq!(column(&json!(outcome.sides), "house"), json!(["slytherin", "ravenclaw"]));
    assert!(outcome.assumed.is_empty() && outcome.sides.iter().all(|side| side.lines.is_empty()));

    assert_refused(two_houses(in_order(&[&[0, 1], &[2, 3]])), "a side of seats 0, 2");
    assert_refused(two_houses(in_order(&[&[0, 2], &[1, 3], &[4]])), "that the set-up lacks");
    sides[0]["house"] = json!("gryffindor");
    assert_refused(two_houses(sides), "not in Gryffindor");
}

#[test]
fn an_imported_result_is_not_held_to_the_game_s_table() {
    let placings = |sides| serde_json::from_value(in_order(sides)).unwrap();
    let game = games::find("magistrar").unwrap();
    let record = Record::of_imported(
        game,
        "Magistrar 2e",
        placings(&[&[0], &[1], &[2]]),
        crate::Wins::Highest,
    )
    .unwrap();
    assert_eq!((record.seat_count, record.title), (3, None));
    let twice =
        Record::of_imported(game, "Magistrar", placings(&[&[0], &[0]]), crate::Wins::Highest);
    assert!(matches!(twice, Err(PlayError::InvalidPlacings(_))));
}

fn scored(scores: &[i32]) -> Table {
    azul(
        scores
            .iter()
            .zip(0..)
            .map(|(score, seat)| json!({"seats": [seat], "score": score}))
            .collect(),
    )
}

/// Each side's seats and rank, in the outcome's order.
fn ranked(record: &Record) -> Value {
    let sides = &record.outcome.as_ref().unwrap().sides;
    sides.iter().map(|side| json!([side.seats, side.rank])).collect()
}

fn under(wins: Wins, table: &Table) -> Record {
    Record::judge(table.play(), wins.rules()).unwrap().record
}

#[test]
fn the_lowest_score_wins_where_the_title_or_the_play_says_so() {
    let hearts = scored(&[101, 12, 12]);
    let lowest_first = json!([[[1], 1], [[2], 1], [[0], 3]]);
    assert_eq!(ranked(&under(Wins::Lowest, &hearts)), lowest_first);
    assert_eq!(ranked(&hearts.with("rules", json!({"wins": "lowest"})).record()), lowest_first);
    let this_once = hearts.with("rules", json!({"wins": "highest"}));
    assert_eq!(ranked(&under(Wins::Lowest, &this_once)), json!([[[0], 1], [[1], 2], [[2], 2]]));
    let null = hearts.with("rules", json!({"wins": null}));
    assert_eq!(ranked(&under(Wins::Lowest, &null)), lowest_first, "null says nothing");
    for (rules, fault) in
        [(json!({"wins": "fewest"}), "fewest"), (json!({"win": "lowest"}), "`win`")]
    {
        let refusal = hearts.with("rules", rules).error().to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn a_lone_side_has_rank_1_for_won_and_2_for_lost() {
    for (given, stored, won) in [(1, 1, true), (2, 2, false), (5, 2, false)] {
        let outcome = azul(json!([{"seats": [0, 1], "rank": given}])).outcome();
        assert_eq!((outcome.sides[0].rank, outcome.won_together()), (stored, Some(won)));
    }
    assert_eq!(scored(&[1, 2]).outcome().won_together(), None);
}

#[test]
fn players_who_win_together_are_one_side_unless_their_ranks_differ() {
    let lost = azul(json!([{"seats": [1], "rank": 2, "score": 9}, {"seats": [0], "rank": 2}]));
    let record = under(Wins::Together, &lost);
    assert_eq!(ranked(&record), json!([[[0, 1], 2]]));
    assert_eq!(json!(record.outcome.unwrap().sides[0].score), 9);
    let traitor = azul(in_order(&[&[2], &[0, 1]]));
    assert_eq!(ranked(&under(Wins::Together, &traitor)), json!([[[2], 1], [[0, 1], 2]]));
    assert_refused(scored(&[20]).with("rules", json!({"wins": "together"})), "1 for won");
}

#[test]
fn ranking_again_changes_only_ranks_that_nobody_gave() {
    let reranked = scored(&[101, 12]).record().rerank(Wins::Lowest).unwrap().unwrap();
    assert_eq!(ranked(&reranked), json!([[[1], 1], [[0], 2]]));
    assert_eq!(reranked.rerank(Wins::Lowest), Ok(None));
    assert_eq!(reranked.rerank(Wins::Highest), Ok(Some(scored(&[101, 12]).record())));

    let given =
        json!([{"seats": [0], "rank": 1, "score": 101}, {"seats": [1], "rank": 2, "score": 12}]);
    let own_rule = scored(&[101, 12]).with("rules", json!({"wins": "highest"}));
    for kept in [azul(given), own_rule] {
        assert_eq!(kept.record().rerank(Wins::Lowest), Ok(None));
    }
}

#[test]
fn a_first_play_in_which_all_have_place_2_tells_that_its_title_is_won_together() {
    let level = |rank: i32| json!([{"seats": [0], "rank": rank}, {"seats": [1], "rank": rank}]);
    assert_eq!(Wins::told_by(&azul(level(2)).play()), Ok(Wins::Together));
    assert_eq!(Wins::told_by(&azul(level(1)).play()), Ok(Wins::Highest));
    let said = azul(level(2)).with("rules", json!({"wins": "lowest"}));
    assert_eq!(Wins::told_by(&said.play()), Ok(Wins::Lowest));
}
