//! An import is all or nothing, once, and holds no reader up.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use super::*;
use crate::harness::{TestApp, eventually};

#[test]
fn a_dry_run_gives_the_same_report_and_stores_nothing() {
    let club = Club::new();
    let before = (export(&club), club.get("/changes").ok());
    let rehearsed = upload(&club, "?dry_run=true", sample("bgg-plays.xml")).ok();
    assert_eq!((export(&club), club.get("/changes").ok()), before);
    assert_eq!(rehearsed["skipped"][0]["where"], "play 14");
    let mut stored = import(&club, sample("bgg-plays.xml"));
    assert!(stored["id"].take().is_string());
    assert_eq!(stored, rehearsed);
}

#[test]
fn new_players_and_results_reach_the_feed() {
    let club = Club::new();
    import(&club, sample("wide.csv"));
    let changes = club.get("/changes").ok();
    let kinds: Value =
        changes["items"].as_array().unwrap().iter().map(|c| c["kind"].clone()).collect();
    assert_eq!(kinds, json!(["player", "player", "player", "result", "result", "result"]));
}

#[test]
fn a_repeated_key_gets_the_first_report() {
    let club = Club::new();
    club.clone()
        .with_players(&["Ann", "Ben"])
        .record_ranks("2026-03-14", &[("Ann", 1), ("Ben", 2)]);
    let send = |file: String| {
        club.request("POST", "/imports").header("Idempotency-Key", "once").body(file).send()
    };
    let file = many_plays(1) + "never,Azul,1,2\n";
    let reports: Vec<Value> = thread::scope(|scope| {
        let senders: Vec<_> = (0..4).map(|_| scope.spawn(|| send(file.clone()).ok())).collect();
        senders.into_iter().map(|sender| sender.join().unwrap()).collect()
    });
    assert_eq!(counts(&reports[0]), [1, 0, 0, 1, 0]);
    assert_eq!(reports[0]["warnings"][0]["where"], "row 2");
    assert!(reports.iter().all(|report| *report == reports[0]));
    send(many_plays(2)).refused(422, "idempotency_key_reused");
}

#[test]
fn concurrent_imports_of_one_file_create_each_match_once() {
    let club = Club::new();
    let created: u64 = thread::scope(|scope| {
        let run = || counts(&import(&club, sample("bgstats.json")))[0];
        let importers: Vec<_> = (0..6).map(|_| scope.spawn(run)).collect();
        importers.into_iter().map(|importer| importer.join().unwrap()).sum()
    });
    assert_eq!((created, club.list("/players").len()), (7, 4));
}

#[test]
fn readers_are_served_meanwhile_and_a_failure_in_a_late_batch_stores_nothing() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann", "Cy"]);
    club.record_ranks("2026-03-14", &[("Ann", 1), ("Cy", 2)]);
    let mut sql = app.database.sql();
    sql.batch_execute(
        "CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NEW; END';
         CREATE TRIGGER hold BEFORE INSERT ON matches
             FOR EACH ROW WHEN (NEW.title = 'Last') EXECUTE FUNCTION hold();
         SELECT pg_advisory_lock(7)",
    )
    .unwrap();
    let file = many_plays(1_001) + "2026-03-15,Last,Ann,1,Ben,2\n";
    thread::scope(|scope| {
        let importer = scope.spawn(|| upload(&club, "", file.clone()));
        let waiting = "SELECT pid FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event = 'advisory'";
        let backend: i32 = eventually("the import is in its second batch", || {
            sql.query_opt(waiting, &[]).unwrap().map(|row| row.get(0))
        });
        assert_eq!(table(&club), "Ann 1-0-0, Cy 0-0-1");
        assert!(!importer.is_finished());
        sql.execute("SELECT pg_cancel_backend($1)", &[&backend]).unwrap();
        importer.join().unwrap().refused(503, "unavailable");
    });
    assert_eq!((club.list("/matches").len(), club.list("/players").len()), (1, 2));

    sql.batch_execute("SELECT pg_advisory_unlock(7)").unwrap();
    assert_eq!(counts(&import(&club, file)), [1_002, 0, 0, 0, 1]);
    assert_eq!(table(&club), "Ann 1002-0-1, Ben 1-0-1001, Cy 0-0-1");

    let moved = app.club();
    assert_eq!(counts(&import(&moved, club.get("/export").bytes))[0], 1_003);
    assert_eq!(table(&moved), table(&club));
}

#[test]
fn a_body_over_the_limit_is_refused_unread() {
    let club = Club::new();
    let mut stream = TcpStream::connect(club.url.trim_start_matches("http://")).unwrap();
    let (path, token, size) = (&club.prefix, club.token.as_ref().unwrap(), (64 << 20) + 1);
    let head =
        format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {size}");
    write!(stream, "POST {path}/imports HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn only_an_owner_imports_or_exports() {
    let club = Club::new().made_public();
    let scorer = club.member("scorer");
    scorer.request("POST", "/imports").body(many_plays(1)).send().refused(403, "forbidden");
    scorer.get("/export").refused(403, "forbidden");
    club.without_token().get("/export?format=csv").refused(401, "unauthorized");
}
