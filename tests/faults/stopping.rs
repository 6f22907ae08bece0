//! SIGTERM and Ctrl-C.

use std::fs;
use std::os::unix::process::CommandExt;

use nix::sys::signal::{Signal, kill, killpg};

use crate::harness::{Club, Server, TestApp, eventually};
use crate::home::Home;
use crate::wire::Wire;

/// Begins to add a player, and holds back the end of the body: `"}`.
fn request_under_way(server: &Server, club: &Club, name: &str) -> Wire {
    let start = format!(r#"{{"name": "{name}"#);
    let mut wire = Wire::post(club, "/players", &format!("Content-Length: {}", start.len() + 2));
    wire.send(start).unwrap();
    eventually("the request is under way", || {
        server.admin().get("/metrics").text().contains("in_flight 2\n").then_some(())
    });
    wire
}

fn await_stopping(server: &Server) {
    eventually("the server is stopping", || server.log().contains("stopping").then_some(()));
}

#[test]
fn sigterm_and_ctrl_c_finish_the_request_under_way_and_then_stop_postgres() {
    let home = Home::new();
    let serve = || Server::start(home.command(&["serve"]).process_group(0));
    let mut server = serve();
    let club = Club::on(&server);
    for (signal, name) in [(Signal::SIGTERM, "Ann"), (Signal::SIGINT, "Ben")] {
        let mut wire = request_under_way(&server, &club.through(&server), name);
        // A terminal signals the whole group.
        killpg(server.pid(), signal).unwrap();
        await_stopping(&server);
        wire.send(r#""}"#).unwrap();
        let answer = wire.answer();
        assert!(answer.starts_with("HTTP/1.1 201"), "{answer}");

        assert!(server.wait().success());
        assert_eq!(home.postmaster(), None);
        let log = fs::read_to_string(home.data_dir.join("postgres.log")).unwrap();
        assert!(log.ends_with("database system is shut down\n"), "{log}");
        server = serve();
    }
    assert_eq!(club.through(&server).list("/players").len(), 2);
}

#[test]
fn a_second_signal_does_not_wait() {
    let mut app = TestApp::start();
    let wire = request_under_way(&app.server, &app.club(), "Ann");
    kill(app.server.pid(), Signal::SIGINT).unwrap();
    await_stopping(&app.server);
    assert!(app.server.stop(Signal::SIGINT).success());
    assert_eq!(wire.answer(), "");
}
