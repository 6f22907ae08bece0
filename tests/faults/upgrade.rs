//! The program starts on a database that an earlier release wrote, and plays on.
//!
//! Each folder of `tests/data/upgrade` has the `pg_dump --inserts` of a release's database, with a
//! running match of each game, and with idempotency keys. Beside it is what that release answered
//! from there on: to repeats of the keyed requests, to further moves, and for the standings.

use std::fs;
use std::process::Command;

use store::postgres::Binaries;

use crate::harness::Database;
use crate::kept_dump::Exchange;
use crate::outcome::Outcome;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/upgrade");

/// As plain SQL, with no comments and none of psql's commands.
pub fn dump(database: &Database) -> String {
    let mut pg_dump = Command::new(Binaries::newest().unwrap().program("pg_dump"));
    let dump = pg_dump.args(["--inserts", "--no-owner", "--no-acl", &database.url]).succeeds();
    let is_left_out = |line: &str| {
        line.is_empty()
            || ["--", "\\", "SET transaction_timeout"].iter().any(|start| line.starts_with(start))
    };
    dump.lines().filter(|line| !is_left_out(line)).flat_map(|line| [line, "\n"]).collect()
}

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
