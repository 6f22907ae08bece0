//! The yardstick: what PostgreSQL does with no server in front of it.

use std::io::Write;
use std::process::Command;

use store::postgres::Binaries;

use crate::harness::Database;
use crate::load::{CONNECTIONS, ROUND};

const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS yardstick_matches (id int PRIMARY KEY, version int);
    INSERT INTO yardstick_matches SELECT id, 1 FROM generate_series(1, 1000) id ON CONFLICT DO NOTHING;
    CREATE TABLE IF NOT EXISTS yardstick_moves (match_id int, version int, body json, PRIMARY KEY (match_id, version))";

const UPDATE_AND_INSERT: &str = r#"
    \set id random(1, 1000)
    BEGIN;
    UPDATE yardstick_matches SET version = version + 1 WHERE id = :id RETURNING version \gset
    INSERT INTO yardstick_moves VALUES (:id, :version, '{"type": "take", "seat": 1, "reward": "potion"}');
    COMMIT;"#;

/// The least that storing a move takes: raising a version and adding a row.
pub fn write_rate(database: &Database) -> f64 {
    database.sql().batch_execute(TABLES).unwrap();
    rate(database, UPDATE_AND_INSERT)
}

/// Transactions a second for one round of the script, with prepared statements.
pub fn rate(database: &Database, script: &str) -> f64 {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(script.as_bytes()).unwrap();
    let output = Command::new(Binaries::newest().unwrap().program("pgbench"))
        .args(["--no-vacuum", "--protocol=prepared", "--jobs=2"])
        .args([format!("--client={CONNECTIONS}"), format!("--time={}", ROUND.as_secs())])
        .arg("--file")
        .arg(file.path())
        .arg(&database.url)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let rate = printed.lines().find_map(|line| line.strip_prefix("tps = ")?.split(' ').next());
    rate.unwrap().parse().unwrap()
}
