//! Clubs and their tokens.

use chrono::{TimeDelta, Utc};
use serde_json::json;

use crate::harness::{Client, Club, TestApp, eventually};

#[test]
fn a_club_is_created_read_and_changed_under_its_slug() {
    let admin = TestApp::shared().admin();
    let new = json!({"slug": "night-owls", "name": " Night Owls ", "time_zone": "Europe/Warsaw"});
    let created = admin.post("/v1/clubs", new.clone()).created();
    admin.post("/v1/clubs", new).refused(409, "name_taken");

    let owner = admin.with_token(created["owner_token"].as_str().unwrap());
    let me = owner.get("/v1/me").ok();
    assert_eq!(
        (&me["club"], &me["role"], &me["admin"]),
        (&json!("night-owls"), &json!("owner"), &json!(false))
    );

    let changed = owner.patch("/v1/clubs/night-owls", json!({"public": true})).ok();
    assert_eq!(changed, owner.get("/v1/clubs/night-owls").ok());
    assert_eq!(
        (&changed["name"], &changed["time_zone"]),
        (&json!("Night Owls"), &json!("Europe/Warsaw"))
    );
    assert_eq!((&created["public"], &changed["public"]), (&json!(false), &json!(true)));
    owner.patch("/v1/clubs/night-owls", json!({"slug": "larks"})).refused(422, "invalid_field");
}

#[test]
fn a_bad_slug_name_or_time_zone_is_pointed_at() {
    for (pointer, new) in [
        ("/slug", json!({"slug": "Night Owls", "name": "Owls"})),
        ("/slug", json!({"slug": "owls\n", "name": "Owls"})),
        ("/name", json!({"slug": "owls", "name": "  "})),
        ("/time_zone", json!({"slug": "owls", "name": "Owls", "time_zone": "Hogsmeade"})),
    ] {
        let problem =
            TestApp::shared().admin().post("/v1/clubs", new).refused(422, "invalid_field");
        assert_eq!(problem["pointer"], pointer);
    }
}

#[test]
fn a_token_is_shown_once_and_stored_as_a_hash() {
    let app = TestApp::start();
    let club = app.club();
    let secret = club.member("scorer").token.unwrap();
    assert!(!club.get("/tokens").text().contains(&secret));

    let sql = "SELECT count(*) FILTER (WHERE hash = sha256(convert_to($1, 'UTF8'))),
                      count(*) FILTER (WHERE strpos(tokens::text, $1) > 0) FROM tokens";
    let counts = app.database.sql().query_one(sql, &[&secret]).unwrap();
    assert_eq!((counts.get::<_, i64>(0), counts.get::<_, i64>(1)), (1, 0));
}

#[test]
fn a_revoked_token_stops_at_once_but_the_last_owners_stays() {
    let club = Club::new();
    club.member("scorer");
    let first = format!("/tokens/{}", club.list("/tokens?limit=1")[0]["id"].as_str().unwrap());
    club.post(
        "/tokens",
        json!({"name": "Old", "role": "owner", "expires_at": "2020-01-01T00:00:00Z"}),
    )
    .created();
    club.delete(&first).refused(409, "last_owner");

    let second = club.member("owner");
    second.delete(&first).expect(204);
    club.get("/players").refused(401, "unauthorized");
    second.delete(&first).refused(404, "not_found");
    assert_eq!(second.list("/tokens?limit=1").len(), 3);
}

#[test]
fn the_owners_are_not_locked_out_by_a_token_that_is_about_to_expire() {
    let club = Club::new();
    let first = format!("/tokens/{}", club.list("/tokens")[0]["id"].as_str().unwrap());
    let owner_for = |maker: &Client, minutes: i64| {
        let end = (Utc::now() + TimeDelta::minutes(minutes)).format("%FT%TZ").to_string();
        let new = json!({"name": "Robot", "role": "owner", "expires_at": end});
        let made = maker.post("/tokens", new).created();
        let path = format!("/tokens/{}", made["id"].as_str().unwrap());
        (club.with_token(made["token"].as_str().unwrap()), path, end)
    };
    let (_, brief, _) = owner_for(&club, 9);
    let problem = club.delete(&first).refused(409, "last_owner");
    assert!(problem["detail"].as_str().unwrap().contains("within 10 minutes"), "{problem}");
    club.get(&first).ok();

    let (robot, hourly, end) = owner_for(&club, 60);
    let revoked = robot.delete(&first);
    assert!(revoked.status == 204 && revoked.header("warning").unwrap().contains(&end));
    robot.get(&first).refused(404, "not_found");
    robot.delete(&hourly).refused(409, "last_owner");

    let (next, ..) = owner_for(&robot, 61);
    for outlasted in [hourly, brief] {
        let revoked = next.delete(&outlasted);
        assert_eq!((revoked.status, revoked.header("warning")), (204, None));
    }
}

#[test]
fn tokens_of_a_few_minutes_can_be_rotated() {
    let app = TestApp::start();
    let club = app.club();
    let soon = "UPDATE tokens SET expires_at = now() + interval '4 minutes'";
    app.database.sql().batch_execute(soon).unwrap();
    let old = format!("/tokens/{}", club.list("/tokens")[0]["id"].as_str().unwrap());
    let end = Utc::now() + TimeDelta::minutes(5);
    club.post("/tokens", json!({"name": "Next", "role": "owner", "expires_at": end})).created();
    club.delete(&old).expect(204);
}

#[test]
fn a_token_expires() {
    let club = Club::new();
    let lasting = |time: TimeDelta| {
        let new = json!({"name": "Tonight", "role": "reader", "expires_at": Utc::now() + time});
        club.with_token(club.post("/tokens", new).created()["token"].as_str().unwrap())
    };
    let (long, short) = (lasting(TimeDelta::hours(1)), lasting(TimeDelta::seconds(1)));
    eventually("the token expires", || (short.get("/players").status == 401).then_some(()));
    long.get("/players").ok();
}

#[test]
fn a_visitor_of_a_public_club_sees_no_notes_or_location() {
    let club = Club::new().made_public();
    let new = json!({
        "played_on": "2026-03-14", "players": [null], "play": Club::azul(&[1]),
        "notes": "secret cake", "location": "secret cellar",
    });
    let path = Club::path_of(&club.post("/matches", new).created());
    let stranger = club.with_token(Club::new().token.as_ref().unwrap());
    for path in [path.as_str(), "/matches"] {
        assert_eq!(club.member("reader").get(path).text().matches("secret").count(), 2);
        assert!(!club.without_token().get(path).ok().to_string().contains("secret"));
        assert!(!stranger.get(path).ok().to_string().contains("secret"));
    }
}

#[test]
fn pages_of_other_origins_may_call_the_api_where_they_are_allowed() {
    let app = TestApp::start_with(&["--cors-origins", "https://app.example"]);
    let preflight = |server: &crate::harness::Server, origin: &str| {
        let request = server.anonymous().request("OPTIONS", "/v1/clubs/owls/matches");
        let request =
            request.header("Origin", origin).header("Access-Control-Request-Method", "POST");
        let answer = request
            .header("Access-Control-Request-Headers", "authorization,idempotency-key")
            .send();
        answer.header("access-control-allow-origin").map(String::from)
    };
    assert_eq!(
        preflight(&app.server, "https://app.example").as_deref(),
        Some("https://app.example")
    );
    assert_eq!(preflight(&app.server, "https://other.example"), None);
    assert_eq!(preflight(TestApp::shared(), "https://other.example").as_deref(), Some("*"));

    let refusal = app
        .server
        .anonymous()
        .request("GET", "/v1/me")
        .header("Origin", "https://app.example")
        .send();
    refusal.refused(401, "unauthorized");
    assert_eq!(refusal.header("access-control-allow-origin"), Some("https://app.example"));
    assert!(refusal.header("access-control-expose-headers").unwrap().contains("etag"));
}
