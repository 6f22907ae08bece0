//! Adding one move to a stored match.

use std::time::Duration;

use duelbook_domain::{Play, Record};
use serde_json::{Value, json};

use crate::harness::{Client, Club, TestApp};
use crate::history::{self, player};
use crate::load::{self, CONNECTIONS, Connection, Run};
use crate::{other_build, pgbench, plays, report};

const RUNNING_MATCHES: usize = 1_000;

type Post = fn(&Client, &str, &Value) -> String;

/// Stores the first `played` moves of a log, and gives a request for each of the next `ahead`.
pub fn start(club: &Club, play: &Play, played: usize, ahead: usize, post: Post) -> Vec<String> {
    let (past, future) = play.moves.as_ref().unwrap().split_at(played);
    let begun = Play { moves: Some(past.to_vec()), ..play.clone() };
    let seats = Record::judge(begun.clone(), [].into_iter().collect()).unwrap().record.seat_count;
    let id = uuid::Uuid::new_v4();
    let players: Vec<_> = (0..seats).map(player).collect();
    let new = json!({"id": id, "played_on": "2026-03-14", "players": players, "play": begun});
    Connection::to(club).time(&load::post(club, "/matches", &new));
    let requests = future.iter().take(ahead).zip(1..).map(|(next, version)| {
        let body = json!({"game": play.game, "moves": [next], "version": version});
        post(club, &format!("/matches/{id}/moves"), &body)
    });
    requests.collect()
}

/// The three games in equal shares.
fn logs() -> Vec<Play> {
    plays::refereed_games().flat_map(|game| plays::of(game).take(21)).collect()
}

/// Every round has new matches, each a quarter played.
fn round(club: &Club, logs: &[Play], post: Post) -> Run {
    let started = logs.iter().cycle().take(RUNNING_MATCHES);
    let matches: Vec<Vec<String>> = started
        .map(|play| start(club, play, play.moves.as_ref().unwrap().len() / 4, 30, post))
        .collect();
    // A connection goes round its own matches, a move at a time.
    load::run(club, |connection| {
        let own = matches.iter().skip(connection).step_by(CONNECTIONS);
        (0..30).flat_map(move |turn| own.clone().filter_map(move |moves| moves.get(turn)))
    })
}

pub fn beside_pgbench(work: &str, post: Post) {
    let app = &TestApp::start();
    let (club, logs) = (history::club_of_thirty(app), logs());
    let rounds =
        report::alternate(|| round(&club, &logs, post), || pgbench::write_rate(&app.database));
    report::rate_beside(work, rounds);
    report::peak_memory(&app.server);
}

pub fn beside_another_build() {
    let with_club = |app: TestApp| (history::club_of_thirty(&app), app);
    let ((ours, _app), (theirs, _other)) =
        (with_club(TestApp::start()), other_build::start(with_club));
    // Release 0.2.0 takes the stand-ins unasked, and refuses the setting that chooses them.
    let logs = logs();
    let without_rules = Vec::from_iter(logs.iter().map(|log| Play { rules: None, ..log.clone() }));
    let rounds = report::alternate(
        || round(&ours, &logs, load::keyed_post),
        || round(&theirs, &without_rules, load::keyed_post).per_second,
    );
    report::rate_beside(&format!("A move with a key, beside {}", other_build::name()), rounds);
}

pub fn late_beside_early(app: &TestApp) {
    let club = history::club_of_thirty(app);
    let long = plays::long_duel();
    let from = |played: usize| -> Vec<Duration> {
        let requests = start(&club, &long, played, 40, load::keyed_post);
        let mut connection = Connection::to(&club);
        requests.iter().map(|request| connection.time(request)).collect()
    };
    let work = "A move card by card at move 1,000, beside move 10";
    report::time_beside(work, report::alternate(|| from(1_000), || from(10)));
}
