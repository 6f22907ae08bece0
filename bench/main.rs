//! Duelbook's speed, as ratios to a yardstick measured in the same run. `scripts/bench` runs it.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../tests/harness/mod.rs"]
mod harness;

mod fairness;
mod history;
mod import;
mod load;
mod moves;
mod other_build;
mod pairing;
mod pgbench;
mod plays;
mod report;
mod results;
mod standings;
mod tournament;

use harness::TestApp;

/// Any argument that names parts runs only those.
fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let wanted = |part: &str| asked.is_empty() || asked.iter().any(|name| name == part);
    let app = TestApp::start();
    let fsync: String = app.database.sql().query_one("SHOW fsync", &[]).unwrap().get(0);
    assert_eq!(fsync, "on");

    report::heading();
    if wanted("keyed") {
        moves::beside_pgbench("A move with a key", load::keyed_post);
    }
    if wanted("beside") {
        moves::beside_another_build();
    }
    if wanted("moves") {
        moves::beside_pgbench("A move without one", load::post);
        moves::late_beside_early(&app);
    }
    if wanted("results") {
        results::beside_pgbench();
    }
    if wanted("standings") {
        standings::beside_pgbench();
    }
    if wanted("tournament") {
        tournament::beside_another_build();
    }
    if wanted("import") {
        import::beside_copy();
    }
    if wanted("fairness") {
        fairness::beside_rest();
        fairness::idle_listeners();
    }
    if wanted("history") {
        let (long, short) = (history::Seeded::new(100_000), history::Seeded::new(1_000));
        standings::after_a_correction(&long);
        history::long_beside_short(&long, &short);
    }
    if wanted("score") {
        plays::score_each_game(&app);
    }
    if wanted("pairing") {
        pairing::against_targets();
    }
}
