//! What one match can grow to.

use serde_json::{Value, json};

use crate::harness::{Club, TestApp};

fn hogwarts_cards(club: &Club) -> Vec<Value> {
    let cards = club.under("").list("/v1/games/dark_arts/cards?limit=500");
    cards.into_iter().filter(|card| card["group"] == "hogwarts").collect()
}

fn turns(range: std::ops::Range<usize>, cards: &[Value]) -> Value {
    let bought: Vec<&Value> = cards.iter().map(|card| &card["id"]).collect();
    let turns = range.map(|index| json!({"type": "turn", "seat": index % 2, "bought": bought}));
    json!({"game": "dark_arts", "moves": turns.collect::<Value>()})
}

/// Each of the turns warns once of its influence, and of each design whose copies have run out.
fn warnings_of(turns: usize, cards: &[Value]) -> usize {
    let of_copies = cards.iter().map(|card| turns - card["copies"].as_u64().unwrap() as usize);
    turns + of_copies.sum::<usize>()
}

#[track_caller]
fn assert_shortened(shown: &Value, all: usize, last_move: usize) {
    let warnings = shown["warnings"].as_array().unwrap();
    assert_eq!((warnings.len(), &warnings[0]["code"]), (201, &json!("warnings_left_out")));
    let count = format!("Left out: {}.", all - 200);
    assert!(warnings[0]["message"].as_str().unwrap().ends_with(&count), "{}", warnings[0]);
    assert_eq!(warnings[200]["move_index"], last_move);
}

#[test]
fn a_duel_that_buys_every_card_in_every_turn_stays_small_and_moves_to_another_club() {
    const TURNS: usize = 4900;
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let cards = hogwarts_cards(&club);
    let path = Club::path_of(&club.record("2026-03-14", &["Ann", "Ben"], turns(0..0, &cards)));
    for start in (0..TURNS).step_by(490) {
        club.post(&format!("{path}/moves"), turns(start..start + 490, &cards)).ok();
    }
    let shown = club.get(&path);
    assert_shortened(&shown.ok(), warnings_of(TURNS, &cards), TURNS - 1);
    assert!(shown.bytes.len() < 64_000, "{}", shown.bytes.len());

    let (copy, mut export) = (Club::new(), club.request("GET", "/export").open().unwrap());
    let export = export.body_mut().with_config().limit(u64::MAX).read_to_vec().unwrap();
    assert!(export.len() > 4 << 20, "its log is longer than any other entry may be");
    assert_eq!(copy.request("POST", "/imports").body(export).send().ok()["created"], 1);
    assert_eq!(copy.get(&path).ok(), shown.json());
}

#[test]
fn the_warnings_are_the_same_however_the_log_came_about() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let cards = hogwarts_cards(&club);
    let scored = club.under("").post("/v1/score", turns(0..12, &cards)).ok();
    assert_shortened(&scored, warnings_of(12, &cards), 11);

    let path = Club::path_of(&club.record("2026-03-14", &["Ann", "Ben"], turns(0..0, &cards)));
    let add = |index| club.post(&format!("{path}/moves"), turns(index..index + 1, &cards)).ok();
    let one_by_one: Vec<Value> = (0..15).map(add).collect();
    assert_eq!(one_by_one[11]["warnings"], scored["warnings"]);
    let undone = club.post(&format!("{path}/undo"), json!({"version": 16, "count": 3})).ok();
    assert_eq!(undone["warnings"], scored["warnings"]);
    let sheet = json!({"game": "dark_arts", "sheet": {"round_winners": [0, 0, 0]}});
    let closed = club.put(&format!("{path}/result"), json!({"version": 17, "play": sheet})).ok();
    assert_eq!(closed["warnings"], scored["warnings"]);
}

#[test]
fn a_long_list_from_an_earlier_release_is_shortened_in_the_database_and_in_an_export() {
    let mut app = TestApp::start();
    let club = app.club();
    let duel =
        json!({"played_on": "2026-03-14", "players": [null, null], "play": {"game": "dark_arts"}});
    let path = Club::path_of(&club.post("/matches", duel).created());
    let warning =
        |index: Option<usize>| json!({"code": "corrected", "move_index": index, "message": "Hm."});
    let of_moves = |range: std::ops::Range<usize>| range.map(Some).map(warning);
    let long: Value = [warning(None)].into_iter().chain(of_moves(0..500)).collect();
    let counting = json!({"code": "warnings_left_out", "move_index": 299,
        "message": "Only the latest 200 warnings are kept. Left out: 300."});
    let short: Value = [warning(None), counting].into_iter().chain(of_moves(300..500)).collect();

    let (copy, mut export) = (app.club(), club.get("/export").ok());
    export["matches"][0]["warnings"] = long.clone();
    copy.request("POST", "/imports").body(export.to_string()).send().ok();
    let mut imported = copy.get(&path).ok()["warnings"].clone();
    let counting = imported[1].as_object_mut().unwrap();
    assert_eq!(counting.shift_remove("params"), Some(json!({"limit": 200, "count": 300})));
    counting.shift_remove("wording");
    assert_eq!(imported, short);

    let mut sql = app.database.sql();
    sql.execute("UPDATE matches SET warnings = $1::text::json", &[&long.to_string()]).unwrap();
    sql.batch_execute("DELETE FROM __diesel_schema_migrations WHERE version = '20261226000006'")
        .unwrap();
    app.restart();
    let club = club.through(&app.server);
    assert_eq!(club.get(&path).ok()["warnings"], short);
    assert_eq!(club.get("/export").ok()["matches"][0]["warnings"], short);
}

#[test]
fn a_duel_of_very_many_rounds_is_held_to_ten_thousand_purchases() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let bought = vec!["books"; 200];
    let round = |bought: &[&str]| {
        [
            json!({"type": "turn", "seat": 0, "attack": 7, "bought": bought}),
            json!({"type": "open_round", "first": 0}),
        ]
    };
    let fifty: Value = (0..50).flat_map(|_| round(&bought)).collect();
    let play = json!({"game": "dark_arts", "rules": {"stuns_to_win": 1000}, "moves": fifty});
    let path = Club::path_of(&club.record("2026-03-14", &["Ann", "Ben"], play));
    let add = |bought| {
        club.post(&format!("{path}/moves"), json!({"game": "dark_arts", "moves": round(bought)}))
    };
    assert_eq!(add(&bought[..1]).refused(422, "illegal_move")["violation"], "too_many_purchases");
    assert_eq!(add(&[]).ok()["rounds"].as_array().unwrap().len(), 51);
}
