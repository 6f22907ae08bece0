//! The short way of a move: a copy of its match in memory, and one statement for many clubs.

use serde_json::{Value, json};

use crate::harness::{Club, Response, TestApp, eventually};
use crate::load::{assert_nothing_half_stored, duel, idle_turn};
use crate::races::{Pair, at_once};
use crate::statements::Overheard;
use crate::wire::Wire;

fn turn(index: usize) -> Value {
    json!({"game": "dark_arts", "moves": [idle_turn(index)]})
}

fn keyed(club: &Club, path: &str, key: &str, body: Value) -> Response {
    club.request("POST", &format!("{path}/moves")).header("Idempotency-Key", key).json(&body).send()
}

#[test]
fn a_move_with_a_key_is_its_tokens_look_up_and_one_write() {
    let app = Overheard::start(&[]);
    let club = Club::on(&app.server).with_players(&["Ann", "Ben"]);
    let path = duel(&club);
    for index in 0..3 {
        let statements =
            app.statements_of(|| drop(keyed(&club, &path, &index.to_string(), turn(index)).ok()));
        let writes = statements.iter().filter(|statement| statement.contains("INSERT INTO moves"));
        assert_eq!((statements.len(), writes.count()), (2, 1), "{statements:#?}");
    }
}

#[test]
fn an_answer_from_the_copy_is_what_another_process_reads_whatever_that_one_changed() {
    let Pair { clubs: [here, there], servers: _servers, .. } = &Pair::start();
    let path = duel(here);
    let ann = format!("/players/{}", here.list("/players")[0]["id"].as_str().unwrap());
    let cleo = here.add_player("Cleo");
    let changes: [&dyn Fn() -> Response; 5] = [
        &|| there.get(&path),
        &|| there.patch(&ann, json!({"name": "Anna"})),
        &|| there.patch(&path, json!({"notes": "Close."})),
        &|| there.post(&format!("{ann}/merge"), json!({"into": cleo})),
        &|| {
            there.post(
                &format!("{path}/moves"),
                json!({"game": "dark_arts", "moves": [idle_turn(4), idle_turn(5)]}),
            )
        },
    ];
    for (index, change) in changes.iter().enumerate() {
        change().ok();
        let answer = keyed(here, &path, &index.to_string(), turn(index)).ok();
        assert_eq!(answer, there.get(&path).ok(), "after change {index}");
    }
    let last = here.get(&path).ok();
    assert_eq!((&last["move_count"], &last["players"][0]["name"]), (&json!(7), &json!("Cleo")));

    there.delete(&path).ok();
    keyed(here, &path, "voided", turn(1)).refused(409, "match_voided");
}

#[test]
fn a_token_that_another_process_revoked_adds_no_move() {
    let Pair { clubs: [here, there], servers: _servers, .. } = &Pair::start();
    let made = here.post("/tokens", json!({"name": "Phone", "role": "scorer"})).created();
    let (phone, moves) = (here.with_token(made["token"].as_str().unwrap()), duel(here) + "/moves");
    phone.post(&moves, turn(0)).ok();
    there.delete(&format!("/tokens/{}", made["id"].as_str().unwrap())).expect(204);
    phone.post(&moves, turn(1)).refused(401, "unauthorized");
}

#[test]
fn a_key_that_comes_for_many_matches_at_once_adds_one_move() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann", "Ben"]);
    let paths: Vec<String> = (0..16).map(|_| duel(&club)).collect();
    // The even ones share a key. The others must not suffer for it.
    let key = |index: usize| if index.is_multiple_of(2) { 0 } else { index }.to_string();
    let statuses = at_once(16, |index| keyed(&club, &paths[index], &key(index), turn(0)).status);
    let count = |parity, status| {
        statuses.iter().skip(parity).step_by(2).filter(|it| **it == status).count()
    };
    assert_eq!([count(0, 200), count(0, 422), count(1, 200)], [1, 7, 8]);
    let stored = club.list("/matches").iter().filter(|it| it["move_count"] == 1).count();
    assert_eq!(stored, 9);
    assert_nothing_half_stored(&app.database);
}

#[test]
fn a_move_that_waits_for_its_match_holds_up_no_other() {
    let app = TestApp::start();
    let [slow, other] = [0, 1].map(|_| app.club().with_players(&["Ann", "Ben"]));
    let (held, mut sql) = (duel(&slow), app.database.sql());
    let mut holder = sql.transaction().unwrap();
    holder.batch_execute("SELECT FROM matches FOR UPDATE").unwrap();
    let mut waiting = Wire::ask(&slow, "POST", &format!("{held}/moves"), "", &turn(0).to_string());
    eventually("the move waits", || (app.database.waiting_for_locks() == 1).then_some(()));

    let free = duel(&other);
    (0..8).for_each(|index| drop(keyed(&other, &free, &index.to_string(), turn(index)).ok()));
    assert!(!waiting.has_answer());
    holder.rollback().unwrap();
    assert_eq!(waiting.status(), 200);
}
