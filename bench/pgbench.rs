//! The yardstick: what PostgreSQL does with no server in front of it.

use std::io::Write;
use std::process::Command;

use duelbook::postgres::Binaries;

use crate::harness::Database;
use crate::load::{CONNECTIONS, ROUND};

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
