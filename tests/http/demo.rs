//! `duelbook serve --demo`.

use std::collections::BTreeSet;

use duelbook_domain::games;
use serde_json::{Value, json};

use crate::harness::{Client, Database, Server, TestApp};

fn visitor(server: &Server) -> Client {
    server.anonymous().under("/v1/clubs/demo")
}

#[test]
fn anyone_can_read_a_season_of_every_game() {
    let app = TestApp::start_with(&["--demo"]);
    let club = visitor(&app.server);
    let season = &club.list("/seasons")[0]["id"];
    let in_season = format!("season={}", season.as_str().unwrap());
    assert_eq!(club.list(&format!("/matches?{in_season}")).len(), club.list("/matches").len());
    assert_eq!(club.list("/matches?status=in_progress").len(), 2);

    for game in games::all() {
        let id = game.profile().id;
        let finished = club.list(&format!("/matches?game={id}&status=finished"));
        assert_eq!(finished.len(), if game.has_rules() { 12 } else { 18 }, "{id}");
        // Whether it has moves, and whether it has lines: a log has both, and placings neither.
        let account = |found: &Value| {
            (found["move_count"] != 0, found["outcome"]["sides"][0]["lines"] != json!([]))
        };
        let accounts: BTreeSet<_> = finished.iter().map(account).collect();
        assert_eq!(accounts.len(), 3, "{id}");
    }
    let standings = club.get(&format!("/standings?{in_season}")).ok();
    assert_eq!(standings["rows"].as_array().unwrap().len(), club.list("/players").len());
    club.post("/players", json!({"name": "Ann"})).refused(401, "unauthorized");
}

#[test]
fn the_club_is_added_once_by_two_servers_that_start_together_and_a_third_later() {
    let database = Database::new();
    let serve = || database.serve(&["--demo"]);
    let [first, second] = std::thread::scope(|scope| {
        [scope.spawn(serve), scope.spawn(serve)].map(|start| start.join().unwrap())
    });
    let matches = visitor(&first).list("/matches");
    assert_eq!(matches.len(), 12 * games::all().count() + 6 + 2);
    assert_eq!(visitor(&second).list("/matches"), matches);
    assert_eq!(visitor(&serve()).list("/matches"), matches);
}

#[test]
fn a_start_that_fails_half_way_leaves_no_club() {
    let app = TestApp::start();
    let mut sql = app.database.sql();
    sql.batch_execute("ALTER TABLE matches ADD CONSTRAINT no_room CHECK (false)").unwrap();
    let failed = app.database.command(&["serve", "--demo"]).output().unwrap();
    assert!(!failed.status.success());
    assert!(String::from_utf8_lossy(&failed.stderr).contains("cannot add the demo club"));
    app.server.admin().get("/v1/clubs/demo").refused(404, "not_found");

    sql.batch_execute("ALTER TABLE matches DROP CONSTRAINT no_room").unwrap();
    assert!(!visitor(&app.database.serve(&["--demo"])).list("/matches").is_empty());
}

#[test]
fn a_club_that_has_the_slug_is_left_alone() {
    let app = TestApp::start();
    app.server.admin().post("/v1/clubs", json!({"slug": "demo", "name": "Ours"})).created();
    let club = app.database.serve(&["--demo"]);
    assert_eq!(club.admin().list("/v1/clubs/demo/players"), [Value::Null; 0]);
    visitor(&club).get("/matches").refused(401, "unauthorized");
}
