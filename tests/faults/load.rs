//! Clients that write without pause, retry as an app would, and keep count of what was acknowledged.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};
use uuid::Uuid;

use crate::harness::{Club, Database, Request, Response, Server, eventually};

const WRITERS: usize = 4;

/// The `index`th move of a duel that never ends.
pub fn idle_turn(index: usize) -> Value {
    json!({"type": "turn", "seat": index % 2, "attack": 0})
}

/// Starts a duel between Ann and Ben, and gives its path.
pub fn duel(club: &Club) -> String {
    Club::path_of(&club.record("2026-03-14", &["Ann", "Ben"], json!({"game": "dark_arts"})))
}

/// A match that Ann wins against Ben.
pub fn result() -> Value {
    json!({"played_on": "2026-03-14", "players": ["Ann", "Ben"], "play": Club::azul(&[1, 2])})
}

/// Asserts that each match has all the rows that its own row speaks of, and no more.
#[track_caller]
pub fn assert_nothing_half_stored(database: &Database) {
    let count = |table| format!("(SELECT count(*) FROM {table} WHERE match_id = matches.id)");
    let torn = format!(
        "SELECT count(*) FROM matches
         WHERE {} <> version OR {} <> move_count OR {} <> seat_count OR {} <> finished::int",
        count("history"),
        count("moves"),
        count("seats"),
        count("results"),
    );
    assert_eq!(database.sql().query_one(&torn, &[]).unwrap().get::<_, i64>(0), 0);
}

pub struct Load {
    shared: Arc<Shared>,
    writers: Vec<JoinHandle<Acknowledged>>,
}

struct Shared {
    club: Mutex<Club>,
    writes: AtomicUsize,
    stopping: AtomicBool,
}

/// One writer's duel, and a result for each move in it.
struct Acknowledged {
    duel: String,
    results: Vec<Value>,
}

impl Load {
    pub fn on(server: &Server) -> Self {
        let club = Club::on(server).with_players(&["Ann", "Ben"]);
        let duels: Vec<String> = (0..WRITERS).map(|_| duel(&club)).collect();
        let shared =
            Arc::new(Shared { club: club.into(), writes: 0.into(), stopping: false.into() });
        let spawn = |duel| {
            let shared = shared.clone();
            thread::spawn(move || shared.write(duel))
        };
        Self { writers: duels.into_iter().map(spawn).collect(), shared }
    }

    pub fn club(&self) -> Club {
        self.shared.club()
    }

    pub fn turn_to(&self, server: &Server) {
        *self.shared.club.lock().unwrap() = self.club().through(server);
    }

    /// Waits until some more writes have been acknowledged.
    #[track_caller]
    pub fn goes_on(&self) {
        let goal = self.shared.writes.load(SeqCst) + 5 * WRITERS;
        eventually("writes succeed", || {
            assert!(!self.writers.iter().any(JoinHandle::is_finished), "a writer failed");
            (self.shared.writes.load(SeqCst) >= goal).then_some(())
        });
    }

    /// Ends the load, and asserts that the club holds each acknowledged write, once, and no other.
    pub fn assert_all_kept(mut self, database: &Database) {
        self.shared.stopping.store(true, SeqCst);
        let (club, mut results) = (self.club(), Vec::new());
        for writer in self.writers.drain(..) {
            let mut acknowledged = writer.join().unwrap();
            let moves = club.list(&format!("{}/moves", acknowledged.duel));
            assert_eq!(moves.len(), acknowledged.results.len());
            results.append(&mut acknowledged.results);
        }
        let stored = club.list("/matches?status=finished&limit=500");
        let mut stored: Vec<Value> = stored.iter().map(|found| found["id"].clone()).collect();
        stored.sort_by_key(Value::to_string);
        results.sort_by_key(Value::to_string);
        assert_eq!(stored, results);
        assert_nothing_half_stored(database);
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        self.shared.stopping.store(true, SeqCst);
    }
}

impl Shared {
    fn club(&self) -> Club {
        self.club.lock().unwrap().clone()
    }

    /// A result is made safe to retry by its key, and a move by its version.
    fn write(&self, duel: String) -> Acknowledged {
        let mut results = Vec::new();
        while !self.stopping.load(SeqCst) {
            let (index, key) = (results.len(), Uuid::new_v4().to_string());
            let (entered, _) = self.until_answered(|club| {
                club.request("POST", "/matches").header("Idempotency-Key", &key).json(&result())
            });
            results.push(entered.created()["id"].clone());

            let body =
                json!({"game": "dark_arts", "moves": [idle_turn(index)], "version": index + 1});
            let (moved, retried) = self
                .until_answered(|club| club.request("POST", &format!("{duel}/moves")).json(&body));
            let answer = match moved.status {
                409 if retried => moved.refused(409, "stale_version"),
                _ => moved.ok(),
            };
            assert_eq!(answer["version"], index + 2);
            self.writes.fetch_add(2, SeqCst);
        }
        Acknowledged { duel, results }
    }

    /// Repeats a request while it gets no answer or a 503. Also tells whether it had to.
    fn until_answered(&self, request: impl Fn(&Club) -> Request) -> (Response, bool) {
        let mut tries = 0;
        let response = eventually("a write is answered", || {
            tries += 1;
            let response = request(&self.club()).try_send().ok()?;
            assert_eq!(response.status == 503, response.header("retry-after").is_some());
            (response.status != 503).then_some(response)
        });
        (response, tries > 1)
    }
}
