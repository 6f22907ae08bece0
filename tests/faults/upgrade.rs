//! The program starts on a database that an earlier release wrote, and plays on.
//!
//! Each folder of `tests/data/upgrade` has the `pg_dump --inserts` of a release's database, with a
//! running match of each game that was played with idempotency keys. Beside it is what that release
//! answered from there on: to repeats of those requests, to a reused key, to each further move up to
//! the games' ends, and for the standings.

use std::fs;

use crate::harness::Database;
use crate::kept_dump::Exchange;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/upgrade");

#[test]
fn running_matches_go_on_and_their_keys_still_hold() {
    let releases: Vec<_> = fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let database = Database::new();
        let dump = fs::read_to_string(release.join("database.sql")).unwrap();
        database.sql().batch_execute(&dump).unwrap();
        // As if the upgrade came the same day: keys are kept for only a week.
        database.sql().batch_execute("UPDATE idempotency_keys SET created_at = now()").unwrap();
        Exchange::repeat_all(&release.join("answers.jsonl"), &database.serve(&[]));
    }
}
