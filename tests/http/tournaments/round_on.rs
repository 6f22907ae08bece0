//! Which round the wall, the television and the printout show.

use super::*;

/// The wall, the television, the tournament's page and its printout.
fn pages(event: &Event) -> [String; 4] {
    let site = event.club.under(&format!("/clubs/{}", event.club.slug));
    ["", "/tv", &event.path, &event.at("/slips")].map(|path| site.get(path).text())
}

#[track_caller]
fn assert_round_two_is_on(event: &Event, second: &Value, note: &str) {
    let [wall, television, page, slips] = pages(event);
    for html in [&wall, &page] {
        assert!(html.contains("Round 2 of 3") && html.contains(id(&second["tables"][0])));
    }
    for html in [&television, &slips] {
        assert!(html.contains("Spring Open, round 2") && !html.contains("Spring Open, round 1"));
    }
    assert!([wall, television, page, slips].iter().all(|html| html.contains(note)), "{note}");
}

#[test]
fn a_round_that_is_published_ahead_is_on_and_the_open_tables_are_noted() {
    let event = Event::new("round_robin", 4, json!({}));
    let (first, second) = (event.next_round(), event.next_round());
    event.pair(json!({})).created();
    assert_round_two_is_on(&event, &second, "Still open in round 1: tables 1 and 2");
    for table in first["tables"].as_array().unwrap() {
        event.play(table, &names(&table["players"]));
    }
    assert!(pages(&event).iter().all(|html| !html.contains("Still open")));
}

#[test]
fn voiding_an_old_game_does_not_bring_its_round_back() {
    let event = Event::new("swiss", 6, json!({"rounds": 3}));
    let games = event.favourites_win();
    let second = event.next_round();
    event.club.delete(&Club::path_of(&games[1])).ok();
    assert_round_two_is_on(&event, &second, "Still open in round 1: table 2");
}

#[test]
fn the_television_marks_a_table_in_doubt() {
    let cup = Event::new("knockout", 8, json!({}));
    let games = [cup.favourites_win(), cup.favourites_win()].concat();
    assert!(!pages(&cup)[1].contains("In doubt"));
    cup.overturn(&games[0]);
    // Beside each of its two players, and in the bracket.
    assert_eq!(pages(&cup)[1].matches("In doubt").count(), 3);
}
