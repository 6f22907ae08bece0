//! Clubs with years of results, and whether their length slows the everyday requests.

use std::fmt::Write;
use std::iter::repeat_n;

use chrono::{Days, NaiveDate};
use serde_json::json;

use crate::harness::{Club, TestApp};
use crate::{load, report};

pub const PLAYERS: usize = 30;

pub fn player(number: usize) -> String {
    format!("Player {number}")
}

pub fn club_of_thirty(app: &TestApp) -> Club {
    let club = app.club();
    (0..PLAYERS).for_each(|number| drop(club.add_player(&player(number))));
    club
}

/// This many plays of two to five of the players each, spread over ten years.
pub fn sheet(matches: usize, players: usize) -> String {
    let mut chance = fastrand::Rng::with_seed(1);
    let mut sheet = String::from("match,date,game,player,score\n");
    for number in 0..matches {
        let date = NaiveDate::from_ymd_opt(2016, 1, 1).unwrap()
            + Days::new((number * 3_650 / matches) as u64);
        let seats = chance.usize(2..=5);
        for seated in chance.choose_multiple(0..players, seats) {
            writeln!(sheet, "{number},{date},Azul,{},{}", player(seated), chance.u32(..100))
                .unwrap();
        }
    }
    sheet
}

pub fn club_with_results(app: &TestApp, matches: usize, players: usize) -> Club {
    let (club, sheet) = (app.club(), sheet(matches, players));
    assert_eq!(club.request("POST", "/imports").body(sheet).send().ok()["created"], matches);
    // As autovacuum would have left it, and so that it does not start in the middle of a round.
    app.database.sql().batch_execute("VACUUM ANALYZE").unwrap();
    club
}

/// Such a club, alone in a database and a server of its own.
pub struct Seeded {
    pub app: TestApp,
    pub club: Club,
}

impl Seeded {
    pub fn new(matches: usize) -> Self {
        let app = TestApp::start();
        Self { club: club_with_results(&app, matches, PLAYERS), app }
    }
}

pub fn long_beside_short(long: &Seeded, short: &Seeded) {
    let compare = |work: &str, each: usize, request: fn(&Club) -> String| {
        let time = |Seeded { club, .. }: &Seeded| {
            let request = request(club);
            load::run(club, |_| repeat_n(&request, each)).latencies
        };
        let work = format!("{work} at 100,000 matches, beside 1,000");
        report::time_beside(&work, report::alternate(|| time(long), || time(short)));
    };
    compare("A page of matches", 20, |club| load::get(club, "/matches"));
    compare("A new result", 8, |club| {
        let players = [0, 1, 2].map(player);
        let new =
            json!({"played_on": "2026-03-14", "players": players, "play": Club::azul(&[1, 2, 3])});
        load::post(club, "/matches", &new)
    });
}
