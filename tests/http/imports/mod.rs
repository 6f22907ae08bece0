//! Imports and exports. The readers' own tests cover what a file may look like.

mod again;
mod command_line;
mod damaged_exports;
mod doubles;
mod exports;
mod long_urls;
mod mending;
mod names;
mod previews;
mod readings;
mod real_files;
mod samples;
mod tournaments;
mod transaction;
mod undoing;
mod undoing_exports;

use serde_json::{Value, json};

use crate::harness::{Club, Response};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../readers/tests/samples");

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

fn sample_text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}

fn upload(club: &Club, query: &str, file: impl Into<Vec<u8>>) -> Response {
    club.request("POST", &format!("/imports{query}")).body(file).send()
}

/// A query with one parameter that is JSON.
fn with(name: &str, value: &Value) -> String {
    let encoded: String = value.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect();
    format!("?{name}={encoded}")
}

/// Uploads a file and, if a reading is asked for, sends the proposed one back as it stands.
fn confirming(club: &Club, query: &str, file: impl Into<Vec<u8>>) -> Response {
    let file = file.into();
    let response = upload(club, query, file.clone());
    let problem: Value = serde_json::from_slice(&response.bytes).unwrap();
    if problem["asks_for"] != "reading" {
        return response;
    }
    upload(club, &(with("reading", &problem["reading"]) + &query.replace('?', "&")), file)
}

#[track_caller]
fn import(club: &Club, file: impl Into<Vec<u8>>) -> Value {
    confirming(club, "", file).ok()
}

/// Matches created, updated, unchanged and skipped, and players created.
fn counts(report: &Value) -> [u64; 5] {
    let skipped = json!(report["skipped"].as_array().unwrap().len());
    let [created, updated, unchanged, players] =
        ["created", "updated", "unchanged", "players_created"].map(|field| &report[field]);
    [created, updated, unchanged, &skipped, players].map(|count| count.as_u64().unwrap())
}

/// The standings as `Ann 2-0-3`, in the order of the alphabet.
fn table(club: &Club) -> String {
    let standings = club.get("/standings").ok();
    let rows = standings["rows"].as_array().unwrap().iter().map(|row| {
        let name = row["player"]["name"].as_str().unwrap();
        format!("{name} {}-{}-{}", row["won"], row["drawn"], row["lost"])
    });
    let mut rows: Vec<String> = rows.collect();
    rows.sort();
    rows.join(", ")
}

fn player_path(club: &Club, name: &str) -> String {
    format!("/players/{}", player_id(club, name))
}

fn player_id(club: &Club, name: &str) -> String {
    let player = club.list("/players").into_iter().find(|player| player["name"] == name);
    player.unwrap()["id"].as_str().unwrap().to_owned()
}

fn export(club: &Club) -> Value {
    club.get("/export").ok()
}

/// A sheet of equal games.
fn many_plays(count: usize) -> String {
    let header = "date,game,player1,score1,player2,score2\n".to_owned();
    header + &"2026-03-14,Azul,Ann,2,Ben,1\n".repeat(count)
}
