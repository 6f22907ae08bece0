//! Server-sent events.

use std::io::{BufRead, BufReader, Lines};

use serde_json::{Value, json};

use crate::harness::{Client, Club, TestApp, spec};

struct Stream {
    lines: Lines<BufReader<ureq::BodyReader<'static>>>,
    last_id: Option<String>,
}

impl Stream {
    fn open(client: &Client, last_id: Option<&str>) -> Self {
        let request = client.request("GET", "/events");
        let request =
            last_id.into_iter().fold(request, |request, id| request.header("Last-Event-ID", id));
        let response = request.open().unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        let lines = BufReader::new(response.into_body().into_reader()).lines();
        let mut stream = Self { lines, last_id: None };
        assert_eq!(stream.next().unwrap().0, "ready");
        stream
    }

    /// The next event's name and data, or none at the stream's end.
    fn next(&mut self) -> Option<(String, Value)> {
        let mut name = String::new();
        loop {
            match self.lines.next()?.unwrap().split_once(": ") {
                Some(("event", value)) => name = value.into(),
                Some(("id", value)) => self.last_id = Some(value.into()),
                Some(("data", value)) => {
                    let data = serde_json::from_str(value).unwrap();
                    let stream = &spec::SPEC["paths"]["/v1/clubs/{club}/events"]["get"];
                    let schema = &stream["responses"]["200"]["x-events"][&name];
                    assert_eq!(spec::fault(schema, &data), None);
                    return Some((name, data));
                }
                _ => {}
            }
        }
    }

    #[track_caller]
    fn expect_match(&mut self, changed: &Value) {
        let data = json!({"id": changed["id"], "version": changed["version"]});
        assert_eq!(self.next(), Some(("match".into(), data)));
    }
}

fn duel(club: &Club) -> Value {
    let new =
        json!({"played_on": "2026-03-14", "players": [null, null], "play": {"game": "dark_arts"}});
    club.post("/matches", new).created()
}

fn win_round(club: &Club, duel: &Value) -> Value {
    let moves = json!({"game": "dark_arts", "moves": [{"type": "declare_round", "winner": 0}]});
    club.post(&format!("{}/moves", Club::path_of(duel)), moves).ok()
}

#[test]
fn a_listener_follows_a_game_that_is_played_through_another_process() {
    let app = TestApp::start();
    let (club, other_process) = (app.club(), app.database.serve(&[]));
    let mut stream = Stream::open(&club.through(&other_process), None);
    let duel = duel(&club);
    stream.expect_match(&duel);
    for _ in 0..3 {
        stream.expect_match(&win_round(&club, &duel));
    }
    let (name, change) = stream.next().unwrap();
    assert_eq!(
        (name.as_str(), &change["kind"], &change["id"]),
        ("change", &json!("result"), &duel["id"])
    );
}

#[test]
fn after_a_drop_the_stream_gives_the_feed_and_then_the_running_matches() {
    let club = Club::new().with_players(&["Ann"]);
    let running = duel(&club);
    let last_id = Stream::open(&club, None).last_id;
    let moved = win_round(&club, &running);
    let finished = club.record_ranks("2026-03-14", &[("Ann", 1)]);

    let mut stream = Stream::open(&club, last_id.as_deref());
    stream.expect_match(&finished);
    assert_eq!(stream.next().unwrap().0, "change");
    stream.expect_match(&moved);
    stream.expect_match(&club.delete(&Club::path_of(&running)).ok());
}

#[test]
fn a_stream_ends_with_the_right_to_read() {
    let club = Club::new().made_public();
    let token = club.post("/tokens", json!({"name": "Screen", "role": "reader"})).created();
    let mut screen = Stream::open(&club.with_token(token["token"].as_str().unwrap()), None);
    let (mut visitor, mut owner) =
        (Stream::open(&club.without_token(), None), Stream::open(&club, None));

    club.delete(&format!("/tokens/{}", token["id"].as_str().unwrap())).expect(204);
    club.patch("", json!({"public": false})).ok();
    let unseen = duel(&club);
    assert_eq!((screen.next(), visitor.next()), (None, None));
    owner.expect_match(&unseen);
}

#[test]
fn listeners_hold_no_connections_and_do_not_hold_up_the_servers_end() {
    let mut app = TestApp::start();
    let club = app.club();
    let mut streams: Vec<_> = (0..60).map(|_| Stream::open(&club, None)).collect();
    let duel = duel(&club);
    streams.iter_mut().for_each(|stream| stream.expect_match(&duel));
    let sql = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()";
    assert!(app.database.sql().query_one(sql, &[]).unwrap().get::<_, i64>(0) < 25);

    app.restart();
    // A stream that was cut off, and not ended, would be an error here.
    assert!(streams.iter_mut().all(|stream| stream.next().is_none()));
}
