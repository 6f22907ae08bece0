//! Every kind of write in one club at once, and more uploads than there is room for.

use serde_json::{Value, json};

use crate::harness::{Club, TestApp, eventually};
use crate::load::{assert_nothing_half_stored, duel, idle_turn};
use crate::races::{Pair, at_once};
use crate::wire::Wire;

const ROUNDS: usize = 6;

/// A finished game of five, which a rescore rewrites.
fn stupefy() -> Value {
    let example = include_str!("../data/examples/stupefy.jsonl").lines().nth(1).unwrap();
    Club::by_stand_ins(serde_json::from_str::<Value>(example).unwrap()["request"].take())
}

/// Ann's other name in this round, under which she has a game.
fn double(round: usize) -> String {
    format!("Ann {round}")
}

#[test]
fn merges_rescores_imports_and_moves_at_once_neither_deadlock_nor_fail() {
    let pair = Pair::start();
    let club = pair.clubs[0].clone().with_players(&["Cleo", "Dan", "Eva", "Finn"]);
    let ann =
        club.list("/players").into_iter().find(|it| it["name"] == "Ann").unwrap()["id"].take();
    let mut rulesets = Vec::new();
    for penalty in [10, 20] {
        let new = json!({"game": "stupefy", "name": penalty.to_string(), "rules": {"latecomer_penalty": penalty}});
        rulesets.push(club.post("/rulesets", new).created()["id"].as_str().unwrap().to_owned());
    }
    let long_duel = duel(&club);

    for round in 0..ROUNDS {
        let (name, day) = (double(round), format!("2026-04-0{}", round + 1));
        let merged = club.add_player(&name);
        let game =
            Club::path_of(&club.record(&day, &[&name, "Ben", "Cleo", "Dan", "Eva"], stupefy()));
        let running =
            Club::path_of(&club.record(&day, &[&name, "Ben"], json!({"game": "dark_arts"})));
        let file = format!(
            "date,game,player,score\n{day},Wingspan,Ann,80\n,,Ben,70\n,,Newcomer {round},60\n"
        );
        let turn = |index| json!({"game": "dark_arts", "moves": [idle_turn(index)]});
        let late =
            json!({"played_on": day, "players": [merged, "Finn"], "play": Club::azul(&[1, 2])});

        at_once(10, |job| {
            let club = &pair.clubs[(job + round) % 2];
            match job {
                0 => club.post(&format!("/players/{merged}/merge"), json!({"into": ann})).ok(),
                1 | 2 => club
                    .request("POST", &format!("/rulesets/{}/rescore", rulesets[job - 1]))
                    .send()
                    .ok(),
                3 | 4 => club.request("POST", "/imports").body(file.clone()).send().ok(),
                5 => club.post(&format!("{long_duel}/moves"), turn(round)).ok(),
                6 => club.post(&format!("{running}/moves"), turn(0)).ok(),
                7 => club.patch(&game, json!({"notes": "Close."})).ok(),
                8 => club.get("/standings").ok(),
                // The merge may come first.
                _ => match club.post("/matches", late.clone()) {
                    refused if refused.status == 422 => refused.refused(422, "unknown_player"),
                    entered => entered.created(),
                },
            }
        });
    }

    let rows = club.get("/standings").ok()["rows"].take();
    let played = |name: &str| {
        let row = rows.as_array().unwrap().iter().find(|row| row["player"]["name"] == name);
        row.map_or(0, |row| row["played"].as_u64().unwrap() as usize)
    };
    assert_eq!((played("Ben"), played("Ann")), (2 * ROUNDS, 2 * ROUNDS + played("Finn")));
    assert!((0..ROUNDS).all(|round| played(&double(round)) == 0));
    assert_eq!(club.get(&long_duel).ok()["move_count"], ROUNDS);
    assert_nothing_half_stored(&pair.database);
}

#[test]
fn an_import_has_64_mebibytes_and_all_uploads_together_256() {
    const MOST: usize = 64 << 20;
    let app = TestApp::start();
    let club = app.club();
    Wire::post(&club, "/imports", &format!("Content-Length: {}", MOST + 1))
        .refused(413, "too_large");

    let all_but_a_byte = vec![b' '; MOST - 1];
    let upload = |_| {
        let mut wire = Wire::post(&club, "/imports", &format!("Content-Length: {MOST}"));
        // The server hangs up on the one that it has no room for.
        let _ = wire.send(&all_but_a_byte);
        wire
    };
    let uploads: Vec<Wire> = (0..5).map(upload).collect();
    eventually("one is refused", || app.server.log().contains("rate_limited").then_some(()));
    club.add_player("Ann");

    drop(uploads);
    let file = format!(
        "date,game,player1,score1,player2,score2\n2026-03-14,Azul,Ann,2,Ben,1\n{}",
        "\n".repeat(1 << 20)
    );
    eventually("there is room again", || {
        (club.request("POST", "/imports").body(file.clone()).try_send().ok()?.status == 200)
            .then_some(())
    });
}
