//! A club that release 0.1.0 stored, before there were titles, opens from its backup and from its
//! export. `tests/data/before-titles` has both, and the standings that the release gave.
//!
//! Ann, D'Arcy and D’Arcy played "hearts" and "Hearts", which Ann won with the higher score, and
//! "Liar's Dice" and "Liar’s Dice". Ann lost one game of Pandemic and won one, and a game of Spirit
//! Island was voided.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Client, Club, Database};
use crate::outcome::Outcome;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/before-titles");

fn assert_opened_whole(club: &Client) {
    let released: Value =
        serde_json::from_slice(&fs::read(format!("{FOLDER}/standings.json")).unwrap()).unwrap();
    let lines = |table: &Value| -> Vec<Value> {
        let fields = ["rank", "player", "played", "won", "points", "tie_breaks"];
        let rows = table["rows"].as_array().unwrap().iter();
        rows.map(|row| fields.iter().map(|field| row[field].clone()).collect()).collect()
    };
    assert_eq!(lines(&club.get("/standings").ok()), lines(&released));

    let titles = club.list("/titles");
    let listed =
        titles.iter().map(|it| json!([it["name"].as_str().unwrap().to_lowercase(), it["matches"]]));
    let expected = json!([
        ["hearts", 2],
        ["liar's dice", 1],
        ["liar’s dice", 1],
        ["pandemic", 2],
        ["spirit island", 0]
    ]);
    assert_eq!(listed.collect::<Value>(), expected);

    let ann = club.list("/players")[0]["id"].as_str().unwrap().to_owned();
    let statistics = club.get(&format!("/players/{ann}/statistics")).ok();
    assert_eq!(statistics["cooperative"], json!({"played": 2, "won": 1}));
    let lost = &club.list("/matches?title=pandemic")[1];
    assert_eq!(lost["outcome"]["sides"][0]["rank"], 2);

    let hearts = format!("/titles/{}", titles[0]["id"].as_str().unwrap());
    assert_eq!(club.patch(&hearts, json!({"wins": "lowest"})).ok()["rescore"]["changed_count"], 2);
    let again = json!({"played_on": "2026-03-08", "players": ["d’arcy", "d'arcy"], "play": Club::azul(&[1, 2])});
    let players = club.post("/matches", again).created()["players"].take();
    assert_eq!(json!([players[0]["name"], players[1]["name"]]), json!(["D’Arcy", "D'Arcy"]));
}

#[test]
fn its_backup_gains_titles_and_keeps_its_standings() {
    let database = Database::new();
    database.command(&["restore"]).arg(format!("{FOLDER}/backup.jsonl")).succeeds();
    let server = database.serve(&[]);
    assert_opened_whole(&server.admin().under("/v1/clubs/owls"));
}

#[test]
fn its_export_gains_titles_and_keeps_its_standings() {
    let club = Club::new();
    club.request("POST", "/imports")
        .body(fs::read(format!("{FOLDER}/export.json")).unwrap())
        .send()
        .ok();
    assert_opened_whole(&club);
}
