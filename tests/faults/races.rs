//! Many clients, and more than one server, at once.

use std::sync::Barrier;
use std::thread;

use serde_json::json;

use crate::harness::{Club, Database, Server};
use crate::load::{assert_nothing_half_stored, duel, idle_turn, result};

/// Runs `count` jobs from one starting line.
pub fn at_once<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, job) = (&Barrier::new(count), &job);
    thread::scope(|scope| {
        let run = |index| {
            scope.spawn(move || {
                start.wait();
                job(index)
            })
        };
        let threads: Vec<_> = (0..count).map(run).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Two servers on one database, and a club as each of them serves it.
pub struct Pair {
    pub clubs: [Club; 2],
    pub servers: Vec<Server>,
    pub database: Database,
}

impl Pair {
    pub fn start() -> Self {
        let database = Database::new();
        let servers = at_once(2, |_| database.serve(&[]));
        let club = Club::on(&servers[0]).with_players(&["Ann", "Ben"]);
        Self { clubs: [club.through(&servers[1]), club], servers, database }
    }
}

#[test]
fn of_sixteen_moves_on_one_version_one_wins() {
    let Pair { clubs, database, servers: _servers } = Pair::start();
    let path = duel(&clubs[0]);
    for index in 0..6 {
        let body = json!({"game": "dark_arts", "moves": [idle_turn(index)], "version": index + 1});
        let answers = at_once(16, |client| {
            let request = clubs[client % 2].request("POST", &format!("{path}/moves")).json(&body);
            // A move with a key takes another path through the server.
            let key = format!("{index}-{client}");
            if client % 3 < index % 4 { request.header("Idempotency-Key", &key) } else { request }
                .send()
        });
        let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
        assert_eq!(won.len(), 1);
        for answer in lost {
            assert_eq!(answer.refused(409, "stale_version")["version"], index + 2);
        }
    }
    assert_eq!(clubs[1].list(&format!("{path}/moves")).len(), 6);
    assert_nothing_half_stored(&database);
}

#[test]
fn sixteen_retries_of_one_key_make_one_match() {
    let pair = Pair::start();
    let ids = at_once(16, |client| {
        let request = pair.clubs[client % 2].request("POST", "/matches");
        request.header("Idempotency-Key", "tonight").json(&result()).send().created()["id"].clone()
    });
    let stored = pair.clubs[0].list("/matches");
    assert_eq!(stored.len(), 1);
    assert_eq!(ids, vec![stored[0]["id"].clone(); 16]);
}

#[test]
fn servers_that_start_together_migrate_once_and_make_one_admin_token() {
    let database = Database::new();
    let serve = |_| Server::start(database.command(&["serve"]).env_remove("DUELBOOK_ADMIN_TOKEN"));
    let servers = at_once(4, serve);
    let output: String = servers.iter().map(|server| server.stdout() + &server.log()).collect();
    let migrations = database.sql().query("TABLE __diesel_schema_migrations", &[]).unwrap();
    assert_eq!(output.matches("applied a migration").count(), migrations.len());
    assert_eq!(output.matches("Admin token").count(), 1);
}

#[test]
fn a_read_on_one_server_sees_the_write_just_made_on_the_other() {
    let pair = Pair::start();
    for round in 0..6 {
        let (writer, reader) = (&pair.clubs[round % 2], &pair.clubs[1 - round % 2]);
        let entered = writer.post("/matches", result()).created();
        assert_eq!(reader.get(&Club::path_of(&entered)).ok(), entered);
        for club in [reader, writer] {
            assert_eq!(club.get("/standings").ok()["rows"][0]["won"], round + 1);
        }
    }

    let [one, other] = &pair.clubs;
    let token = one.post("/tokens", json!({"name": "Phone", "role": "reader"})).created();
    let phone = other.with_token(token["token"].as_str().unwrap());
    phone.get("/standings").ok();
    assert!(one.delete(&format!("/tokens/{}", token["id"].as_str().unwrap())).status < 300);
    phone.get("/standings").refused(401, "unauthorized");
}
