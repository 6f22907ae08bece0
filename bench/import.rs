//! Importing a sheet, beside PostgreSQL's fastest way to load the same rows.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use crate::harness::{Database, TestApp};
use crate::{history, report};

const PLAYS: usize = 100_000;

/// All that an import fills, each after those that it refers to.
const TABLES: [&str; 13] = [
    "clubs",
    "players",
    "titles",
    "title_spellings",
    "matches",
    "seats",
    "history",
    "results",
    "imported_players",
    "imported_matches",
    "imports",
    "import_steps",
    "changes",
];

pub fn beside_copy() {
    let (app, sheet) = (TestApp::start(), history::sheet(PLAYS, history::PLAYERS));
    let (club, started) = (app.club(), Instant::now());
    assert_eq!(club.request("POST", "/imports").body(sheet).send().ok()["created"], PLAYS);
    let (ours, theirs) = (started.elapsed(), copy(&app.database));
    let rate = |took: Duration| format!("{:.0}/s", PLAYS as f64 / took.as_secs_f64());
    let ratio = format!("{:.2}", theirs.div_duration_f64(ours));
    report::row("Import of 100,000 plays, beside `COPY`", &rate(ours), &rate(theirs), &ratio, "");
}

/// Times loading a database's rows into an empty one, with its indexes and constraints in place.
fn copy(from: &Database) -> Duration {
    let mut source = from.sql();
    let dumps = TABLES.map(|table| {
        let mut rows = Vec::new();
        let out = source.copy_out(&format!("COPY {table} TO STDOUT (FORMAT binary)"));
        out.unwrap().read_to_end(&mut rows).unwrap();
        (table, rows)
    });
    // So that autovacuum does not fall on the yardstick.
    source.batch_execute("VACUUM ANALYZE").unwrap();
    let mut target = TestApp::start().database.sql();
    let started = Instant::now();
    let mut transaction = target.transaction().unwrap();
    for (table, rows) in dumps {
        let mut into =
            transaction.copy_in(&format!("COPY {table} FROM STDIN (FORMAT binary)")).unwrap();
        rows.chunks(1 << 16).for_each(|piece| into.write_all(piece).unwrap());
        into.finish().unwrap();
    }
    transaction.commit().unwrap();
    started.elapsed()
}
