use std::collections::HashSet;

use chrono::Utc;

use super::seatings::tables;
use super::*;
use crate::harness::TestApp;

fn keep(club: &Club, players: &[String], table_size: usize) -> Value {
    club.post("/kept-seatings", json!({"players": players, "table_size": table_size})).created()
}

fn path(seating: &Value) -> String {
    format!("/kept-seatings/{}", id(seating))
}

fn statuses(club: &Club, seating: &Value) -> Vec<Value> {
    let now = club.get(&path(seating)).ok();
    now["tables"].as_array().unwrap().iter().map(|table| table["status"].clone()).collect()
}

/// A match of a table's players that names the table.
fn game(seating: &Value, table: usize, play: Value) -> Value {
    json!({"played_on": Utc::now().date_naive(), "players": tables(seating)[table - 1], "play": play,
        "seating": {"id": seating["id"], "table": table}})
}

fn duel(seating: &Value, table: usize) -> Value {
    game(seating, table, json!({"game": "dark_arts"}))
}

#[test]
fn a_table_is_free_then_playing_then_done() {
    let (club, all) = club_of(4);
    let seating = keep(&club, &all, 2);
    assert_eq!(club.member("reader").list("/kept-seatings"), std::slice::from_ref(&seating));
    assert_eq!(statuses(&club, &seating), ["free", "free"]);
    let last = club.get("/changes").ok()["items"].as_array().unwrap().last().cloned().unwrap();
    assert_eq!((&last["kind"], &last["id"]), (&json!("seating"), &seating["id"]));

    let running = club.post("/matches", duel(&seating, 1)).created();
    let result = club.post("/matches", game(&seating, 2, Club::azul(&[1, 2]))).created();
    assert_eq!(statuses(&club, &seating), ["playing", "done"]);
    assert_eq!(club.get(&path(&seating)).ok()["tables"][0]["match_id"], running["id"]);
    club.delete(&Club::path_of(&result)).ok();
    assert_eq!(statuses(&club, &seating), ["playing", "free"]);

    club.delete(&path(&seating)).expect(204);
    club.get(&Club::path_of(&running)).ok();
    assert_eq!(
        club.post("/matches", duel(&seating, 2)).refused(404, "not_found")["pointer"],
        "/seating"
    );
}

#[test]
fn of_several_phones_that_start_one_table_at_once_the_others_are_given_its_match() {
    let (club, all) = club_of(2);
    let seating = keep(&club, &all, 2);
    let answers = std::thread::scope(|scope| {
        let start = || scope.spawn(|| club.post("/matches", duel(&seating, 1)));
        [start(), start(), start(), start()].map(|phone| phone.join().unwrap())
    });
    let [only] = &club.list("/matches")[..] else { panic!("there is not just one match") };
    let refused = Vec::from_iter(answers.iter().filter(|answer| answer.status != 201));
    assert_eq!(refused.len(), 3);
    for answer in refused {
        assert_eq!(answer.refused(409, "table_closed")["match_ids"], json!([only["id"]]));
    }
}

#[test]
fn a_match_of_just_a_tables_players_is_that_tables_until_the_next_seating() {
    let (club, all) = club_of(2);
    let today = Utc::now().date_naive().to_string();
    club.record_ranks(&today, &[("P1", 1), ("P2", 2)]);
    let first = keep(&club, &all, 2);
    club.record_ranks("2020-01-01", &[("P1", 1), ("P2", 2)]);
    assert_eq!(statuses(&club, &first), ["free"]);
    let second = keep(&club, &all, 2);
    club.record_ranks(&today, &[("P2", 1), ("P1", 2)]);
    assert_eq!([statuses(&club, &first), statuses(&club, &second)], [["free"], ["done"]]);
}

#[test]
fn a_member_plays_at_their_own_table_and_no_other() {
    let (club, all) = club_of(4);
    let seating = keep(&club, &all, 2);
    let player = &seating["tables"][0]["players"][0]["id"];
    let token = club.post("/tokens", json!({"name": "Mine", "role": "member", "player": player}));
    let member = club.with_token(token.created()["token"].as_str().unwrap());
    let mut elsewhere = duel(&seating, 1);
    elsewhere["seating"]["table"] = 2.into();
    member.post("/matches", elsewhere).refused(403, "forbidden");
    member.post("/matches", duel(&seating, 1)).created();
    assert_eq!(statuses(&club, &seating), ["playing", "free"]);
}

#[test]
fn the_next_seating_learns_from_one_that_has_no_result_yet() {
    let (club, all) = club_of(9);
    let (first, second) = (keep(&club, &all, 3), keep(&club, &all, 3));
    for (old, new) in
        tables(&first).iter().flat_map(|old| tables(&second).into_iter().map(move |new| (old, new)))
    {
        assert_eq!(old.iter().filter(|name| new.contains(name)).count(), 1);
    }
    let (club, all) = club_of(5);
    let sat_out = (0..5).map(|_| keep(&club, &all, 2)["sitting_out"][0]["name"].to_string());
    assert_eq!(sat_out.collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_seating_is_replaced_only_until_a_table_has_a_match() {
    let (club, all) = club_of(4);
    let replace = |old: &Value, players: &[String]| {
        let path = format!("/kept-seatings?replaces={}", id(old));
        club.post(&path, json!({"players": players, "table_size": 2}))
    };
    let first = keep(&club, &all, 2);
    replace(&first, &all[..1]).refused(422, "invalid_field");
    let second = replace(&first, &all).created();
    assert_eq!(club.list("/kept-seatings"), std::slice::from_ref(&second));
    club.post("/matches", duel(&second, 1)).created();
    replace(&second, &all).refused(409, "too_late");
}

#[test]
fn a_seating_stays_on_the_screens_for_twelve_hours_whatever_the_date() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann", "Ben"]);
    keep(&club, &["Ann".into(), "Ben".into()], 2);
    let is_shown_after = |hours: u32| {
        let age = format!("UPDATE seatings SET created_at = now() - interval '{hours} hours'");
        app.database.sql().batch_execute(&age).unwrap();
        let site = club.under(&format!("/clubs/{}", club.slug));
        ["", "/tv"].map(|page| site.get(page).text().contains("Tonight’s tables"))
    };
    assert_eq!([is_shown_after(11), is_shown_after(13)], [[true; 2], [false; 2]]);
    assert_eq!(club.list("/kept-seatings")[0]["tonight"], false);
}

#[test]
fn a_seating_follows_merges_and_deletions_of_players() {
    let (club, all) = club_of(4);
    let seating = keep(&club, &all, 4);
    let [first, second, third, last] = [0, 1, 2, 3].map(|at| &seating["tables"][0]["players"][at]);
    let merge = |gone: &Value, into: &str| {
        club.post(&format!("/players/{}/merge", id(gone)), json!({"into": into})).ok()
    };
    merge(first, &club.add_player("Heir"));
    merge(second, id(last));
    club.delete(&format!("/players/{}", id(third))).expect(204);
    assert_eq!(tables(&club.get(&path(&seating)).ok()), [["Heir", last["name"].as_str().unwrap()]]);
    let own = club.get(&format!("/players/{}/export", id(last))).ok();
    assert_eq!(own["seatings"][0]["id"], seating["id"]);
}

#[test]
fn a_seating_moves_with_an_export_and_goes_when_that_is_undone() {
    let (club, all) = club_of(5);
    let seating = keep(&club, &all, 2);
    club.post("/matches", duel(&seating, 2)).created();
    let (copy, export) = (Club::new(), club.get("/export").ok());
    let import = |export: &Value| copy.request("POST", "/imports").body(export.to_string()).send();
    let mut damaged = export.clone();
    damaged["seatings"][0]["tables"][1]["number"] = 1.into();
    import(&damaged).refused(422, "invalid_import");

    let report = import(&export).ok();
    assert_eq!(copy.list("/kept-seatings"), club.list("/kept-seatings"));
    let undone = copy.request("POST", &format!("/imports/{}/undo", id(&report))).send().ok();
    assert_eq!(undone["kept"], json!([]));
    assert!(copy.list("/kept-seatings").is_empty() && copy.list("/players").is_empty());
}
