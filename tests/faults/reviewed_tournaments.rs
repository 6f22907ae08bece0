//! A server answers from the tournament that its last write has worked out, and corrects that copy
//! in place. A second server on the same database has no copy, and must say the same.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::harness::{Client, Club, TestApp, id};

const ENTRANTS: [&str; 6] = ["Ann", "Ben", "Cleo", "Dora", "Emil", "Finn"];

struct Game {
    path: String,
    players: [String; 2],
}

/// Members report three rounds, of which the last stays unconfirmed. Gives the tournament's path too.
fn play(club: &Club, phones: &HashMap<&str, Client>, new: Value) -> (String, Vec<Game>) {
    let cup = format!("/tournaments/{}", id(&club.post("/tournaments", new).created()));
    let mut games = Vec::new();
    for is_last in [false, false, true] {
        let round = club.post(&format!("{cup}/rounds"), json!({"publish": true})).created();
        for table in round["tables"].as_array().unwrap() {
            let players = [0, 1].map(|seat| table["players"][seat]["name"].as_str().unwrap());
            let new = json!({"played_on": "2026-03-14", "players": players,
                             "play": Club::azul(&[1, 2]), "table": table["id"]});
            let path = Club::path_of(&phones[players[0]].post("/matches", new).created());
            if !is_last {
                club.request("POST", &format!("{path}/confirm")).send().ok();
            }
            games.push(Game { path, players: players.map(String::from) });
        }
    }
    (cup, games)
}

#[test]
fn after_any_correction_a_tournament_in_memory_equals_the_stored_one() {
    let app = TestApp::start();
    let second = app.database.serve(&[]);
    let club = app.club().with_players(&ENTRANTS);
    club.patch("", json!({"requires_confirmation": true})).ok();
    let phones = HashMap::from(ENTRANTS.map(|name| (name, club.person("member", name))));
    let (elsewhere, mut chance) = (club.through(&second), fastrand::Rng::with_seed(1));

    for (format, entrants) in [("round_robin", &ENTRANTS[..4]), ("swiss", &ENTRANTS[..])] {
        let new = json!({"name": "Cup", "game": "other", "title": "Azul", "format": format, "entrants": entrants});
        let (cup, games) = play(&club, &phones, new);
        for step in 0..60 {
            let Game { path, players: [reporter, opponent] } = &games[chance.usize(..games.len())];
            let act = |verb: &str| club.request("POST", &format!("{path}/{verb}")).send().ok();
            let now = club.get(path).ok();
            let ranks = chance.choice([[1, 2], [2, 1], [1, 1]]).unwrap();
            let result = json!({"version": now["version"], "play": Club::azul(&ranks)});
            let correct = |by: &Client| by.put(&format!("{path}/result"), result).ok();
            match (now["voided"] == true, now["confirmation"] == "required", chance.u8(..6)) {
                (true, ..) => drop(act("restore")),
                (_, true, 0) => drop(act("confirm")),
                (_, true, 1..5) => drop(correct(&phones[reporter.as_str()])),
                (_, false, 0) => {
                    drop(club.patch(path, json!({"players": [opponent, reporter]})).ok())
                }
                (_, false, 1) => drop(club.delete(path).ok()),
                _ => drop(correct(&club)),
            }
            for shown in [cup.clone(), format!("{cup}/standings")] {
                let stored = elsewhere.get(&shown).ok();
                assert_eq!(club.get(&shown).ok(), stored, "{format}, step {step}");
            }
        }
    }
}
