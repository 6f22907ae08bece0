//! Reading the standings: unchanged, and just after a correction.

use std::iter::repeat;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::harness::{Club, TestApp};
use crate::history::{self, Seeded};
use crate::load::{self, Connection};
use crate::{pgbench, report};

const TABLE: &str = "
    CREATE TABLE yardstick_rows AS
    SELECT 1 AS club, n AS rank, gen_random_uuid() AS id, 'Player ' || n AS name, 100 AS played,
           30 AS won, 10 AS drawn, 60 AS lost, 100 AS points, random() AS mu, random() AS sigma
    FROM generate_series(1, 30) n";

pub fn beside_pgbench() {
    let mut app = TestApp::start();
    app.database.sql().batch_execute(TABLE).unwrap();
    let club = history::club_with_results(&app, 1_000, history::PLAYERS);
    // So that the peak of memory is not that of the import.
    app.restart();
    let club = club.through(&app.server);
    let request = load::get(&club, "/standings");
    let rounds = report::alternate(
        || load::run(&club, |_| repeat(&request)),
        || pgbench::rate(&app.database, "SELECT * FROM yardstick_rows WHERE club = 1;"),
    );
    report::rate_beside("Standings of 30 players and 1,000 matches", rounds);
    report::peak_memory(&app.server);
}

pub fn after_a_correction(Seeded { app, club }: &Seeded) {
    let oldest = Club::path_of(&club.get("/matches?to=2016-01-01&limit=1").ok()["items"][0]);
    let mut counts = true;
    let mut correct = || {
        counts = !counts;
        club.patch(&oldest, json!({"counts": counts})).ok();
    };
    let standings = || Connection::to(club).time(&load::get(club, "/standings"));
    let mut sql = app.database.sql();
    let copy = || {
        let started = Instant::now();
        let mut rows = sql.copy_out("COPY results TO STDOUT").unwrap();
        std::io::copy(&mut rows, &mut std::io::sink()).unwrap();
        vec![started.elapsed()]
    };
    let first_read = || {
        correct();
        vec![standings()]
    };
    let work = "First standings after a correction, 100,000 matches, beside `COPY`";
    report::time_beside(work, report::alternate(first_read, copy));

    // New connections, so that they fall on every worker, the busy one too.
    let read_match = || Connection::to(club).time(&load::get(club, &oldest));
    let meanwhile = || -> Vec<Duration> {
        correct();
        std::thread::scope(|scope| {
            let recomputing = scope.spawn(standings);
            let busy = || (!recomputing.is_finished()).then(read_match);
            std::iter::once(read_match()).chain(std::iter::from_fn(busy)).collect()
        })
    };
    let at_rest = || (0..100).map(|_| read_match()).collect();
    let work = "Read a match during that recomputation, beside at rest";
    report::time_beside(work, report::alternate(meanwhile, at_rest));
}
