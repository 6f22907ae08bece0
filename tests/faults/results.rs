//! Entering results in many clubs at once.

use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::harness::{Club, Response, TestApp, eventually};
use crate::statements::Overheard;

fn azul(day: &str, players: [&str; 2]) -> Value {
    json!({"played_on": day, "players": players, "play": Club::azul(&[1, 2])})
}

fn enter(club: &Club, key: &str, new: &Value) -> Response {
    club.request("POST", "/matches").header("Idempotency-Key", key).json(new).send()
}

fn warnings(entered: &Value) -> Vec<&str> {
    let listed = entered["warnings"].as_array().unwrap().iter();
    listed.map(|warning| warning["code"].as_str().unwrap()).collect()
}

#[test]
fn the_usual_result_is_written_once_and_not_read_back() {
    let app = Overheard::start(&[]);
    let club = Club::on(&app.server).with_players(&["Ann", "Ben"]);
    enter(&club, "makes the title", &azul("2026-03-13", ["Ann", "Ben"])).created();
    let new = azul("2026-03-14", ["ann", "Ben"]);
    let statements = app.statements_of(|| drop(enter(&club, "usual", &new).created()));
    let count = |text| statements.iter().filter(|statement| statement.contains(text)).count();
    let counts = ["INSERT INTO matches", "FROM matches", "FOR KEY SHARE"].map(count);
    assert_eq!(counts, [1, 0, 0], "{statements:#?}");
}

#[test]
fn each_of_many_clubs_at_once_gets_its_own_answer_and_its_own_feed() {
    const DAYS: usize = 20;
    let app = TestApp::start();
    let names = Vec::from_iter((0..8).map(|club| [format!("Ann {club}"), format!("Ben {club}")]));
    let together = Barrier::new(names.len());
    // Clubs may choose the same ids.
    let ids = Vec::from_iter((0..DAYS).map(|_| Uuid::new_v4()));
    let play = |number: usize, [ann, ben]: &[String; 2]| {
        let club = app.club().with_players(&[ann, ben]);
        let season = json!({"name": "Old", "from": "2020-01-01", "to": "2020-12-31"});
        let season = club.post("/seasons", season).created();
        club.post(&format!("/seasons/{}/close", season["id"].as_str().unwrap()), json!({})).ok();
        let mut answers = Vec::new();
        for (turn, id) in ids.iter().enumerate() {
            let day = format!("2026-03-{:02}", turn + 1);
            // In each turn, a few of the clubs send something unusual.
            let (mut new, expected) = match (turn > 0).then_some((turn + number) % 16) {
                Some(0) => (azul("2026-03-01", [ann, ben]), Ok(vec!["possible_duplicate"])),
                Some(4) => {
                    (azul(&day.replace("2026", "2020"), [ann, ben]), Ok(vec!["season_closed"]))
                }
                Some(5) => (azul(&day, [ann, "Nobody"]), Err((422, "unknown_player"))),
                Some(6) => (azul(&day, [ann, ben]), Err((409, "id_taken"))),
                Some(7) => (azul(&day, [ann, ann]), Err((422, "duplicate_player"))),
                _ => (azul(&day, [ann, ben]), Ok(vec![])),
            };
            new["id"] = json!(if expected == Err((409, "id_taken")) { &ids[0] } else { id });
            together.wait();
            answers.push((enter(&club, &day, &new), day, new, expected));
        }
        let mut stored = Vec::new();
        for (answer, key, new, expected) in answers {
            match expected {
                Err((status, code)) => drop(answer.refused(status, code)),
                Ok(codes) => {
                    let entered = answer.created();
                    assert_eq!(warnings(&entered), codes);
                    assert_eq!(entered["players"][0]["name"], json!(ann));
                    assert_eq!(club.get(&Club::path_of(&entered)).ok(), entered);
                    assert_eq!(enter(&club, &key, &new).created(), entered);
                    stored.push(entered["id"].clone());
                }
            }
        }
        let feed = club.get("/changes?limit=100").ok();
        let results = feed["items"].as_array().unwrap().iter().filter(|it| it["kind"] == "result");
        assert_eq!(Vec::from_iter(results.map(|change| change["id"].clone())), stored);
        assert_eq!(club.get("/standings").ok()["rows"][0]["played"], json!(stored.len()));
    };
    thread::scope(|scope| {
        for (number, names) in names.iter().enumerate() {
            scope.spawn(move || play(number, names));
        }
    });
}

#[test]
fn a_result_that_waits_for_a_lock_holds_up_no_other_club() {
    let app = TestApp::start();
    let [stuck, free] = ["Ann", "Cleo"].map(|name| {
        let club = app.club().with_players(&[name, "Ben"]);
        enter(&club, "first", &azul("2026-03-13", [name, "Ben"])).created();
        club
    });
    let mut sql = app.database.sql();
    sql.batch_execute("BEGIN; SELECT FROM players WHERE name = 'Ann' FOR UPDATE").unwrap();
    thread::scope(|scope| {
        let waiting = scope.spawn(|| enter(&stuck, "second", &azul("2026-03-14", ["Ann", "Ben"])));
        eventually("the result waits", || {
            let blocked =
                "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))";
            sql.query(blocked, &[]).unwrap().pop()
        });
        enter(&free, "second", &azul("2026-03-14", ["Cleo", "Ben"])).created();
        assert!(!waiting.is_finished());
        sql.batch_execute("COMMIT").unwrap();
        waiting.join().unwrap().created();
    });
    assert_eq!(stuck.list("/matches").len(), 2);
}
