//! Every route, tried by every kind of caller on a private and on a public club.
//!
//! The routes come from the spec, which is made from the route table. What each one needs is
//! in `tests/data/roles.txt`, so a new route fails until someone has decided who may use it.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use uuid::Uuid;

use super::roles::{self, Needs};
use crate::harness::{ADMIN_TOKEN, Client, Club, Receiver, spec};
use crate::tournaments::staging;

/// A body that a route accepts.
fn body_for(method: &str, template: &str, club: &Club) -> Value {
    let name = format!("a-{}", Uuid::new_v4().simple());
    let duel = json!({"game": "dark_arts"});
    let route = template.strip_prefix("/v1/clubs/{club}").unwrap_or(template);
    match (method, route) {
        _ if route.starts_with("/tournaments") || route.ends_with("seatings") => {
            staging::body(method, route, club)
        }
        ("POST", "/v1/score") => duel,
        ("POST", "/webhooks") => {
            // A club has room for only a few.
            for old in club.list("/webhooks") {
                club.delete(&format!("/webhooks/{}", old["id"].as_str().unwrap())).expect(204);
            }
            json!({"url": Receiver::new().url(), "events": ["round.published"]})
        }
        ("POST", "/forecast") => json!({"sides": [[null], [null]]}),
        ("POST", "/v1/clubs") => json!({"slug": name, "name": "Larks"}),
        ("POST", "/tokens") => json!({"name": name, "role": "reader"}),
        ("POST", "/players" | "/titles") => json!({"name": name}),
        ("POST", "/pads") => json!({"title": name, "wins": "lowest", "pad": {"by_round": true}}),
        ("POST", "/players/batch") => json!({"names": [name]}),
        ("POST", "/titles/{id}/merge") => {
            json!({"into": club.post("/titles", json!({"name": name})).created()["id"]})
        }
        ("POST", "/seasons/{id}/adjustments") => {
            json!({"player": club.add_player(&name), "points": 1, "reason": name})
        }
        ("POST", "/players/{id}/merge") => json!({"into": club.add_player(&name)}),
        ("POST", "/seasons") => json!({"name": name, "from": "2026-01-01", "to": "2026-12-31"}),
        ("POST", "/numbers") => json!({"game": "magistrar", "rules": {"gold_steps": 3}}),
        ("POST", "/rulesets") => {
            json!({"game": "stupefy", "name": name, "rules": {"latecomer_penalty": 1}})
        }
        ("POST", "/matches") => {
            let play = json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 0}]});
            json!({"played_on": "2026-03-14", "players": [null, null], "play": play})
        }
        ("POST", "/matches/{id}/moves") => {
            json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 1}]})
        }
        ("POST", "/matches/{id}/dispute") => json!({"reason": name}),
        ("POST", "/matches/{id}/undo") => json!({"version": 1}),
        (_, "/embed-link") => Value::Null,
        ("POST", "/matches/{id}/revert") => json!({"version": 2, "to_version": 1}),
        ("PUT", _) => {
            json!({"version": 1, "play": {"game": "dark_arts", "sheet": {"round_winners": [0, 0, 0]}}})
        }
        ("POST", "/imports") => {
            json!("date,game,player1,score1,player2,score2\n2026-03-14,Azul,Ann,50,Ben,61\n")
        }
        ("PATCH", "/matches/{id}") => json!({"notes": name}),
        ("PATCH", _) => json!({"name": name}),
        _ => Value::Null,
    }
}

/// Makes a new thing of the kind that the route's `{id}` names, and gives its id.
fn new_id(template: &str, club: &Club) -> String {
    let Some((collection, _)) = template.split_once("/{id}") else { return String::new() };
    let path = collection.trim_start_matches("/v1/clubs/{club}");
    let created = match body_for("POST", collection, club) {
        // Only a result can be confirmed.
        _ if template.ends_with("/confirm") => {
            let new = json!({"played_on": "2026-03-14", "players": [null, null], "play": Club::azul(&[1, 2])});
            club.post(path, new).created()
        }
        Value::String(file) => club.request("POST", path).body(file).send().ok(),
        body => club.post(path, body).created(),
    };
    if template.ends_with("/revert") {
        club.delete(&Club::path_of(&created)).ok();
    }
    created["id"].as_str().unwrap().to_owned()
}

/// Puts the id of a new adjustment of the path's season in the path, if it asks for one.
fn with_adjustment(path: String, club: &Club) -> String {
    let Some(collection) = path.strip_suffix("/{adjustment}") else { return path };
    let body = body_for("POST", "/seasons/{id}/adjustments", club);
    // Another club's season takes none, and then any id will do.
    let made = club.under("").post(collection, body).json();
    format!("{collection}/{}", made["id"].as_str().unwrap_or(&Uuid::nil().to_string()))
}

/// The status, with the code if it is a failure.
fn call(client: &Client, method: &str, template: &str, club: &Club, id: &str) -> String {
    let path =
        template.replace("{club}", &club.slug).replace("{id}", id).replace("{game}", "stupefy");
    let path = staging::prepare(with_adjustment(path, club), club);
    let request = client.under("").request(method, &path);
    let request = match body_for(method, template, club) {
        Value::Null => request,
        Value::String(file) => request.body(file),
        body => request.json(&body),
    };
    let mut response = request.open().unwrap();
    if response.status().is_success() {
        return "2xx".into();
    }
    let problem: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
    // Whoever may erase the club is asked to confirm, which is not done here: the club is needed.
    if method == "DELETE" && problem["detail"].as_str().unwrap().contains("`confirm`") {
        return "2xx".into();
    }
    format!("{} {}", response.status().as_u16(), problem["code"].as_str().unwrap())
}

/// `holds` is the most that the caller may do in this club.
fn expected(needs: Needs, holds: Needs, is_public: bool) -> &'static str {
    if holds >= needs || (needs == Needs::Visitor && is_public) {
        "2xx"
    } else if holds == Needs::Nothing {
        "401 unauthorized"
    } else if holds == Needs::AnyToken && needs != Needs::Admin {
        "404 not_found"
    } else {
        "403 forbidden"
    }
}

fn try_every_route(club: Club, is_public: bool) {
    let callers = [
        ("no token", Needs::Nothing, club.without_token()),
        ("a bad token", Needs::Nothing, club.with_token("duel_made-up")),
        ("another club's owner", Needs::AnyToken, Client::clone(&Club::new())),
        ("a reader", Needs::Reader, club.member("reader")),
        ("a member", Needs::Member, club.person("member", &club.add_player("Outsider"))),
        ("a scorer", Needs::Scorer, club.member("scorer")),
        ("the owner", Needs::Owner, Client::clone(&club)),
        ("the admin", Needs::Admin, club.with_token(ADMIN_TOKEN)),
    ];
    for (method, template, _) in spec::operations() {
        let needs = roles::needs(&method, template);
        for (who, holds, client) in &callers {
            let answer = call(client, &method, template, &club, &new_id(template, &club));
            assert_eq!(answer, expected(needs, *holds, is_public), "{method} {template} by {who}");
        }
    }
}

#[test]
fn a_private_club_lets_in_each_role_and_no_more() {
    try_every_route(Club::new(), false);
}

#[test]
fn a_public_club_also_lets_anyone_read_its_results() {
    try_every_route(Club::new().made_public(), true);
}

#[test]
fn the_list_of_roles_has_the_specs_routes_and_no_others() {
    let listed = roles::all().into_iter().filter(|(kind, ..)| !["PAGE", "SHELL"].contains(kind));
    let listed = BTreeSet::from_iter(listed.map(|(method, path, _)| format!("{method} {path}")));
    let routes = spec::operations().map(|(method, path, _)| format!("{method} {path}"));
    let routes = BTreeSet::from_iter(routes);
    let differing = Vec::from_iter(listed.symmetric_difference(&routes));
    assert!(differing.is_empty(), "mend tests/data/roles.txt: {differing:#?}");
}

/// The tests above try a member on what is others'.
#[test]
fn a_member_may_do_to_their_own_match_what_its_state_allows_and_no_more() {
    use Needs::*;
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let [ann, ben] = ["Ann", "Ben"].map(|name| club.person("member", name));
    let (scorer, reader) = (club.person("scorer", "Ann"), club.person("reader", "Ann"));
    let running = json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 0}]});
    let round = json!({"type": "declare_round", "winner": 0});
    let over = json!({"game": "dark_arts", "moves": [round, round, round]});
    // Who asks, who entered which play, whether Ben has confirmed it, and what Ann then has.
    let cases: [(_, _, _, _, _, &[Needs]); 8] = [
        ("her running game", &ann, &ann, &running, false, &[Seat, Entry, OtherSide, OwnSeat]),
        ("his running game", &ann, &ben, &running, false, &[Seat, OtherSide, OwnSeat]),
        ("her result", &ann, &ann, &over, false, &[Seat, Entry, OwnSeat]),
        ("her confirmed result", &ann, &ann, &over, true, &[OwnSeat]),
        ("his result", &ann, &ben, &over, false, &[OtherSide, OwnSeat]),
        ("the owner's result", &ann, &*club, &over, false, &[OtherSide, OwnSeat]),
        ("as a reader", &reader, &ann, &over, false, &[]),
        ("as a scorer", &scorer, &ben, &over, false, &[Seat, Entry, OtherSide, OwnSeat, Scorer]),
    ];
    let of_a_match = spec::operations().filter(|(_, path, _)| path.contains("/matches/{id}"));
    for (method, template, _) in of_a_match {
        let needs = roles::needs(&method, template);
        for (case, asker, enterer, play, is_confirmed, has) in cases {
            let new = json!({"played_on": "2026-03-14", "players": ["Ann", "Ben"], "play": play});
            let mut made = enterer.post("/matches", new).created();
            let path = Club::path_of(&made);
            if is_confirmed {
                made = ben.request("POST", &format!("{path}/confirm")).send().ok();
            }
            let mut body = body_for(&method, template, &club);
            if let Some(version) = body.get_mut("version") {
                *version = made["version"].take();
            }
            let below = template.split_once("{id}").unwrap().1;
            let request = asker.request(&method, &format!("{path}{below}"));
            let answer = if body.is_null() { request } else { request.json(&body) }.send();
            let about = format!("{method} {template}, {case}: {}", answer.text());
            if needs <= Reader || has.contains(&needs) {
                // Some of these cannot be done to such a match by anyone.
                let is_futile = ["/moves", "/confirm", "/dispute", "/revert"].contains(&below);
                assert!(
                    answer.status == 200 || is_futile && [409, 422].contains(&answer.status),
                    "{about}"
                );
            } else {
                assert_eq!(answer.status, 403, "{about}");
                assert_eq!(club.get(&path).ok()["updated_at"], made["updated_at"], "{about}");
            }
        }
    }
}

#[test]
fn another_clubs_ids_are_not_found() {
    let (own, other) = (Club::new(), Club::new());
    for (method, template, _) in spec::operations().filter(|(_, path, _)| path.contains("{id}")) {
        let answer = call(&own, &method, template, &own, &new_id(template, &other));
        assert_eq!(answer, "404 not_found", "{method} {template}");
    }
    let foreign =
        |collection: &str| new_id(&format!("/v1/clubs/{{club}}/{collection}/{{id}}"), &other);
    own.get(&format!("/matches?player={}", foreign("players"))).refused(404, "not_found");
    own.get(&format!("/standings?season={}", foreign("seasons"))).refused(404, "not_found");
    let merge = format!("/players/{}/merge", own.add_player("Ann"));
    own.post(&merge, json!({"into": foreign("players")})).refused(404, "not_found");
    let mut new = body_for("POST", "/matches", &own);
    new["ruleset"] = foreign("rulesets").into();
    own.post("/matches", new).refused(404, "not_found");
}

#[test]
fn a_club_that_does_not_exist_looks_like_a_private_one() {
    let club = Club::new();
    let nowhere = club.under("/v1/clubs/nowhere");
    let stranger = club.with_token(Club::new().token.as_ref().unwrap());
    assert_eq!(
        nowhere.without_token().get("/players").json(),
        club.without_token().get("/players").json()
    );
    assert_eq!(nowhere.get("/players").refused(404, "not_found"), stranger.get("/players").json());
}
