use serde_json::json;

use crate::harness::{Client, Club, Response, TestApp, eventually};
use crate::load::{duel, idle_turn};
use crate::statements::Overheard;

/// A limit of one a second allows four at once.
const LIMITED: [&str; 2] = ["--rate-limit", "1"];

/// Sends requests until one is refused for its rate, and gives how many were not.
fn exhaust(request: impl Fn(usize) -> Response) -> usize {
    let refused = (0..200).map(|sent| (sent, request(sent))).find(|(_, it)| it.status == 429);
    let (allowed, refusal) = refused.expect("the limit is reached");
    refusal.refused(429, "rate_limited");
    assert_eq!(refusal.header("retry-after"), Some("1"));
    allowed
}

fn forwarded_for(client: &Client, addresses: &str) -> Response {
    client.request("GET", "/health").header("X-Forwarded-For", addresses).send()
}

#[test]
fn each_token_has_its_own_allowance_which_comes_back() {
    let app = TestApp::start_with(&LIMITED);
    let (busy, quiet) = (app.club(), app.club());
    assert!(exhaust(|_| busy.get("/players")) >= 4);
    quiet.get("/players").ok();
    app.server.anonymous().get("/health").ok();
    eventually("the allowance is back", || (busy.get("/players").status == 200).then_some(()));
}

#[test]
fn neither_made_up_tokens_nor_forged_addresses_earn_an_allowance() {
    let app = TestApp::start_with(&LIMITED);
    let stranger = |sent| app.server.anonymous().with_token(&format!("duel_guess{sent}"));
    assert!(exhaust(|sent| forwarded_for(&stranger(sent), &format!("192.0.2.{sent}"))) >= 4);
}

#[test]
fn behind_a_trusted_proxy_each_client_has_its_own_allowance() {
    let app =
        TestApp::start_with(&["--rate-limit", "1", "--trusted-proxies", "127.0.0.1, 10.0.0.0/8"]);
    let proxy = app.server.anonymous();
    for client in 0..40 {
        forwarded_for(&proxy, &format!("192.0.2.{client}, 10.1.2.3")).ok();
    }
    // What a client claims stands before what the proxy saw.
    assert!(exhaust(|sent| forwarded_for(&proxy, &format!("203.0.113.{sent}, 198.51.100.7"))) >= 4);
    assert!(exhaust(|sent| forwarded_for(&proxy, &format!("2001:db8::{sent}"))) >= 4);
}

#[test]
fn neither_watching_nor_reading_uses_up_scoring() {
    let app = TestApp::start_with(&LIMITED);
    let club = app.club().with_players(&["Ann", "Ben"]);
    let (moves, qr_code) = (duel(&club) + "/moves", club.member("scorer"));
    let (wall, address) = (qr_code.under(""), format!("/clubs/{}", club.slug));
    let refreshes = (0..2_000).position(|_| wall.get(&address).status == 429).unwrap();
    assert!(refreshes >= 32, "eight times the limit, for four seconds");
    assert!(exhaust(|_| qr_code.get("/players")) >= 4);
    for index in 0..4 {
        qr_code.post(&moves, json!({"game": "dark_arts", "moves": [idle_turn(index)]})).ok();
    }
}

#[test]
fn a_request_that_is_refused_for_its_rate_costs_no_query() {
    let app = Overheard::start(&LIMITED);
    let club = Club::on(&app.server);
    for client in [(*club).clone(), club.without_token(), club.with_token("duel_made_up")] {
        let mut allowed = 0;
        let statements = app.statements_of(|| {
            allowed = (0..30).filter(|_| client.get("/players").status != 429).count();
        });
        assert!(allowed < 30);
        assert_eq!(statements.iter().filter(|it| it.contains("FROM tokens")).count(), allowed);
    }
}
