//! A player's public name is all that a visitor gets of their name.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};

use regex::Regex;

use crate::fixtures::*;
use crate::harness::{Receiver, read_routes};

/// In the alphabet, the real name comes after every other and the public one before.
const REAL: &str = "Zuzanna Wróbel";
const PUBLIC: &str = "Acorn";

fn hide(club: &Club, name: &str, public_name: &str) -> String {
    let path = player(club, name);
    club.patch(&path, json!({"public_name": public_name})).ok();
    path
}

fn names(client: &Client, list: &str) -> Value {
    each(&json!(client.list(list)), "/name")
}

/// A public club in which the child has a result, a running game with a warning, a penalty, a won
/// tournament, a running one with byes, and the top of a closed season.
fn club_with_a_child() -> Club {
    let club = Club::new().made_public().with_players(&["Ben", "Cleo"]);
    let child = club.post("/players", json!({"name": REAL, "public_name": PUBLIC})).created();
    let spring = path_of_season(&season(&club, json!({"name": "Spring"})));
    beats(&club, DAY, REAL, "Ben");
    club.record(DAY, &[REAL, "Cleo"], magistrar(&[[3, 0]; 5]));
    let penalty = json!({"player": REAL, "points": -1, "reason": "Late"});
    club.post(&format!("{spring}/adjustments"), penalty).created();
    for (format, entrants) in [("knockout", &[REAL, "Ben"][..]), ("swiss", &[REAL, "Ben", "Cleo"])]
    {
        let new = json!({"name": format, "format": format, "game": "other", "title": "Azul", "entrants": entrants});
        let cup = format!("/tournaments/{}", id(&club.post("/tournaments", new).created()));
        let round = club.post(&format!("{cup}/rounds"), json!({"publish": true})).created();
        if format == "knockout" {
            let game = json!({"played_on": DAY, "players": entrants, "play": Club::azul(&[1, 2]),
                "table": id(&round["tables"][0])});
            club.post("/matches", game).created();
        } else {
            let penalty = json!({"player": REAL, "points": -1, "reason": "Late"});
            club.post(&format!("{cup}/adjustments"), penalty).created();
        }
    }
    club.post("/kept-seatings", json!({"players": [REAL, "Cleo"]})).created();
    act(&club, &format!("{spring}/close")).ok();
    club.patch(&format!("/players/{}", id(&child)), json!({"archived": true})).ok();
    let today = chrono::Utc::now().date_naive().to_string();
    club.record(&today, &[REAL, "Ben"], magistrar(&[[1, 0]]));
    club
}

/// The address of each page that the server renders, with every id that the club has for it.
fn rendered_pages(club: &Club) -> Vec<String> {
    let route = Regex::new(r#""/clubs/\{club\}([^"]*)""#).unwrap();
    let routes = route.captures_iter(include_str!("../../../api/web/src/lib.rs"));
    let below = routes.flat_map(|found| match found[1].split_once("/{id}") {
        Some((list, rest)) => {
            club.list(list).iter().map(|it| format!("{list}/{}{rest}", id(it))).collect()
        }
        None => vec![found[1].to_owned()],
    });
    below.filter(|it| !it.contains('{')).map(|it| format!("/clubs/{}{it}", club.slug)).collect()
}

/// Those pages, and all that their links lead to, with each kind of query.
fn read_pages(client: &Client, club: &Club) -> String {
    let link = Regex::new(r##"href="((?:/clubs/|\?)[^"#]*)"##).unwrap();
    let mut unread = rendered_pages(club);
    assert!(unread.iter().any(|address| address.ends_with("/slips")));
    let (mut seen, mut all) = (BTreeSet::new(), String::new());
    while let Some(address) = unread.pop() {
        let (page, here) =
            (client.under("").get(&address).text(), address.split('?').next().unwrap());
        for found in link.captures_iter(&page) {
            let next =
                format!("{}{}", if found[1].starts_with('?') { here } else { "" }, &found[1]);
            // One filter at a time, and each of them once on a page, is enough.
            if !next.contains('&') && seen.insert(next.split('=').next().unwrap().to_owned()) {
                unread.push(next);
            }
        }
        all += &page;
    }
    all
}

fn read_sheets(client: &Client, club: &Club) -> String {
    let cups = club.list("/tournaments").into_iter();
    let cups = cups.map(|cup| format!("/tournaments/{}/standings", id(&cup)));
    let csv =
        |path: String| client.request("GET", &path).header("Accept", "text/csv").send().text();
    cups.chain(["/standings".into()]).map(csv).collect()
}

#[test]
fn no_route_page_or_sheet_gives_a_visitor_a_hidden_name() {
    let club = club_with_a_child();
    let reader = club.member("reader");
    let stranger = club.with_token(Club::new().token.as_ref().unwrap());
    let leak = Regex::new(".{0,200}(zuzanna|wróbel)").unwrap();
    for read in [read_routes, read_pages, read_sheets] {
        // The reader goes first, and warms the caches.
        assert!(read(&reader, &club).contains(REAL));
        for visitor in [&club.without_token(), &stranger] {
            let seen = read(visitor, &club).to_lowercase();
            assert!(seen.contains("acorn"));
            assert_eq!(leak.find(&seen).map(|found| found.as_str()), None);
        }
    }
    // Nor does a reader get the public name where the real one belongs.
    let all = read_routes(&reader, &club).replace(&format!(r#""public_name":"{PUBLIC}""#), "");
    assert!(!all.contains(PUBLIC), "{all}");
}

#[test]
fn a_visitor_can_tell_nothing_from_tags_order_or_cursors() {
    let club = Club::new().made_public().with_players(&["Ben", REAL, "Cleo"]);
    let spring = season(&club, json!({}));
    club.record_ranks(DAY, &[("Ben", 1), (REAL, 1), ("Cleo", 1)]);
    act(&club, &format!("{}/close", path_of_season(&spring))).ok();
    let (child, visitor) = (hide(&club, REAL, PUBLIC), club.without_token());
    for query in ["", &spring] {
        assert_eq!(each(&rows(&visitor, query), "/player/name"), json!([PUBLIC, "Ben", "Cleo"]));
        assert_eq!(each(&rows(&club, query), "/player/name"), json!(["Ben", "Cleo", REAL]));
    }
    assert_eq!(names(&visitor, "/players"), json!([PUBLIC, "Ben", "Cleo"]));
    assert_eq!(visitor.get(&child).ok().get("public_name"), None);

    // Whatever the real name is, a visitor gets the same bytes and the same tags.
    let paths =
        ["/players?limit=1", "/standings", &format!("/standings?{spring}"), "/honours", "/matches"];
    let seen = || {
        paths
            .map(|path| visitor.get(path))
            .map(|it| (it.text(), it.header("etag").map(String::from)))
    };
    let before = seen();
    club.patch(&child, json!({"name": "Bianka"})).ok();
    assert_eq!(seen(), before);
    let tag = club.get("/standings").header("etag").unwrap().to_owned();
    visitor.request("GET", "/standings").header("If-None-Match", &tag).send().ok();

    assert_eq!(club.patch(&child, json!({"public_name": null})).ok().get("public_name"), None);
    assert_eq!(names(&visitor, "/players"), json!(["Ben", "Bianka", "Cleo"]));
}

#[test]
fn a_visitor_finds_a_player_only_by_the_public_name() {
    let club = Club::new().made_public().with_players(&["Ben", "Ann D'Arcy"]);
    hide(&club, "Ann D'Arcy", "Little Owl");
    let ask = |client: &Client, name| client.post("/forecast", json!({"sides": [[name], ["Ben"]]}));
    let visitor = club.without_token();
    for guess in ["Ann D'Arcy", "ann d’arcy", "Ann Darcy"] {
        let refusal = ask(&visitor, guess).refused(422, "unknown_player");
        assert!(!refusal["nearest"].to_string().contains("Arcy"), "{refusal}");
    }
    for name in ["little owl", "Little  Owl"] {
        assert_eq!(ask(&visitor, name).ok()["sides"][0]["players"][0]["name"], "Little Owl");
    }
    assert_eq!(ask(&club, "Ann D'Arcy").ok()["sides"][0]["players"][0]["name"], "Ann D'Arcy");
}

#[test]
fn several_may_share_a_public_name() {
    let club = Club::new().made_public().with_players(&["Zoe", "Ann", "Max"]);
    let children = ["Zoe", "Ann", "Max"].map(|name| hide(&club, name, "Junior"));
    let (visitor, mut after) = (club.without_token(), String::new());
    for child in children {
        let page = visitor.get(&format!("/players?limit=1{after}")).ok();
        assert_eq!(format!("/players/{}", id(&page["items"][0])), child);
        after = format!("&after={}", page["next"].as_str().unwrap_or_default());
    }
    let refusal = visitor.post("/forecast", json!({"sides": [["Junior"], [null]]}));
    assert!(refusal.refused(422, "unknown_player")["detail"].to_string().contains("Several"));
}

#[test]
fn no_live_event_has_a_hidden_name() {
    let club = Club::new().made_public().with_players(&["Ben"]);
    let events = club.without_token().request("GET", "/events").open().unwrap();
    let child = club.post("/players", json!({"name": REAL, "public_name": PUBLIC})).created();
    beats(&club, DAY, REAL, "Ben");
    let last = club.add_player("Cleo");
    let lines = BufReader::new(events.into_body().into_reader()).lines().map(Result::unwrap);
    let heard: String = lines.take_while(|line| !line.contains(&last)).collect();
    assert!(heard.contains(id(&child)) && !heard.contains("Zuzanna"), "{heard}");
}

#[test]
fn chats_and_webhooks_get_the_public_name() {
    let club = Club::new().with_players(&[REAL, "Ben"]);
    hide(&club, REAL, PUBLIC);
    let receivers = ["standard", "discord", "slack"].map(|format| {
        let receiver = Receiver::new();
        club.post("/webhooks", json!({"url": receiver.url(), "format": format})).created();
        receiver
    });
    let spring = path_of_season(&season(&club, json!({})));
    beats(&club, DAY, REAL, "Ben");
    act(&club, &format!("{spring}/close")).ok();
    let new = json!({"name": "Cup", "format": "knockout", "game": "magistrar", "entrants": [REAL, "Ben"]});
    let cup = club.post("/tournaments", new).created();
    club.post(&format!("/tournaments/{}/rounds", id(&cup)), json!({"publish": true})).created();
    for post in receivers.iter().flat_map(|receiver| receiver.wait_for(3)) {
        let body = post.json().to_string();
        assert!(body.contains(PUBLIC) && !body.contains("Zuzanna"), "{body}");
    }
}

#[test]
fn a_name_stays_hidden_through_a_merge_a_move_and_its_undoing() {
    let old = Club::new().with_players(&["Zuzia", REAL, "Ben"]);
    beats(&old, DAY, "Zuzia", "Ben");
    let new = Club::new().made_public();
    let move_in = || new.request("POST", "/imports").body(old.get("/export").bytes).send().ok();
    move_in();

    let twin = hide(&old, "Zuzia", PUBLIC);
    let into = old.get(&player(&old, REAL)).ok()["id"].take();
    let merged = old.post(&format!("{twin}/merge"), json!({"into": into})).ok();
    assert_eq!((&merged["name"], &merged["public_name"]), (&json!(REAL), &json!(PUBLIC)));
    let for_good = move_in();
    assert_eq!(names(&new.without_token(), "/players"), json!([PUBLIC, "Ben"]));
    act(&new, &format!("/imports/{}/undo", id(&for_good))).ok();
    assert_eq!(names(&new, "/players"), json!(["Ben", REAL, "Zuzia"]));
    assert_eq!(names(&new.without_token(), "/players"), json!([PUBLIC, PUBLIC, "Ben"]));
}

#[test]
fn a_bad_public_name_is_refused_and_nothing_is_stored() {
    let club = Club::new().with_players(&["Ann"]);
    let ann = player(&club, "Ann");
    for bad in [" ", "A\nB", "0193a1b2-0000-7000-8000-000000000000"] {
        let body = json!({"name": "Anna", "public_name": bad});
        for refusal in [club.post("/players", body.clone()), club.patch(&ann, body)] {
            assert_eq!(refusal.expect(422)["pointer"], "/public_name");
        }
    }
    assert_eq!(names(&club, "/players"), json!(["Ann"]));
    act(&club, &format!("{ann}/anonymise")).ok();
    assert_eq!(
        club.patch(&ann, json!({"public_name": "A."})).expect(422)["pointer"],
        "/public_name"
    );
}
