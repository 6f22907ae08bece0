//! Adding one move to a stored match.

use std::time::Duration;

use duelbook_domain::{Play, Record, games};
use serde_json::json;

use crate::harness::{Club, TestApp};
use crate::history::{self, player};
use crate::load::{self, CONNECTIONS, Connection};
use crate::{pgbench, plays, report};

const RUNNING_MATCHES: usize = 1_000;

const TABLES: &str = "
    CREATE TABLE yardstick_matches AS SELECT id, 1 AS version FROM generate_series(1, 1000) id;
    ALTER TABLE yardstick_matches ADD PRIMARY KEY (id);
    CREATE TABLE yardstick_moves (match_id int, version int, body json, PRIMARY KEY (match_id, version))";

const UPDATE_AND_INSERT: &str = r#"
    \set id random(1, 1000)
    BEGIN;
    UPDATE yardstick_matches SET version = version + 1 WHERE id = :id RETURNING version \gset
    INSERT INTO yardstick_moves VALUES (:id, :version, '{"type": "take", "seat": 1, "reward": "potion"}');
    COMMIT;"#;

/// Stores the first `played` moves of a log, and gives a request for each of the next `ahead`.
fn start(club: &Club, play: &Play, played: usize, ahead: usize) -> Vec<String> {
    let (past, future) = play.moves.as_ref().unwrap().split_at(played);
    let begun = Play { moves: Some(past.to_vec()), ..play.clone() };
    let seats = Record::judge(begun.clone(), [].into_iter().collect()).unwrap().record.seat_count;
    let id = uuid::Uuid::new_v4();
    let players: Vec<_> = (0..seats).map(player).collect();
    let new = json!({"id": id, "played_on": "2026-03-14", "players": players, "play": begun});
    Connection::to(club).time(&load::post(club, "/matches", &new));
    let requests = future.iter().take(ahead).zip(1..).map(|(next, version)| {
        let body = json!({"game": play.game, "moves": [next], "version": version});
        load::post(club, &format!("/matches/{id}/moves"), &body)
    });
    requests.collect()
}

/// Every round has new matches, of the three games in equal shares, each a quarter played.
pub fn beside_pgbench(app: &TestApp) {
    app.database.sql().batch_execute(TABLES).unwrap();
    let club = history::club_of_thirty(app);
    let logs: Vec<Play> =
        plays::refereed_games().flat_map(|game| plays::of(game).take(21)).collect();
    let ours = || {
        let started = logs.iter().cycle().take(RUNNING_MATCHES);
        let matches: Vec<Vec<String>> = started
            .map(|play| start(&club, play, play.moves.as_ref().unwrap().len() / 4, 30))
            .collect();
        // A connection goes round its own matches, a move at a time.
        load::run(&club, |connection| {
            let own = matches.iter().skip(connection).step_by(CONNECTIONS);
            (0..30).flat_map(move |turn| own.clone().filter_map(move |moves| moves.get(turn)))
        })
    };
    let rounds = report::alternate(ours, || pgbench::rate(&app.database, UPDATE_AND_INSERT));
    report::rate_beside_pgbench("Add a move to one of 1,000 running matches", rounds);
}

pub fn late_beside_early(app: &TestApp) {
    let club = history::club_of_thirty(app);
    let is_long =
        |play: &Play| plays::is_card_by_card(play) && play.moves.as_ref().unwrap().len() > 1_050;
    let long = plays::of(games::find("dark_arts").unwrap()).take(50_000).find(is_long).unwrap();
    let from = |played: usize| -> Vec<Duration> {
        let requests = start(&club, &long, played, 40);
        let mut connection = Connection::to(&club);
        requests.iter().map(|request| connection.time(request)).collect()
    };
    let work = "A move card by card at move 1,000, beside move 10";
    report::time_beside(work, report::alternate(|| from(1_000), || from(10)));
}
