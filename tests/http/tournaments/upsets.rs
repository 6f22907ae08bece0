//! The warnings for a change that upsets what a tournament had settled.

use super::*;

const NONE: [&str; 0] = [];

#[test]
fn a_void_that_takes_the_winner_away_warns_also_as_a_dry_run() {
    let cup = Event::new("swiss", 2, json!({}));
    let game = Club::path_of(&cup.favourites_win()[0]);
    let trial = cup.club.delete(&format!("{game}?dry_run=true")).ok();
    assert_eq!((upsets(&trial), cup.winners()), (vec!["winner_changed"], "P1".into()));
    let voided = cup.club.delete(&game).ok();
    assert_eq!(
        voided["warnings"][0]["message"],
        "With this change, “Spring Open” no longer has a winner."
    );
    assert_eq!(cup.news(), ["finished", "winner_changed"]);
    assert_eq!(upsets(&cup.club.get(&game).ok()), NONE);
}

#[test]
fn a_conflict_warns_once_by_whatever_way_it_comes() {
    let cup = Event::new("knockout", 8, json!({}));
    let games = cup.favourites_win();
    cup.favourites_win();
    let overturned = cup.overturn(&games[0]);
    assert_eq!(upsets(&overturned), ["bracket_conflict"]);
    assert_eq!(upsets(&cup.set_result(&overturned, scored([3, 4])).ok()), NONE);

    // Voided, and played again with the other winner.
    let last = games.last().unwrap();
    assert_eq!(upsets(&cup.club.delete(&Club::path_of(last)).ok()), NONE);
    let again = cup.play(&json!({"id": last["table"]}), &["P6", "P3"]);
    assert_eq!(upsets(&again), ["bracket_conflict"]);
}

#[test]
fn other_points_a_detached_game_and_a_forfeit_taken_back_warn_too() {
    let cup = Event::new("round_robin", 2, json!({"tie_breaks": []}));
    let table = cup.next_round()["tables"][0].take();
    cup.club.put(&cup.forfeit_path(&table), json!({"players": ["P2"]})).ok();
    assert_eq!(upsets(&cup.club.delete(&cup.forfeit_path(&table)).ok()), ["winner_changed"]);
    let mut drawn = game_at(&table, &["P1", "P2"]);
    drawn["play"]["placings"] =
        json!([{"seats": [0], "rank": 1, "score": 1}, {"seats": [1], "rank": 1, "score": 2}]);
    let game = Club::path_of(&cup.club.post("/matches", drawn).created());
    let by_score = cup.club.patch(&cup.path, json!({"tie_breaks": ["score"]})).ok();
    assert_eq!(by_score["warnings"][0]["message"], "With this change, “Spring Open” is won by P2.");
    assert_eq!(upsets(&cup.club.patch(&game, json!({"table": null})).ok()), ["winner_changed"]);
}

#[test]
fn a_draft_that_was_paired_by_other_standings_is_outdated() {
    for (format, fields) in
        [("swiss", json!({})), ("tables", json!({"pairing": "by_points", "table_size": 3}))]
    {
        let event = Event::new(format, 6, fields);
        let game = event.favourites_win().remove(0);
        event.pair(json!({})).created();
        let (path, mut order) = (Club::path_of(&game), names(&game["players"]));
        event.club.patch(&path, json!({"notes": "Close", "played_on": "2026-03-15"})).ok();
        assert_eq!(event.get("/rounds/2")["warnings"], json!([]));
        order.reverse();
        event.club.patch(&path, json!({"players": order})).ok();
        assert_eq!(event.get("/rounds/2")["warnings"][0]["code"], "draft_outdated");
        event.act("/rounds/2/publish").refused(409, "draft_outdated");
        event.club.put(&event.at("/rounds/2"), json!({})).ok();
        event.act("/rounds/2/publish").ok();
    }
}

/// The winners are read before and after each step, and the warnings and refusals must agree.
#[test]
fn through_random_corrections_closings_and_reopenings_no_winner_changes_unannounced() {
    let dice = &mut fastrand::Rng::with_seed(3);
    let mut seen = [0; 3];
    for format in ["round_robin", "swiss", "knockout"] {
        let event = Event::new(format, 4, json!({}));
        let rounds = event.get("")["rounds"].as_u64().unwrap();
        let games = Vec::from_iter((0..rounds).flat_map(|_| event.favourites_win()));
        for _ in 0..30 {
            let (before, path) = (event.get(""), Club::path_of(&games[dice.usize(..games.len())]));
            let (game, is_closed) = (event.club.get(&path).ok(), before["closed_at"].is_string());
            let answer = match dice.u8(..8) {
                _ if game["voided"] == true => {
                    event.club.request("POST", &format!("{path}/restore")).send()
                }
                0 | 1 => {
                    let status = event.act(if is_closed { "/reopen" } else { "/close" }).status;
                    assert_eq!(status == 200, before["status"] == "finished");
                    continue;
                }
                2 => event.club.delete(&path),
                _ => {
                    let (high, low) = (dice.i32(1_000..100_000), dice.i32(0..1_000));
                    event.set_result(
                        &game,
                        scored(if dice.bool() { [high, low] } else { [low, high] }),
                    )
                }
            };
            let is_upset =
                before["status"] == "finished" && event.get("")["winners"] != before["winners"];
            if is_closed {
                answer.refused(409, "tournament_closed");
            }
            let has_warned =
                answer.status == 200 && upsets(&answer.json()).contains(&"winner_changed");
            assert_eq!(has_warned, is_upset, "{format}: {}", answer.text());
            seen[if is_closed { 2 } else { usize::from(is_upset) }] += 1;
        }
    }
    assert!(seen.iter().all(|count| *count > 0), "{seen:?}");
}
