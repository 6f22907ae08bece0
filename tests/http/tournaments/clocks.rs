use super::*;

const MINUTE: u64 = 60_000;

fn change(event: &Event, body: Value) -> Response {
    event.club.post(&event.at("/rounds/1/clock"), body)
}

fn left(clock: &Value) -> u64 {
    clock["milliseconds_left"].as_u64().unwrap()
}

#[test]
fn a_clock_is_started_paused_extended_and_removed() {
    let event = Event::new("swiss", 4, json!({"rounds": 2}));
    event.next_round();
    let (read, unset) =
        (|| event.get("/rounds/1/clock"), json!({"status": "unset", "milliseconds_left": 0}));
    assert_eq!(read(), unset);
    let started = change(&event, json!({"action": "start", "minutes": 50})).ok();
    assert_eq!(started, json!({"status": "running", "milliseconds_left": 50 * MINUTE}));
    crate::harness::eventually("the clock runs", || (left(&read()) < 50 * MINUTE).then_some(()));

    let paused = change(&event, json!({"action": "pause"})).ok();
    assert_eq!((&paused["status"], read()), (&json!("paused"), paused.clone()));
    let extend = || {
        let request = event.club.request("POST", &event.at("/rounds/1/clock"));
        let body = json!({"action": "extend", "minutes": 5});
        left(&request.header("Idempotency-Key", "once").json(&body).send().ok())
    };
    assert_eq!([extend(), extend()], [left(&paused) + 5 * MINUTE; 2]);
    let resumed = change(&event, json!({"action": "resume"})).ok();
    assert_eq!(
        resumed,
        json!({"status": "running", "milliseconds_left": left(&paused) + 5 * MINUTE})
    );
    change(&event, json!({"action": "remove"})).ok();
    assert_eq!(read(), unset);
}

#[test]
fn what_a_clock_cannot_do_is_refused() {
    let event = Event::new("swiss", 4, json!({"rounds": 2}));
    let start = json!({"action": "start", "minutes": 1440});
    change(&event, start.clone()).refused(404, "not_found");
    event.pair(json!({})).created();
    change(&event, start.clone()).refused(409, "round_open");
    event.club.member("scorer").get(&event.at("/rounds/1/clock")).refused(404, "not_found");
    event.club.request("POST", &event.at("/rounds/1/publish")).send().ok();
    let pointer = |body| change(&event, body).refused(422, "invalid_field")["pointer"].take();
    assert_eq!(pointer(json!({"action": "pause"})), "/action");
    assert_eq!(pointer(json!({"action": "start"})), "/minutes");
    change(&event, start).ok();
    assert_eq!(pointer(json!({"action": "extend", "minutes": 60})), "/minutes");
}

#[test]
fn a_round_that_is_taken_back_loses_its_clock() {
    let event = Event::new("swiss", 4, json!({"rounds": 2}));
    event.next_round();
    change(&event, json!({"action": "start", "minutes": 50})).ok();
    event.club.delete(&event.at("/rounds/1")).expect(204);
    event.next_round();
    assert_eq!(event.get("/rounds/1/clock")["status"], "unset");
}
