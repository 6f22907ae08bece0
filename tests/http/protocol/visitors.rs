//! What members type freely reaches no visitor of a public club, by any route or page.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};

use regex::Regex;
use serde_json::{Value, json};

use crate::harness::{Club, read_pages, read_routes};

const SECRET: &str = "hushhush";

fn id(made: &Value) -> &str {
    made["id"].as_str().unwrap()
}

/// Fills each kind of free text with the secret, and a word for its kind.
fn confide(club: &Club) {
    let secret = |kind: &str| format!("{SECRET}-{kind}");
    club.post("/tokens", json!({"name": secret("token"), "role": "reader"})).created();
    let rules =
        json!({"game": "magistrar", "name": secret("ruleset"), "default": true, "rules": {}});
    club.post("/rulesets", rules).created();
    let season = json!({"name": "Spring", "from": "2026-01-01", "to": "2026-12-31"});
    let season = format!("/seasons/{}", id(&club.post("/seasons", season).created()));
    let penalty = json!({"player": "Ann", "points": -1, "reason": secret("reason")});
    club.post(&format!("{season}/adjustments"), penalty).created();

    let adjust = json!({"type": "adjust", "seat": 0, "honoris": 1, "note": secret("move")});
    let duel =
        json!({"game": "magistrar", "setup": {"variants": ["mage_cards"]}, "moves": [adjust]});
    let duel = Club::path_of(&club.record("2026-03-14", &["Ann", "Ben"], duel));
    club.patch(&duel, json!({"notes": secret("earlier")})).ok();
    club.patch(&duel, json!({"notes": secret("notes"), "location": secret("location")})).ok();
    let file =
        format!("date,game,notes,winner,loser\n2026-03-15,Azul,{},Ben,Ann\n", secret("imported"));
    club.request("POST", "/imports?columns=notes:notes").body(file).send().ok();

    let cup = json!({"name": "Cup", "format": "swiss", "game": "other", "title": "Azul",
        "entrants": ["Ann", "Ben"]});
    let cup = format!("/tournaments/{}", id(&club.post("/tournaments", cup).created()));
    let round = club.post(&format!("{cup}/rounds"), json!({"publish": true})).created();
    let game = json!({"played_on": "2026-03-16", "players": ["Ann", "Ben"], "notes": secret("final"),
        "table": id(&round["tables"][0]), "play": Club::azul(&[1, 2])});
    club.post("/matches", game).created();
    let penalty = json!({"player": "Ben", "points": -1, "reason": secret("reason")});
    club.post(&format!("{cup}/adjustments"), penalty).created();
    club.post("/kept-seatings", json!({"players": ["Ann", "Ben"]})).created();
    club.request("POST", &format!("{season}/close")).send().ok();
}

fn secrets_in(text: &str) -> Vec<String> {
    let secret = Regex::new(&format!("{SECRET}-?([a-z]*)")).unwrap();
    let kinds = secret.captures_iter(text).map(|found| found[1].to_owned());
    Vec::from_iter(BTreeSet::from_iter(kinds))
}

#[test]
fn no_route_page_or_event_shows_a_visitor_free_text() {
    let club = Club::new().made_public().with_players(&["Ann", "Ben"]);
    let events = club.without_token().request("GET", "/events").open().unwrap();
    confide(&club);
    let last = club.add_player("Cleo");

    let reader = club.member("reader");
    let shown = ["final", "imported", "location", "move", "notes", "reason"];
    assert_eq!(secrets_in(&read_routes(&reader, &club)), shown);
    assert!(secrets_in(&read_pages(&reader, &club)).contains(&"notes".into()));
    for visitor in [club.without_token(), club.with_token(Club::new().token.as_ref().unwrap())] {
        let routes = read_routes(&visitor, &club);
        assert!(routes.contains(r#""type":"adjust""#), "the move itself is shown");
        assert_eq!(secrets_in(&routes), [""; 0]);
        assert_eq!(secrets_in(&read_pages(&visitor, &club)), [""; 0]);
        // Nor can it be guessed by searching.
        visitor.get(&format!("/matches?text={SECRET}")).refused(401, "unauthorized");
    }
    let lines = BufReader::new(events.into_body().into_reader()).lines().map(Result::unwrap);
    let heard: String = lines.take_while(|line| !line.contains(&last)).collect();
    assert!(heard.contains("tournament") && !heard.contains(SECRET), "{heard}");
}
