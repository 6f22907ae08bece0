//! `kill -9`, of the server and of PostgreSQL.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::harness::{Club, eventually};
use crate::home::Home;
use crate::load::{Load, result};

fn new_backend(home: &Home) -> (postgres::Client, Pid) {
    let mut sql = home.database().sql();
    let pid = sql.query_one("SELECT pg_backend_pid()", &[]).unwrap().get(0);
    (sql, Pid::from_raw(pid))
}

#[test]
fn a_killed_server_loses_no_write_and_starts_again() {
    let home = Home::new();
    let mut server = home.serve();
    let load = Load::on(&server);
    for with_postgres in [false, true, false] {
        load.goes_on();
        let orphan = home.postmaster().unwrap();
        server.stop(Signal::SIGKILL);
        if with_postgres {
            kill(orphan, Signal::SIGKILL).unwrap();
        }
        server = home.serve();
        assert_ne!(home.postmaster(), Some(orphan));
        load.turn_to(&server);
    }
    load.goes_on();
    load.assert_all_kept(&home.database());
}

#[test]
fn a_killed_postgres_loses_no_write_and_comes_back() {
    let home = Home::new();
    let server = home.serve();
    let load = Load::on(&server);
    for whole in [true, false, true] {
        load.goes_on();
        let (mut sql, backend) = new_backend(&home);
        kill(if whole { home.postmaster().unwrap() } else { backend }, Signal::SIGKILL).unwrap();
        eventually("the connection breaks", || sql.batch_execute("SELECT").err());
    }
    load.goes_on();
    load.assert_all_kept(&home.database());
}

#[test]
fn while_postgres_is_down_requests_get_503_with_retry_after() {
    let home = Home::new();
    let server = home.serve();
    let club = Club::on(&server).with_players(&["Ann", "Ben"]);

    // A broken setting keeps it down for as long as the test needs.
    let settings = home.file("postgresql.auto.conf");
    fs::write(&settings, "work_mem = 'plenty'\n").unwrap();
    kill(home.postmaster().unwrap(), Signal::SIGKILL).unwrap();
    eventually("a restart fails", || server.log().contains("did not start").then_some(()));

    let visitor = server.anonymous();
    for response in [visitor.get("/health"), club.get("/players"), club.post("/matches", result())]
    {
        response.refused(503, "unavailable");
        assert!(response.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
    }
    assert_eq!(
        visitor.post("/v1/score", json!({"game": "dark_arts"})).ok()["status"],
        "in_progress"
    );

    fs::write(&settings, "").unwrap();
    eventually("service returns", || (visitor.get("/health").status == 200).then_some(()));
    club.post("/matches", result()).created();
    assert_eq!(club.list("/matches").len(), 1);
}

#[test]
fn a_backend_that_outlives_its_postmaster_does_not_keep_postgres_down() {
    let home = Home::new();
    let server = home.serve();
    let (_connection, backend) = new_backend(&home);
    let killed = home.postmaster().unwrap();
    let can_be_found = fs::read_link(format!("/proc/{backend}/cwd")).is_ok();
    kill(backend, Signal::SIGSTOP).unwrap();
    kill(killed, Signal::SIGKILL).unwrap();
    if !can_be_found {
        // The supervisor then has to wait for it.
        eventually("it is missed", || server.log().contains("has stopped").then_some(()));
        kill(backend, Signal::SIGCONT).unwrap();
    }
    eventually("PostgreSQL is back", || server.log().contains("is back").then_some(()));
    assert_ne!(home.postmaster(), Some(killed));
    server.anonymous().get("/health").ok();
}
