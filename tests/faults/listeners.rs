//! More listeners than there is room for, and many that are idle.

use std::process::Command;

use crate::harness::{Client, Club, Database, Server, TestApp, eventually};
use crate::statements::Overheard;
use crate::wire::Wire;

const BEHIND_A_PROXY: [&str; 2] = ["--trusted-proxies", "127.0.0.1"];

/// Listens from one address until that is refused, or there are `most`.
fn listen(client: &Client, host: usize, most: usize) -> Vec<Wire> {
    let from = format!("X-Forwarded-For: 192.0.2.{host}\r\n");
    let open = |_| {
        let mut wire = Wire::ask(client, "GET", "/events", &from, "");
        match wire.status() {
            200 => Some(wire),
            429 => None,
            other => panic!("{other}"),
        }
    };
    (0..most).map_while(open).collect()
}

/// A server that starts under these arguments of `ulimit`.
pub fn serve_under(database: &Database, limit: &str) -> Server {
    let serve = database.command(&["serve"]);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"ulimit {limit} && exec "$0" serve "$@""#)]);
    shell.arg(serve.get_program()).args(BEHIND_A_PROXY);
    Server::start(shell.envs(serve.get_envs().filter_map(|(name, value)| Some((name, value?)))))
}

#[test]
fn under_a_soft_limit_of_files_an_address_has_250_listeners_and_a_clubs_visitors_500() {
    let database = Database::new();
    let server = serve_under(&database, "-Sn 256");
    let (club, other) = (Club::on(&server).made_public(), Club::on(&server));
    let halls = [1, 2, 3].map(|host| listen(&club.without_token(), host, 1_000));
    assert_eq!(halls.each_ref().map(Vec::len), [250, 250, 0]);
    assert_eq!([&club, &other].map(|members| listen(members, 3, 1).len()), [1, 1]);
    server.anonymous().get("/health").ok();

    drop(halls);
    eventually("there is room again", || listen(&club.without_token(), 1, 1).pop());
}

#[test]
fn under_a_hard_limit_listeners_leave_half_of_the_files_for_requests() {
    let database = Database::new();
    let server = serve_under(&database, "-n 256");
    let crowds: Vec<Vec<Wire>> =
        (0..9).map(|host| listen(&Club::on(&server), host, 1_000)).collect();
    assert_eq!(crowds.iter().map(Vec::len).collect::<Vec<_>>(), [64, 32, 16, 8, 4, 2, 1, 1, 0]);
    server.anonymous().get("/health").ok();
}

#[test]
fn a_refused_listener_is_told_when_to_come_back() {
    let app = TestApp::start();
    let club = app.club();
    let _hall = listen(&club, 0, 250);
    let refusal = club.get("/events");
    assert!(refusal.refused(429, "rate_limited")["detail"].as_str().unwrap().contains("address"));
    assert_eq!(refusal.header("retry-after"), Some("30"));
}

#[test]
fn one_query_a_tick_serves_the_listeners_of_all_clubs() {
    const CLUBS: usize = 20;
    let app = Overheard::start(&[]);
    let _listeners: Vec<_> = (0..CLUBS).map(|_| listen(&Club::on(&app.server), 0, 1)).collect();
    let clubs_read = || -> Vec<usize> {
        let polls = app.statements().into_iter().filter(|it| it.contains("valid_tokens"));
        let ids = |poll: String| {
            Some(poll.split_once("$1 = '{")?.1.split_once('}')?.0.split(',').count())
        };
        polls.filter_map(ids).skip_while(|count| *count < CLUBS).collect()
    };
    let ticks = eventually("five ticks", || Some(clubs_read()).filter(|ticks| ticks.len() >= 5));
    assert!(ticks.iter().all(|count| *count == CLUBS), "{ticks:?}");
}
