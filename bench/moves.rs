//! Adding one move to a stored match.

use std::time::Duration;

use duelbook_domain::{Play, Record};
use serde_json::{Value, json};

use crate::harness::{Client, Club, TestApp};
use crate::history::{self, player};
use crate::load::{self, CONNECTIONS, Connection};
use crate::{pgbench, plays, report};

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

/// Every round has new matches, of the three games in equal shares, each a quarter played.
pub fn beside_pgbench(work: &str, post: Post) {
    let app = &TestApp::start();
    let club = history::club_of_thirty(app);
    let logs: Vec<Play> =
        plays::refereed_games().flat_map(|game| plays::of(game).take(21)).collect();
    let ours = || {
        let started = logs.iter().cycle().take(RUNNING_MATCHES);
        let matches: Vec<Vec<String>> = started
            .map(|play| start(&club, play, play.moves.as_ref().unwrap().len() / 4, 30, post))
            .collect();
        // A connection goes round its own matches, a move at a time.
        load::run(&club, |connection| {
            let own = matches.iter().skip(connection).step_by(CONNECTIONS);
            (0..30).flat_map(move |turn| own.clone().filter_map(move |moves| moves.get(turn)))
        })
    };
    let rounds = report::alternate(ours, || pgbench::write_rate(&app.database));
    report::rate_beside_pgbench(work, rounds);
    report::peak_memory(&app.server);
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
