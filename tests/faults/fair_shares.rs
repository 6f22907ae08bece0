//! One club does its worst, and another is served meanwhile. These tests show that by what is
//! answered while something else still waits; `scripts/bench` has the times.

use std::fmt::Write;

use serde_json::json;

use crate::harness::{Club, Database, TestApp, eventually};
use crate::listeners::serve_under;
use crate::load::{duel, idle_turn, result};
use crate::wire::Wire;

/// Several times, so that every worker is asked.
#[track_caller]
fn assert_served(app: &TestApp, club: &Club) {
    let moves = duel(club) + "/moves";
    for index in 0..4 {
        app.server.anonymous().get("/health").ok();
        club.post(&moves, json!({"game": "dark_arts", "moves": [idle_turn(index)]})).ok();
        club.post("/matches", result()).created();
        club.get("/standings").ok();
    }
}

fn two_clubs(app: &TestApp) -> [Club; 2] {
    [0, 1].map(|_| app.club().with_players(&["Ann", "Ben"]))
}

/// Waits until this many requests are under way, beside the one that asks.
fn await_requests(app: &TestApp, count: usize) {
    let line = format!("duelbook_requests_in_flight {}\n", count + 1);
    eventually(&line, || app.server.admin().get("/metrics").text().contains(&line).then_some(()));
}

fn await_no_waiters(app: &TestApp) {
    await_requests(app, 0);
    eventually("nobody waits", || (app.database.waiting_for_locks() == 0).then_some(()));
}

fn id_of(club: &Club) -> String {
    format!("(SELECT id FROM clubs WHERE slug = '{}')", club.slug)
}

/// A club in which each of this many players has played once.
fn club_of(app: &TestApp, players: usize) -> Club {
    let mut sheet = String::from("match,date,game,player,score\n");
    for player in 0..players {
        let (game, score) = (player / 2, player % 2);
        writeln!(sheet, "{game},2020-01-01,Azul,Player {player},{score}").unwrap();
    }
    let club = app.club().made_public();
    assert_eq!(club.request("POST", "/imports").body(sheet).send().ok()["created"], players / 2);
    club
}

#[test]
fn renames_that_wait_for_an_import_take_one_connection_and_go_with_their_clients() {
    let app = TestApp::start();
    let ([busy, other], mut sql) = (two_clubs(&app), app.database.sql());
    let ann = format!("/players/{}", busy.list("/players")[0]["id"].as_str().unwrap());
    let running = duel(&busy) + "/moves";
    let mut import = sql.transaction().unwrap();
    let lock = format!("SELECT pg_advisory_xact_lock(hashtextextended({}::text, 0))", id_of(&busy));
    import.batch_execute(&lock).unwrap();

    let rename = |_| Wire::ask(&busy, "PATCH", &ann, "", r#"{"name": "Anna"}"#);
    let renames: Vec<Wire> = (0..40).map(rename).collect();
    await_requests(&app, 40);
    assert_served(&app, &other);
    for index in 0..4 {
        busy.post(&running, json!({"game": "dark_arts", "moves": [idle_turn(index)]})).ok();
        busy.get("/standings").ok();
    }
    assert_eq!(app.database.waiting_for_locks(), 1);

    drop(renames);
    await_no_waiters(&app);
    import.rollback().unwrap();
    busy.patch(&ann, json!({"archived": true})).ok();
    assert_eq!(busy.get(&ann).ok()["name"], "Ann");
}

#[test]
fn matches_that_wait_for_a_merge_leave_connections_for_others_and_are_then_stored() {
    let app = TestApp::start();
    let ([busy, other], mut sql) = (two_clubs(&app), app.database.sql());
    let mut merge = sql.transaction().unwrap();
    merge
        .batch_execute(&format!("SELECT FROM players WHERE club_id = {} FOR UPDATE", id_of(&busy)))
        .unwrap();

    let enter = |_| Wire::ask(&busy, "POST", "/matches", "", &result().to_string());
    let mut waiting: Vec<Wire> = (0..40).map(enter).collect();
    await_requests(&app, 40);
    assert_served(&app, &other);
    assert!(!waiting.iter().any(Wire::has_answer));
    merge.rollback().unwrap();
    assert!(waiting.iter_mut().all(|wire| wire.status() == 201));
}

#[test]
fn a_read_whose_client_has_hung_up_is_cancelled() {
    let app = TestApp::start();
    let ([busy, other], mut sql) = (two_clubs(&app), app.database.sql());
    let mut holder = sql.transaction().unwrap();
    holder.batch_execute("LOCK rulesets").unwrap();
    // More than there are connections, were each left to wait.
    for _ in 0..6 {
        let reads: Vec<Wire> = (0..4).map(|_| Wire::get(&busy, "/rulesets")).collect();
        eventually("one waits", || (app.database.waiting_for_locks() > 0).then_some(()));
        drop(reads);
        await_no_waiters(&app);
        other.get("/players").ok();
    }
}

#[test]
fn a_small_clubs_table_goes_ahead_of_a_large_clubs_sixty() {
    let app = TestApp::start();
    let (large, [small, _]) = (club_of(&app, 2_000).without_token(), two_clubs(&app));
    let mut sql = app.database.sql();
    let mut starting_line = sql.transaction().unwrap();
    starting_line.batch_execute("LOCK results").unwrap();
    let table = |year| Wire::get(&large, &format!("/standings?to={year}-01-01"));
    let sixty: Vec<Wire> = (2030..2090).map(table).collect();
    await_requests(&app, 60);
    let mut own = Wire::get(&small, "/standings");
    eventually("both clubs are at work", || (app.database.waiting_for_locks() == 2).then_some(()));
    starting_line.rollback().unwrap();
    assert_eq!(own.status(), 200);
    assert!(!sixty.iter().all(Wire::has_answer));
}

#[test]
fn a_large_table_is_worked_out_once_after_each_write() {
    let app = TestApp::start();
    let (club, mut sql) = (club_of(&app, 5_000), app.database.sql());
    for _ in 0..6 {
        club.record_ranks("2026-03-14", &[("Player 0", 1), ("Player 1", 2)]);
        let first = club.get("/standings").bytes;
        assert!(first.len() > 1_000_000);
        // A second recomputation would wait for this until it failed.
        let mut holder = sql.transaction().unwrap();
        holder.batch_execute("LOCK results").unwrap();
        for _ in 0..2 {
            assert_eq!(Wire::get(&club, "/standings").status(), 200);
        }
    }
}

#[test]
fn exports_that_nobody_reads_hold_up_no_other_club() {
    let app = TestApp::start();
    let (large, [other, _]) = (club_of(&app, 7_000), two_clubs(&app));
    // Far more than the sockets hold.
    app.database.sql().batch_execute("UPDATE matches SET notes = repeat('x', 10000)").unwrap();
    let mut unread = Wire::get(&large, "/export");
    assert_eq!(unread.status(), 200);
    let next: Vec<Wire> = (0..5).map(|_| Wire::get(&large, "/export")).collect();
    await_requests(&app, 5);

    assert_eq!(other.get("/export").ok()["players"][0]["name"], "Ann");
    assert_served(&app, &other);
    assert!(!next.iter().any(Wire::has_answer));
    drop(next);
    assert!(unread.answer().ends_with("\r\n0\r\n\r\n"), "it was not broken off to make room");
}

#[test]
fn one_clubs_uploads_leave_room_for_anothers() {
    const MOST: usize = 64 << 20;
    let app = TestApp::start();
    let ([busy, other], almost_all) = (two_clubs(&app), vec![b' '; MOST - 1]);
    let upload = |_| {
        let mut wire = Wire::post(&busy, "/imports", &format!("Content-Length: {MOST}"));
        // The server hangs up on those that it has no room for.
        let _ = wire.send(&almost_all);
        wire
    };
    let _uploads: Vec<Wire> = (0..4).map(upload).collect();
    await_requests(&app, 2);
    let file = format!(
        "date,game,player1,score1,player2,score2\n2026-03-14,Azul,Ann,2,Ben,1\n{}",
        "\n".repeat(1 << 20)
    );
    other.request("POST", "/imports").body(file).send().ok();
}

#[test]
fn a_small_workbook_with_a_cell_of_250_mb_is_refused_by_a_server_that_has_less_memory() {
    let database = Database::new();
    let server = serve_under(&database, "-d 240000");
    let workbook = include_bytes!("../data/one-huge-cell.xlsx");
    let refusal = Club::on(&server).request("POST", "/imports").body(&workbook[..]).send();
    let detail = refusal.refused(422, "invalid_import")["detail"].to_string();
    assert!(detail.contains("1048576 bytes in one cell"), "{detail}");
    server.anonymous().get("/health").ok();
}
