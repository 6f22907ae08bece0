//! The club, the plays and the readings of answers that the tests of several resources share.

pub use serde_json::{Value, json};

pub use crate::harness::{Client, Club, Response};

pub const DAY: &str = "2026-03-14";
pub const FOUR: [&str; 4] = ["Ann", "Ben", "Cleo", "Dev"];

pub fn club() -> Club {
    Club::new().with_players(&FOUR)
}

pub fn id(resource: &Value) -> &str {
    resource["id"].as_str().unwrap()
}

/// The path of the player with this name.
pub fn player(club: &Club, name: &str) -> String {
    let players = club.list("/players");
    format!("/players/{}", id(players.iter().find(|player| player["name"] == name).unwrap()))
}

/// The path of the title with this name.
pub fn title(club: &Club, name: &str) -> String {
    let titles = club.list("/titles");
    format!("/titles/{}", id(titles.iter().find(|title| title["name"] == name).unwrap()))
}

/// The path of the season that a query selects.
pub fn path_of_season(query: &str) -> String {
    query.replace("season=", "/seasons/")
}

/// The codes of the warnings of a match or a report.
pub fn warnings(answer: &Value) -> Vec<&str> {
    let all = answer["warnings"].as_array().unwrap().iter();
    all.map(|warning| warning["code"].as_str().unwrap()).collect()
}

/// What a JSON pointer finds in each item of an array.
/// Fails on a pointer that an item lacks, unless it leads through a null.
pub fn each(items: &Value, pointer: &str) -> Value {
    let items = items.as_array().unwrap().iter();
    let found = |item: &Value| {
        pointer.split_terminator('/').skip(1).fold(item.clone(), |at, step| match at {
            Value::Null => at,
            _ => at
                .pointer(&format!("/{step}"))
                .unwrap_or_else(|| panic!("no {step} in {at}"))
                .clone(),
        })
    };
    items.map(found).collect()
}

pub fn beats(club: &Club, day: &str, winner: &str, loser: &str) -> Value {
    club.record_ranks(day, &[(winner, 1), (loser, 2)])
}

pub fn rows(club: &Client, query: &str) -> Value {
    club.get(&format!("/standings?{query}")).ok()["rows"].take()
}

/// Each row's rank, name and points, as in `1 Ann 3, 2 Ben 0`.
pub fn table(club: &Client, query: &str) -> String {
    let line = |row: &Value| {
        format!("{} {} {}", row["rank"], row["player"]["name"].as_str().unwrap(), row["points"])
    };
    rows(club, query).as_array().unwrap().iter().map(line).collect::<Vec<_>>().join(", ")
}

/// A season of all 2026, unless `fields` say otherwise.
pub fn new_season(fields: Value) -> Value {
    let mut season = json!({"name": "2026", "from": "2026-01-01", "to": "2026-12-31"});
    season.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    season
}

/// Creates a season, and gives the query that selects it.
pub fn season(club: &Club, fields: Value) -> String {
    format!("season={}", id(&club.post("/seasons", new_season(fields)).created()))
}

pub fn stupefy(sheet: Value) -> Value {
    let houses = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"];
    Club::by_stand_ins(json!({"game": "stupefy", "setup": {"houses": houses}, "sheet": sheet}))
}

/// By the stand-ins, seat by seat: 190 + 20 for favours + 120 as potion master = 330;
/// 240; 150 + 120 for favours = 270; and -50 as latecomer.
pub fn worked_sheet() -> Value {
    stupefy(json!({
        "point_cards": {"gryffindor": 190, "hufflepuff": 240, "ravenclaw": 150},
        "seats": [
            {"potions": 3, "favours": 2, "delay_tokens": 1}, {}, {"favours": 4}, {"delay_tokens": 5},
        ],
    }))
}

/// Ravenclaw in seat 0 against Slytherin.
pub fn duel(round_winners: &[usize]) -> Value {
    let seats = json!([{"house": "ravenclaw", "pet": "owl"}, {"house": "slytherin", "pet": "cat"}]);
    json!({"game": "dark_arts", "setup": {"seats": seats}, "sheet": {"round_winners": round_winners}})
}

/// A log of Magistrar in which each round moves the pawns by these steps, and nobody takes a marker.
pub fn magistrar(rounds: &[[i32; 2]]) -> Value {
    Club::by_stand_ins(magistrar_moves(rounds))
}

/// The same rounds, to add to a match.
pub fn magistrar_moves(rounds: &[[i32; 2]]) -> Value {
    let round = |steps| json!({"type": "declare_round", "steps": steps, "marker": null});
    json!({"game": "magistrar", "moves": rounds.iter().map(round).collect::<Vec<_>>()})
}

pub fn history(club: &Club, recorded: &Value) -> Value {
    club.list(&format!("{}/history", Club::path_of(recorded))).into()
}

/// The kind and the action of each of the feed's entries about this id.
pub fn feed(club: &Club, about: &str) -> Vec<String> {
    let page = club.get("/changes?limit=500").ok();
    let entries = page["items"].as_array().unwrap().iter().filter(|entry| entry["id"] == about);
    entries.map(|entry| format!("{} {}", entry["kind"], entry["action"]).replace('"', "")).collect()
}

/// A POST with no body.
pub fn act(club: &Client, path: &str) -> Response {
    club.request("POST", path).send()
}

/// Sends one POST twice under one key, and gives the answer, which must be the same both times.
#[track_caller]
pub fn post_twice(club: &Club, path: &str, body: Option<Value>) -> Response {
    let send = || {
        let request = club.request("POST", path).header("Idempotency-Key", path);
        body.iter().fold(request, |request, body| request.json(body)).send()
    };
    let (first, repeat) = (send(), send());
    assert_eq!((first.status, first.json()), (repeat.status, repeat.json()));
    first
}

#[track_caller]
pub fn assert_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-6, "{found} is not {expected}");
}
