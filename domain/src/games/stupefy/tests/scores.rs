use super::*;
use crate::PlayError;

fn sheet(table: &Table, point_cards: Value, seats: Value) -> Table {
    table.with("sheet", json!({"point_cards": point_cards, "seats": seats}))
}

/// A sheet with nothing on it but each seat's count of one thing.
fn counting(table: &Table, thing: &str, counts: &[u32]) -> Table {
    sheet(table, json!({}), counts.iter().map(|count| json!({thing: count})).collect())
}

fn five() -> Table {
    seated(json!({"houses": FIVE}))
}

#[test]
fn a_sheet_is_scored_line_by_line() {
    let table = sheet(
        &five().with("rules", json!({"delay_token_penalty": 5})),
        json!({"gryffindor": 190}),
        json!([{"potions": 2, "delay_tokens": 3}, {"potions": 1}, {}, {}, {"favours": 3}]),
    );
    assert_eq!(
        json!(table.outcome().sides[0]),
        json!({"name": "gryffindor", "seats": [0, 4], "rank": 1, "score": 305, "house": "gryffindor",
        "lines": [
            {"kind": "point_cards", "points": 190},
            {"kind": "favours", "seat": 4, "count": 3, "points": 60},
            {"kind": "potion_master", "seat": 0, "count": 2, "points": 120},
            {"kind": "latecomer", "seat": 0, "count": 3, "points": -50},
            {"kind": "delay_tokens", "seat": 0, "count": 3, "points": -15},
        ]})
    );
    assert_eq!(table.figures("potion_master_titles"), [1, 0, 0, 0, 0]);
    assert_eq!(table.figures("latecomer_titles"), [1, 0, 0, 0, 0]);
    assert_eq!(table.figures("potions"), [2, 1, 0, 0, 0]);
    assert_eq!(table.figures("favours"), [0, 0, 0, 0, 3]);
    assert_eq!(table.figures("delay_tokens"), [3, 0, 0, 0, 0]);
}

#[test]
fn favours_are_not_pooled_and_the_last_entry_holds_past_the_table() {
    assert_eq!(counting(&five(), "favours", &[2, 4, 10, 11, 2]).scores(), [40, 120, 1000, 1000]);
}

#[test]
fn the_potion_master_is_one_player_unless_the_club_shares_the_title() {
    assert_eq!(counting(&five(), "potions", &[2, 3, 0, 0, 2]).scores(), [0, 120, 0, 0]);
    assert_eq!(counting(&five(), "potions", &[3, 3, 0, 0, 3]).scores(), [0, 0, 0, 0]);
    let shared = five().with("rules", json!({"potion_master_tie": "everyone"}));
    assert_eq!(counting(&shared, "potions", &[3, 3, 0, 0, 3]).scores(), [240, 120, 0, 0]);
    assert_eq!(counting(&shared, "potions", &[0; 5]).scores(), [0, 0, 0, 0]);
}

#[test]
fn each_player_with_most_tokens_is_late_unless_all_are_level() {
    assert_eq!(counting(&five(), "delay_tokens", &[2, 2, 1, 0, 2]).scores(), [-100, -50, 0, 0]);
    assert_eq!(counting(&five(), "delay_tokens", &[2; 5]).scores(), [0, 0, 0, 0]);
}

#[test]
fn the_outcome_names_the_assumed_numbers_that_the_club_has_not_set() {
    let assumed =
        |rules| counting(&four().with("rules", rules), "potions", &[0; 4]).outcome().assumed;
    let all = [
        "delay_token_penalty",
        "favour_table",
        "latecomer_penalty",
        "potion_master_points",
        "potion_master_tie",
        "time_turner_tokens",
    ];
    assert_eq!(assumed(json!({})), all);
    assert_eq!(assumed(json!({"delay_token_penalty": 0})), all[1..]);
}

#[test]
fn an_impossible_sheet_is_refused() {
    let table = seated(json!({"houses": ["ravenclaw", "slytherin", "ravenclaw", "slytherin"]}));
    let sixty = json!([{"potions": 30}, {"favours": 30}, {}, {}]);
    assert_eq!(sheet(&table, json!({"ravenclaw": 110}), sixty.clone()).scores(), [230, 1000]);
    for (point_cards, seats, cause) in [
        (json!({"gryffindor": 10}), json!([{}, {}, {}, {}]), "Gryffindor, which is not playing"),
        (json!({"ravenclaw": 25}), json!([{}, {}, {}, {}]), "Ravenclaw 25"),
        (json!({}), json!([{}, {}, {}]), "each of 4 players, not 3"),
        (json!({"ravenclaw": 150}), sixty, "at least 65 cards"),
    ] {
        let error = sheet(&table, point_cards, seats).error();
        assert!(
            matches!(&error, PlayError::InvalidSheet(why) if why.to_string().contains(cause)),
            "{error:?}"
        );
    }
}
