//! A club's writes go one at a time, whichever process takes them, and nothing else waits for them.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;

use serde_json::{Value, json};

use crate::harness::{Club, Response, eventually, id};
use crate::load::{duel, idle_turn, result};
use crate::races::{Pair, at_once};

type Write<'a> = &'a (dyn Fn(&Club) -> Response + Sync);

/// Starts two writes in turn, each on a server of its own, while the statement `obstacle` stops the
/// first in the middle of its transaction. Both must succeed once it is lifted.
fn overlap(pair: &Pair, obstacle: &str, writes: [Write; 2]) -> [Value; 2] {
    let mut sql = pair.database.sql();
    thread::scope(|scope| {
        let mut lock = sql.transaction().unwrap();
        lock.batch_execute(obstacle).unwrap();
        let under_way = [0, 1].map(|at| {
            let write = scope.spawn(move || writes[at](&pair.clubs[at]));
            eventually("the write waits or ends", || {
                (write.is_finished() || pair.database.waiting_for_locks() > at as i64).then_some(())
            });
            write
        });
        assert!(!under_way[0].is_finished(), "the obstacle must stop the first write");
        lock.commit().unwrap();
        under_way.map(|write| {
            let answer = write.join().unwrap();
            assert!(answer.status < 300, "{}", answer.text());
            answer.json()
        })
    })
}

/// Gives the path of a season that has one day.
fn season_on(club: &Club, day: &str) -> String {
    let season = club.post("/seasons", json!({"name": day, "from": day, "to": day})).created();
    format!("/seasons/{}", id(&season))
}

fn close(club: &Club, season: &str) -> Response {
    club.request("POST", &format!("{season}/close")).send()
}

fn late_matches(club: &Club, season: &str) -> Vec<Value> {
    let differences = club.get(&format!("{season}/differences")).ok();
    differences["late_matches"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["match_id"].clone())
        .collect()
}

/// Starts a series of three between Ann and Ben, and gives its first game.
fn first_game_of_a_series(club: &Club) -> Value {
    let new = json!({"name": "Final", "game": "other", "title": "Azul", "format": "knockout",
        "best_of": 3, "entrants": ["Ann", "Ben"]});
    let rounds = format!("/tournaments/{}/rounds", id(&club.post("/tournaments", new).created()));
    let mut game = result();
    game["table"] =
        club.post(&rounds, json!({"publish": true})).created()["tables"][0]["id"].take();
    club.post("/matches", game).created()
}

#[test]
fn a_result_that_comes_in_the_middle_of_a_closing_is_late() {
    let pair = Pair::start();
    let club = &pair.clubs[0];
    let season = season_on(club, "2026-03-14");
    club.post("/matches", result()).created();
    let [_, entered] = overlap(
        &pair,
        "LOCK final_rows IN SHARE MODE",
        [&|club| close(club, &season), &|club| club.post("/matches", result())],
    );
    assert_eq!(late_matches(club, &season), [entered["id"].clone()]);
}

#[test]
fn a_season_that_closes_while_two_scorers_enter_results_counts_each_or_lists_it_as_late() {
    let pair = Pair::start();
    let club = &pair.clubs[0];
    let seats = json!([{"house": "ravenclaw"}, {"house": "slytherin"}]);
    let play = json!({"game": "dark_arts", "setup": {"seats": seats}, "sheet": {"round_winners": [0, 0, 0]}});
    for day in (1..=12).map(|day| format!("2026-03-{day:02}")) {
        let season = season_on(club, &day);
        let (entered, is_closed) = (AtomicUsize::new(0), AtomicBool::new(false));
        at_once(3, |number| match pair.clubs.get(number) {
            Some(scorer) => {
                while !is_closed.load(SeqCst) {
                    scorer.record(&day, &["Ann", "Ben"], play.clone());
                    entered.fetch_add(1, SeqCst);
                }
            }
            None => {
                eventually("results come in", || (entered.load(SeqCst) > 2).then_some(()));
                let closing = close(club, &season);
                is_closed.store(true, SeqCst);
                closing.ok();
            }
        });
        let kept =
            |table| club.get(&season.replace("/seasons/", &format!("/{table}?season="))).ok();
        let counted = kept("standings")["rows"][0]["played"].as_u64().unwrap();
        let houses = kept("house-cup")["rows"].as_array().unwrap().clone();
        let duels: u64 = houses.iter().map(|row| row["duels"]["won"].as_u64().unwrap()).sum();
        assert_eq!(duels, counted, "the table and the house cup are of one instant");
        assert_eq!(counted as usize + late_matches(club, &season).len(), entered.into_inner());
    }
}

#[test]
fn two_matches_swap_their_tables_between_two_tournaments() {
    let pair = Pair::start();
    let [one, other] = [(); 2].map(|()| first_game_of_a_series(&pair.clubs[0]));
    let take_table = |club: &Club, game: &Value, of: &Value| {
        club.patch(&Club::path_of(game), json!({"table": of["table"]}))
    };
    let swapped = overlap(
        &pair,
        "LOCK table_matches IN SHARE MODE",
        [&|club| take_table(club, &one, &other), &|club| take_table(club, &other, &one)],
    );
    assert_eq!(
        swapped.map(|game| game["table"].clone()),
        [&other, &one].map(|it| it["table"].clone())
    );
}

/// A club with one game, which is at a tournament's table and in a closed season. Gives the paths of
/// the game and of the season.
fn club_with_a_final(club: &Club) -> (String, String) {
    let (game, season) = (first_game_of_a_series(club), season_on(club, "2026-03-14"));
    close(club, &season).ok();
    (Club::path_of(&game), season)
}

/// The club's export, as if the first of each of these lists had been changed later elsewhere.
fn later_export(club: &Club, changes: &[(&str, &str)]) -> String {
    let mut export = club.get("/export").ok();
    for (list, field) in changes {
        export[list][0][field] = "Later".into();
        export[list][0]["updated_at"] = "2999-01-01T00:00:00Z".into();
    }
    export.to_string()
}

/// Stops a correction once it has begun to write its match.
const IN_A_CORRECTION: &str = "SELECT FROM results FOR UPDATE";

fn overturn(club: &Club, game: &str) -> Response {
    let result = json!({"version": club.get(game).ok()["version"], "play": Club::azul(&[2, 1])});
    club.put(&format!("{game}/result"), result)
}

#[test]
fn an_export_that_renames_a_closed_season_or_a_tournament_comes_in_during_a_correction() {
    for list in ["seasons", "tournaments"] {
        let pair = Pair::start();
        let club = &pair.clubs[0];
        let (game, season) = club_with_a_final(club);
        let export = later_export(club, &[(list, "name")]);
        let import = |club: &Club| club.request("POST", "/imports").body(export.clone()).send();
        let [corrected, _] =
            overlap(&pair, IN_A_CORRECTION, [&|club| overturn(club, &game), &import]);
        assert_eq!(club.list(&format!("/{list}"))[0]["name"], "Later");
        assert_eq!(club.get(&game).ok()["outcome"], corrected["outcome"]);
        assert_eq!(late_matches(club, &season), [corrected["id"].clone()]);
    }
}

#[test]
fn the_import_of_an_export_is_undone_during_a_correction() {
    for list in ["seasons", "tournaments"] {
        let pair = Pair::start();
        let club = &pair.clubs[0];
        let (game, season) = club_with_a_final(club);
        let export = later_export(club, &[(list, "name"), ("matches", "notes")]);
        let import = club.request("POST", "/imports").body(export).send().ok();
        let undo = format!("/imports/{}/undo", id(&import));
        let [corrected, _] = overlap(
            &pair,
            IN_A_CORRECTION,
            [&|club| overturn(club, &game), &|club| club.request("POST", &undo).send()],
        );
        assert_eq!(club.get(&game).ok()["outcome"], corrected["outcome"]);
        assert_eq!(late_matches(club, &season), [corrected["id"].clone()]);
    }
}

#[test]
fn other_clubs_reads_and_moves_do_not_wait_for_a_long_write_or_for_those_behind_it() {
    // More than a server has connections.
    const BEHIND: usize = 48;
    let pair = Pair::start();
    let club = &pair.clubs[0];
    let ((game, _), running) = (club_with_a_final(club), duel(club));
    let other = Club::on(&pair.servers[0]).with_players(&["Ann", "Ben"]);
    let mut sql = pair.database.sql();
    thread::scope(|scope| {
        // The import gets as far as its last statement, which tells the feed.
        let mut lock = sql.transaction().unwrap();
        let feed =
            "SELECT FROM feeds WHERE club_id = (SELECT id FROM clubs WHERE slug = $1) FOR UPDATE";
        lock.execute(feed, &[&club.slug]).unwrap();
        let sheet = "date,game,winner,loser\n2026-03-14,Azul,Ann,Ben\n2026-03-14,Go,Ben,Cleo\n";
        let import = scope.spawn(move || club.request("POST", "/imports").body(sheet).send());
        eventually("the import waits", || (pair.database.waiting_for_locks() > 0).then_some(()));
        let scorers = pair.clubs.iter().cycle().take(BEHIND);
        let behind =
            Vec::from_iter(scorers.map(|it| scope.spawn(|| it.post("/matches", result()))));
        eventually("results wait", || (pair.database.waiting_for_locks() > 1).then_some(()));

        for (at, (server, club)) in pair.servers.iter().rev().zip(&pair.clubs).enumerate() {
            other.through(server).post("/matches", result()).created();
            for path in [&game, "/matches", "/standings", "/seasons", "/tournaments", "/export"] {
                club.get(path).ok();
            }
            club.under("/clubs/").get(&club.slug).expect(200);
            let turn = |index| json!({"game": "dark_arts", "moves": [idle_turn(index)]});
            let moves = || club.request("POST", &format!("{running}/moves"));
            moves().json(&turn(0)).send().ok();
            moves().header("Idempotency-Key", &at.to_string()).json(&turn(1)).send().ok();
        }
        assert!(!import.is_finished() && !behind.iter().any(|result| result.is_finished()));
        lock.commit().unwrap();
        import.join().unwrap().ok();
        behind.into_iter().for_each(|result| drop(result.join().unwrap().created()));
    });
    assert_eq!(club.get(&running).ok()["move_count"], 4);
}
