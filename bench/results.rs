//! Entering finished results, in many clubs at once.

use chrono::{Days, NaiveDate};
use serde_json::json;

use crate::harness::{Club, TestApp};
use crate::history::player;
use crate::load::{self, CONNECTIONS};
use crate::{pgbench, report};

const CLUBS: usize = 100;
const PLAYERS: usize = 8;
/// More than a round has time for.
const PREPARED: usize = 24_000;

/// Each is a game of Azul among three, by their scores, with a key.
pub fn beside_pgbench() {
    let app = TestApp::start();
    let names: Vec<String> = (0..PLAYERS).map(player).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let clubs: Vec<Club> = (0..CLUBS).map(|_| app.club().with_players(&names)).collect();
    let mut chance = fastrand::Rng::with_seed(1);
    let mut result = || {
        let day = NaiveDate::from_ymd_opt(2025, 1, 1).unwrap() + Days::new(chance.u64(..365));
        let placings = [0, 1, 2].map(|seat| json!({"seats": [seat], "score": chance.u32(..100)}));
        let play = json!({"game": "other", "title": "Azul", "placings": placings});
        let new =
            json!({"played_on": day, "players": chance.choose_multiple(&names, 3), "play": play});
        load::keyed_post(&clubs[chance.usize(..CLUBS)], "/matches", &new)
    };
    let ours = || {
        let requests: Vec<String> = (0..PREPARED).map(|_| result()).collect();
        load::run(&clubs[0], |connection| requests.iter().skip(connection).step_by(CONNECTIONS))
    };
    let rounds = report::alternate(ours, || pgbench::write_rate(&app.database));
    report::rate_beside("A finished result with a key, over 100 clubs", rounds);
    report::peak_memory(&app.server);
}
