//! Requests that are too slow, too large or garbled.

use serde_json::json;

use crate::harness::{Club, TestApp, eventually, spec};
use crate::load::{duel, result};
use crate::wire::Wire;

const CHUNKED: &str = "Transfer-Encoding: chunked";

#[test]
fn a_request_that_stalls_is_refused_and_its_connection_closed() {
    let client = TestApp::shared().anonymous();
    let mut sized = Wire::post(&client, "/v1/score", "Content-Length: 100");
    sized.send("{").unwrap();
    let mut chunked = Wire::post(&client, "/v1/score", CHUNKED);
    chunked.send("1\r\n{\r\n").unwrap();
    let mut head = Wire::connect(&client);
    head.send("GET /health HTTP/1.1\r\nHost: duel").unwrap();

    client.get("/health").ok();
    assert!(head.answer().starts_with("HTTP/1.1 408"));
    sized.refused(408, "request_timeout");
    chunked.refused(408, "request_timeout");
}

#[test]
fn a_body_is_refused_before_it_is_sent_where_the_head_tells_enough() {
    let club = Club::new();
    Wire::post(&club, "/matches", "Content-Length: 10000000000").refused(413, "too_large");
    Wire::post(&club.without_token(), "/matches", CHUNKED).refused(401, "unauthorized");
}

#[test]
fn an_endless_body_is_cut_off() {
    let wire = Wire::post(&TestApp::shared().anonymous(), "/v1/score", CHUNKED);
    let mut sender = Wire(wire.0.try_clone().unwrap());
    let chunk = format!("10000\r\n{}\r\n", " ".repeat(0x10000));
    let sending = std::thread::spawn(move || {
        eventually("the server hangs up", || (0..8).find_map(|_| sender.send(&chunk).err()))
    });
    wire.refused(413, "too_large");
    sending.join().unwrap();
}

#[test]
fn an_endless_head_is_cut_off() {
    let mut wire = Wire::connect(&TestApp::shared().anonymous());
    wire.send("GET /health HTTP/1.1\r\nX-Padding: ").unwrap();
    assert!((0..10_000).any(|_| wire.send([b'x'; 0x10000]).is_err()));
}

#[test]
fn a_garbled_body_is_the_clients_fault_on_every_route() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let id = duel(&club).replace("/matches/", "");
    let bodies: [Vec<u8>; 7] = [
        b"\0".into(),
        b"{\"name\": \"\xff\xfe\"}".into(),
        br#"{"name": "\ud800"}"#.into(),
        br#"{"name": "a\u0000b", "\u0000": 1}"#.into(),
        b"[".repeat(200_000),
        format!("{}1{}", r#"{"a":"#.repeat(20_000), "}".repeat(20_000)).into(),
        br#"{"version": 1e999}"#.into(),
    ];
    let takes_json = |operation: &serde_json::Value| {
        operation["requestBody"]["content"]
            .as_object()
            .is_some_and(|types| types.keys().eq(["application/json"]))
    };
    let routes: Vec<_> =
        spec::operations().filter(|(.., operation)| takes_json(operation)).collect();
    assert!(routes.len() >= 10);
    for (method, path, _) in routes {
        let path = path.replace("{club}", &club.slug).replace("{id}", &id);
        let path = path.replace("{number}", "1").replace("{table}", &id);
        for body in &bodies {
            let request = TestApp::shared().admin().request(&method, &path);
            let answer =
                request.header("Content-Type", "application/json").body(body.clone()).send();
            assert!(matches!(answer.status, 400 | 422), "{method} {path}: {}", answer.text());
        }
    }
}

#[test]
fn a_bad_value_in_a_good_body_is_pointed_at() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    for (pointer, value) in [
        ("/players/0", json!("A\0nn")),
        ("/play/title", json!("Az\0ul")),
        ("/played_on", json!("999999-01-01")),
        ("/play/placings/0/rank", json!(u64::MAX)),
        ("/play/placings/0/rank", json!(1e300)),
        ("/play/placings/0/seats/0", json!(i64::MIN)),
    ] {
        let mut new = result();
        *new.pointer_mut(pointer).unwrap() = value;
        assert_eq!(club.post("/matches", new).refused(422, "invalid_field")["pointer"], pointer);
    }
    let moves = format!("{}/moves", duel(&club));
    let turn = |attack: u64| json!([{"type": "turn", "seat": 0, "attack": attack}]);
    for (attack, version) in [(u64::MAX, 1), (u32::MAX.into(), 1), (0, u64::MAX)] {
        let body = json!({"game": "dark_arts", "moves": turn(attack), "version": version});
        club.post(&moves, body).refused(422, "invalid_field");
    }
    assert_eq!(club.list("/matches").len(), 1);
}

#[test]
fn a_garbled_path_or_query_is_the_clients_fault_on_every_route() {
    let (club, admin) = (Club::new(), TestApp::shared().admin());
    let id = uuid::Uuid::new_v4().to_string();
    for (_, template, operation) in spec::operations().filter(|(method, ..)| method == "GET") {
        let path = template.replace("{club}", &club.slug).replace("{id}", &id);
        let path = path.replace("{game}", "stupefy");
        let mut garbled = Vec::new();
        for junk in ["%00", "%FF%FE"] {
            for parameter in operation["parameters"].as_array().unwrap() {
                let name = parameter["name"].as_str().unwrap();
                match parameter["in"].as_str().unwrap() {
                    "query" => garbled.push(format!("{path}?{name}={junk}")),
                    "path" => {
                        let path = template.replace(&format!("{{{name}}}"), junk);
                        garbled.push(path.replace("{club}", &club.slug).replace("{id}", &id));
                    }
                    _ => {}
                }
            }
        }
        garbled.push(format!("{path}?limit={}", "9".repeat(40)));
        for path in garbled {
            let answer = admin.get(&path);
            assert!(matches!(answer.status, 400 | 404), "{path}: {}", answer.text());
        }
    }
}
