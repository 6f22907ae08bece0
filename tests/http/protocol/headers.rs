//! What every route and page has: HEAD, `Location`, compression and, on pages, an `ETag`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::harness::{ADMIN_TOKEN, Client, Club, Response, spec};

/// Leaves the body as it comes, which the spec cannot judge if it is compressed.
fn get_with(client: &Client, path: &str, headers: &[(&str, &str)]) -> Response {
    let request = client.request("GET", path);
    let request =
        headers.iter().fold(request, |request, (name, value)| request.header(name, value));
    let (head, mut body) = request.open().unwrap().into_parts();
    Response {
        status: head.status.as_u16(),
        headers: head.headers,
        bytes: body.read_to_vec().unwrap(),
    }
}

/// By the system's own gzip.
fn unpacked(response: &Response) -> Vec<u8> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&response.bytes).unwrap();
    let input = Stdio::from(file.reopen().unwrap());
    let output = Command::new("gzip").arg("-d").stdin(input).output().unwrap();
    assert!(output.status.success());
    output.stdout
}

fn large_club() -> Club {
    let club = Club::new().made_public();
    let plays: String = (0..400).map(|n| format!("2026-03-14,Azul,Ann{n}a,Ben{n}b\n")).collect();
    club.request("POST", "/imports").body(format!("date,game,winner,loser\n{plays}")).send().ok();
    club
}

#[test]
fn head_answers_as_get_does_but_without_a_body() {
    let club = Club::new().made_public();
    let templates = spec::operations().filter(|(method, ..)| method == "GET").map(|(_, it, _)| it);
    let others = ["/openapi.json", "/docs", "/docs/swagger-ui.css", "/", "/clubs/{club}", "/none"];
    let paths = templates.chain(others).filter(|path| !path.ends_with("/events"));
    let unknown = regex::Regex::new(r"\{[a-z]+\}").unwrap();
    for template in paths {
        let path = template.replace("{club}", &club.slug).replace("{game}", "stupefy");
        let path = unknown.replace_all(&path, uuid::Uuid::nil().to_string());
        for client in [club.with_token(ADMIN_TOKEN), club.without_token()] {
            let [get, head] = ["GET", "HEAD"].map(|it| client.under("").request(it, &path).send());
            let shown = |it: &Response| {
                // Other tests change these two.
                let is_steady = !["/metrics", "/v1/clubs"].contains(&template);
                let headers = ["content-type", "etag", "content-length"];
                let headers = headers.map(|name| it.header(name).filter(|_| is_steady));
                format!("{} {headers:?}", it.status)
            };
            assert_eq!(shown(&head), shown(&get), "{template}");
        }
    }
    assert_eq!(club.under("").request("HEAD", "/v1/score").send().status, 405);
    assert_eq!(club.under("").delete("/health").header("allow"), Some("GET, HEAD"));
}

#[test]
fn head_sends_no_body_and_ends_even_for_a_stream() {
    let club = Club::new();
    for path in ["/health", &format!("{}/events", club.prefix), &format!("{}/export", club.prefix)]
    {
        let mut wire = TcpStream::connect(club.url.trim_start_matches("http://")).unwrap();
        wire.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        let headers =
            format!("Host: x\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\nConnection: close");
        write!(wire, "HEAD {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        let mut answer = String::new();
        wire.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 200 "), "{answer}");
        assert_eq!(answer.split_once("\r\n\r\n").unwrap().1, "", "{path}");
    }
}

/// The harness holds every 201 of every test to having the header.
#[test]
fn whatever_can_be_created_can_be_read_at_its_location() {
    let readable = |path: &str| !spec::SPEC["paths"][path]["get"].is_null();
    for (_, path, operation) in spec::operations() {
        let created = &operation["responses"]["201"];
        if !created.is_null() {
            assert_eq!(spec::resolve(&created["headers"]["Location"])["required"], true);
            let is_item = |other: &str| {
                let rest = other.strip_prefix(path).and_then(|rest| rest.strip_prefix("/{"));
                rest.is_some_and(|rest| !rest.contains('/')) && readable(other)
            };
            let has_item = spec::operations().any(|(_, other, _)| is_item(other));
            assert!(has_item || path.ends_with("/batch"), "nothing reads what {path} makes");
        }
    }
}

#[test]
fn a_201_names_what_it_made_also_when_it_is_repeated() {
    let club = Club::new();
    let create = |path: &str, body: Value| {
        let send = || club.request("POST", path).header("Idempotency-Key", path).json(&body).send();
        let (first, repeat) = (send(), send());
        assert_eq!(first.created()["id"], repeat.created()["id"]);
        assert_eq!(first.header("location"), repeat.header("location"));
        let location = first.header("location").unwrap().strip_prefix(&club.prefix).unwrap();
        if !path.ends_with("batch") {
            assert_eq!(club.get(location).ok(), repeat.json(), "{location}");
        }
        location.to_owned()
    };
    assert_eq!(create("/players/batch", json!({"names": ["Ann", "Ben"]})), "/players");
    create("/players", json!({"name": "Cleo"}));
    create("/tokens", json!({"name": "Phone", "role": "scorer"}));
    create("/titles", json!({"name": "Azul"}));
    create("/rulesets", json!({"game": "magistrar", "name": "Our box", "rules": {}}));
    create(
        "/matches",
        json!({"played_on": "2026-03-14", "players": ["Ann"], "play": Club::azul(&[1])}),
    );
    let season =
        create("/seasons", json!({"name": "May", "from": "2026-05-01", "to": "2026-05-31"}));
    create(
        &format!("{season}/adjustments"),
        json!({"player": "Ann", "points": 1, "reason": "Host"}),
    );
    let cup = json!({"name": "Cup", "format": "knockout", "game": "dark_arts", "entrants": ["Ann", "Ben"]});
    let rounds = format!("{}/rounds", create("/tournaments", cup));
    assert_eq!(create(&rounds, json!({})), format!("{rounds}/1"));

    let (admin, slug) = (club.with_token(ADMIN_TOKEN).under(""), format!("{}-b", club.slug));
    let founding = admin.request("POST", "/v1/clubs").header("Origin", "https://app.example");
    let founded = founding.json(&json!({"slug": slug, "name": "Larks"})).send();
    assert_eq!(founded.header("location"), Some(&*format!("/v1/clubs/{slug}")));
    assert!(founded.header("access-control-expose-headers").unwrap().contains("location"));
    assert_eq!(club.post("/players", json!({"name": "Ann"})).header("location"), None);
}

#[test]
fn large_pages_and_lists_are_compressed_for_whoever_takes_gzip() {
    let club = large_club();
    let (root, wall) = (club.under(""), format!("/clubs/{}", club.slug));
    let below = ["/players", "/matches?limit=500", "/standings"].map(|it| club.prefix.clone() + it);
    for path in below.iter().map(String::as_str).chain([&wall, "/openapi.json"]) {
        let plain = root.get(path);
        let packed = get_with(&root, path, &[("Accept-Encoding", "br, gzip;q=0.8")]);
        assert_eq!(packed.header("content-encoding"), Some("gzip"), "{path}");
        assert!(unpacked(&packed) == plain.bytes && packed.bytes.len() * 3 < plain.bytes.len());
        for answer in [&plain, &packed] {
            assert!(answer.header("vary").unwrap().contains("Accept-Encoding"), "{path}");
        }
        for refusing in ["gzip;q=0", "br", "identity", "?"] {
            assert!(get_with(&root, path, &[("Accept-Encoding", refusing)]).bytes == plain.bytes);
        }
    }

    let gzip = ("Accept-Encoding", "gzip");
    let (plain, packed) = (club.get("/standings"), get_with(&club, "/standings", &[gzip]));
    let tag = packed.header("etag").unwrap();
    assert_eq!(tag, format!("W/{}", plain.header("etag").unwrap()));
    assert!(packed.header("vary").unwrap().contains("Authorization"));
    let again = get_with(&club, "/standings", &[gzip, ("If-None-Match", tag)]);
    assert_eq!((again.status, again.header("etag")), (304, Some(tag)));
}

#[test]
fn small_answers_moves_and_events_are_not_compressed() {
    let (club, gzip) = (Club::new(), ("Accept-Encoding", "gzip"));
    assert_eq!(get_with(&club, "", &[gzip]).ok()["slug"], club.slug);

    let duel =
        json!({"played_on": "2026-03-14", "players": [null, null], "play": {"game": "dark_arts"}});
    let path = Club::path_of(&club.post("/matches", duel).created());
    club.patch(&path, json!({"notes": "long ".repeat(2000)})).ok();
    let turn = json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 0}]});
    let moved = club.request("POST", &format!("{path}/moves")).header(gzip.0, gzip.1).json(&turn);
    assert_eq!(moved.send().ok()["move_count"], 1);

    let events = club.request("GET", "/events").header(gzip.0, gzip.1).open().unwrap();
    let first = BufReader::new(events.into_body().into_reader()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "event: ready");
}

#[test]
fn the_wall_is_a_304_until_it_shows_something_else() {
    let club = Club::new().made_public().with_players(&["Ann", "Ben"]);
    let visitor = club.without_token().under("");
    let today = chrono::Utc::now().date_naive().to_string();
    let duel = Club::path_of(&club.record(&today, &["Ann", "Ben"], json!({"game": "dark_arts"})));
    for page in ["", "/tv"].map(|below| format!("/clubs/{}{below}", club.slug)) {
        let tag = visitor.get(&page).header("etag").unwrap().to_owned();
        let ask = || get_with(&visitor, &page, &[("If-None-Match", &tag)]);
        let same = ask();
        assert_eq!((same.status, same.header("etag"), same.bytes.len()), (304, Some(&*tag), 0));

        // A move reaches no feed, and still changes the wall.
        let won = json!({"game": "dark_arts", "moves": [{"type": "declare_round", "winner": 0}]});
        club.post(&format!("{duel}/moves"), won).ok();
        let changed = ask();
        assert!(changed.status == 200 && changed.header("etag") != Some(&tag));
    }
    club.patch("", json!({"public": false})).ok();
    let locked = get_with(&visitor, &format!("/clubs/{}", club.slug), &[("If-None-Match", "*")]);
    assert_eq!(locked.status, 401);
}
