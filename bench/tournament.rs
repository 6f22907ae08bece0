//! Correcting a game of a tournament and reading its standings, beside another build of the program.

use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Club, TestApp};
use crate::history::player;
use crate::load::{self, Connection};
use crate::{other_build, report};

const ENTRANTS: usize = 16;

/// A round robin that has been played to its end, on a server and a database of its own.
struct RoundRobin {
    club: Club,
    standings: String,
    games: Vec<String>,
    /// Of each game, since every pass corrects them all.
    version: u32,
    _app: TestApp,
}

fn azul(scores: [u32; 2]) -> Value {
    let placings = [0, 1].map(|seat| json!({"seats": [seat], "score": scores[seat]}));
    json!({"game": "other", "title": "Azul", "placings": placings})
}

impl RoundRobin {
    fn played_on(app: TestApp) -> Self {
        let (club, names) = (app.club(), Vec::from_iter((0..ENTRANTS).map(player)));
        club.post("/players/batch", json!({"names": names})).created();
        let new = json!({"name": "League", "game": "other", "title": "Azul", "format": "round_robin", "entrants": names});
        let id = club.post("/tournaments", new).created()["id"].take();
        let (path, mut games) = (format!("/tournaments/{}", id.as_str().unwrap()), Vec::new());
        for _ in 1..ENTRANTS {
            let round = club.post(&format!("{path}/rounds"), json!({"publish": true})).created();
            for table in round["tables"].as_array().unwrap() {
                let players = [0, 1].map(|seat| &table["players"][seat]["id"]);
                let game = json!({"played_on": "2026-03-14", "players": players, "play": azul([60, 50]), "table": table["id"]});
                games.push(Club::path_of(&club.post("/matches", game).created()));
            }
        }
        app.database.sql().batch_execute("VACUUM ANALYZE").unwrap();
        Self { club, standings: path + "/standings", games, version: 1, _app: app }
    }

    /// Gives each game the other winner, and reads the standings after each.
    fn correct_each_game(&mut self) -> Vec<Duration> {
        let scores = if self.version % 2 == 1 { [50, 60] } else { [60, 50] };
        let result = json!({"version": self.version, "play": azul(scores)});
        self.version += 1;
        let (mut connection, read) =
            (Connection::to(&self.club), load::get(&self.club, &self.standings));
        let correct_and_read = |game: &String| {
            connection.time(&load::put(&self.club, &format!("{game}/result"), &result))
                + connection.time(&read)
        };
        self.games.iter().map(correct_and_read).collect()
    }
}

pub fn beside_another_build() {
    let mut ours = RoundRobin::played_on(TestApp::start());
    let (mut theirs, beside) = (other_build::start(RoundRobin::played_on), other_build::name());
    report::time_beside(
        &format!(
            "Correct a game of a round robin of {ENTRANTS} and read its standings, beside {beside}"
        ),
        report::alternate(|| ours.correct_each_game(), || theirs.correct_each_game()),
    );
}
