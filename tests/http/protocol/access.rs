//! Every route, tried by every kind of caller on a private and on a public club.
//!
//! The routes come from the spec, which is made from the route table. What each one needs is
//! written here, so a new route fails until someone has decided who may use it.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::harness::{ADMIN_TOKEN, Client, Club, Receiver, spec};
use crate::tournaments::staging;

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
enum Needs {
    Nothing,
    AnyToken,
    ReaderUnlessPublic,
    Reader,
    Scorer,
    Owner,
    Admin,
}

/// What a route needs, and a body that it accepts.
fn contract(method: &str, template: &str, club: &Club) -> (Needs, Value) {
    use Needs::*;
    let name = format!("a-{}", Uuid::new_v4().simple());
    let duel = json!({"game": "dark_arts"});
    let route = template.strip_prefix("/v1/clubs/{club}").unwrap_or(template);
    let needs = match (method, route) {
        ("GET", "/health" | "/v1/games" | "/v1/games/{game}" | "/v1/games/dark_arts/cards") => {
            Nothing
        }
        ("POST", "/v1/score") => Nothing,
        ("GET", "/v1/me") => AnyToken,
        ("GET" | "POST", "/v1/clubs") | ("GET", "/metrics") => Admin,
        ("GET", "/tokens/{id}") | ("DELETE", "") => Owner,
        ("GET", "/players" | "/players/{id}" | "/players/{id}/statistics")
        | ("GET", "/seasons" | "/seasons/{id}" | "/standings" | "/house-cup" | "/events")
        | ("GET", "/matches" | "/matches/{id}" | "/matches/{id}/moves" | "/matches/{id}/rounds") => {
            ReaderUnlessPublic
        }
        ("GET", "/titles" | "/titles/{id}" | "/honours" | "/seasons/{id}/adjustments")
        | ("GET", "/seasons/{id}/adjustments/{adjustment}") => ReaderUnlessPublic,
        ("GET", "/matches/{id}/ratings" | "/matches/{id}/positions") | ("POST", "/forecast") => {
            ReaderUnlessPublic
        }
        ("POST", "/players/batch" | "/numbers") => Scorer,
        ("GET", "/numbers") => Reader,
        ("POST", "/titles" | "/titles/{id}/merge" | "/titles/{id}/rescore")
        | ("POST", "/seasons/{id}/close" | "/seasons/{id}/reopen" | "/seasons/{id}/adjustments")
        | ("GET", "/seasons/{id}/differences")
        | ("PATCH" | "DELETE", "/titles/{id}")
        | ("DELETE", "/rulesets/{id}" | "/seasons/{id}/adjustments/{adjustment}") => Owner,
        ("GET", "" | "/matches/{id}/history" | "/rulesets" | "/rulesets/{id}" | "/changes") => {
            Reader
        }
        ("POST", "/players" | "/matches" | "/matches/{id}/moves")
        | ("POST", "/matches/{id}/undo" | "/matches/{id}/restore")
        | ("PUT", "/matches/{id}/play" | "/matches/{id}/result")
        | ("PATCH" | "DELETE", "/matches/{id}") => Scorer,
        ("GET", "/tokens" | "/export" | "/imports")
        | ("POST", "/imports/{id}/undo")
        | ("POST", "/tokens" | "/seasons" | "/rulesets" | "/rulesets/{id}/rescore" | "/imports")
        | ("POST", "/players/{id}/merge" | "/players/{id}/anonymise")
        | ("PATCH", "" | "/players/{id}" | "/seasons/{id}" | "/rulesets/{id}")
        | ("DELETE", "/tokens/{id}" | "/players/{id}" | "/seasons/{id}") => Owner,
        _ if route.starts_with("/webhooks") => Owner,
        ("GET", _) if route.starts_with("/tournaments") => ReaderUnlessPublic,
        (_, "/seatings" | "/tournaments/{id}/tables/{table}/forfeit") => Scorer,
        _ if route.starts_with("/tournaments") => Owner,
        _ => panic!("say here who may use {method} {template}"),
    };
    let body = match (method, route) {
        _ if route.starts_with("/tournaments") || route == "/seatings" => {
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
        ("POST", "/matches/{id}/undo") => json!({"version": 1}),
        ("PUT", _) => {
            json!({"version": 1, "play": {"game": "dark_arts", "sheet": {"round_winners": [0, 0, 0]}}})
        }
        ("POST", "/imports") => {
            json!("date,game,player1,score1,player2,score2\n2026-03-14,Azul,Ann,50,Ben,61\n")
        }
        ("PATCH", "/matches/{id}") => json!({"notes": name}),
        ("PATCH", _) => json!({"name": name}),
        _ => Value::Null,
    };
    (needs, body)
}

/// Makes a new thing of the kind that the route's `{id}` names, and gives its id.
fn new_id(template: &str, club: &Club) -> String {
    let Some((collection, _)) = template.split_once("/{id}") else { return String::new() };
    let path = collection.trim_start_matches("/v1/clubs/{club}");
    let created = match contract("POST", collection, club).1 {
        Value::String(file) => club.request("POST", path).body(file).send().ok(),
        body => club.post(path, body).created(),
    };
    created["id"].as_str().unwrap().to_owned()
}

/// Puts the id of a new adjustment of the path's season in the path, if it asks for one.
fn with_adjustment(path: String, club: &Club) -> String {
    let Some(collection) = path.strip_suffix("/{adjustment}") else { return path };
    let (_, body) = contract("POST", "/seasons/{id}/adjustments", club);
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
    let request = match contract(method, template, club).1 {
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
    if holds >= needs || (needs == Needs::ReaderUnlessPublic && is_public) {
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
        ("a scorer", Needs::Scorer, club.member("scorer")),
        ("the owner", Needs::Owner, Client::clone(&club)),
        ("the admin", Needs::Admin, club.with_token(ADMIN_TOKEN)),
    ];
    for (method, template, _) in spec::operations() {
        let (needs, _) = contract(&method, template, &club);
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
    let (_, mut new) = contract("POST", "/matches", &own);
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
