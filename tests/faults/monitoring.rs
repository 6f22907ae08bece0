//! Logs and metrics.

use serde_json::{Value, json};

use crate::harness::{ADMIN_TOKEN, Club, Database, Server, TestApp};

#[test]
fn the_log_is_json_with_request_ids_and_never_a_token() {
    let database = Database::new();
    let server = Server::start(database.command(&["serve"]).env("DUELBOOK_LOG", "trace"));
    let club = Club::on(&server);
    let (owner, scorer) = (club.token.clone().unwrap(), club.member("scorer").token.unwrap());
    club.with_token(&scorer).get("/tokens").refused(403, "forbidden");
    club.with_token("duel_mistyped").get("/players").refused(401, "unauthorized");
    club.get(&format!("/players?token={owner}")).refused(400, "malformed_request");
    server.anonymous().get(&format!("/{owner}")).refused(404, "not_found");
    let refused = club.post("/players", json!({}));

    let log = server.log();
    for token in [ADMIN_TOKEN, &owner, &scorer, "duel_mistyped"] {
        assert_eq!(log.lines().find(|line| line.contains(token)), None);
    }
    let whole_lines = log.rsplit_once('\n').unwrap().0.lines();
    let events: Vec<Value> = whole_lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let id = refused.header("x-request-id").unwrap();
    let event = events.iter().find(|event| event["request_id"] == id).unwrap();
    assert_eq!(
        json!([event["method"], event["route"], event["status"], event["code"]]),
        json!(["POST", "/v1/clubs/{club}/players", 422, "invalid_field"])
    );
}

#[test]
fn a_failures_cause_goes_to_the_log_and_not_to_the_client() {
    let app = TestApp::start();
    let club = app.club();
    app.database.sql().batch_execute("ALTER TABLE players RENAME TO mislaid").unwrap();
    let response = club.get("/players");
    response.refused(500, "internal");
    assert!(!response.text().contains("relation"));
    let log = app.server.log();
    let line = log.lines().find(|line| line.contains(response.header("x-request-id").unwrap()));
    assert!(line.unwrap().contains(r#"relation \"players\" does not exist"#), "{log}");
}

#[test]
fn metrics_count_requests_by_route_for_the_admin_alone() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann", "Ben", "Cleo"]);
    app.server.anonymous().get("/metrics").refused(401, "unauthorized");
    club.under("").get("/metrics").refused(403, "forbidden");
    app.server.anonymous().get("/made-up").refused(404, "not_found");

    let metrics = app.server.admin().get("/metrics").text();
    for (labels, count) in [
        (r#"method="POST",route="/v1/clubs/{club}/players",status="201""#, 3),
        (r#"method="GET",route="/metrics",status="403""#, 1),
        (r#"method="GET",route="none",status="404""#, 1),
    ] {
        let line = format!("duelbook_request_duration_seconds_count{{{labels}}} {count}\n");
        assert!(metrics.contains(&line), "no {line} in {metrics}");
    }
    assert!(!metrics.contains(&club.slug) && !metrics.contains("made-up"));
}
