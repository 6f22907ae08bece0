//! `duelbook backup` and `duelbook restore`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Club, Database, TestApp, eventually};
use crate::home::Home;
use crate::load::{Load, assert_nothing_half_stored, result};
use crate::outcome::Outcome;

/// Every row, constraint and index of a database, as PostgreSQL itself prints them.
fn contents(database: &Database) -> Vec<String> {
    let mut sql = database.sql();
    let mut texts = |query: &str| -> Vec<String> {
        sql.query(query, &[]).unwrap().iter().map(|row| row.get(0)).collect()
    };
    let mut all = texts(
        "SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
         UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
    );
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename !~ 'diesel'";
    for table in texts(tables) {
        all.extend(texts(&format!("SELECT '{table}' || whole::text FROM {table} AS whole")));
    }
    all.sort();
    all
}

/// A database with one club, and no server.
fn stocked() -> (Database, Club) {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann", "Ben"]);
    let mut new = result();
    new["notes"] = "tab\t, line\r\n, \\N, \"null\", {a,b}, '); -- 🦉\u{2028}".into();
    new["location"] = "NULL".into();
    new["play"]["placings"] =
        json!([{"seats": [0], "score": 0.1 + 0.2}, {"seats": [1], "score": -7}]);
    club.post("/matches", new).created();
    (app.database, club)
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn a_backup_under_write_load_is_one_instant_and_restores_to_a_new_directory() {
    let (old, new) = (Home::new(), Home::new());
    let file = old.folder.path().join("club.backup");
    let server = old.serve();
    let load = Load::on(&server);
    load.goes_on();
    let before = load.club().list("/matches?status=finished");
    old.command(&["backup", text(&file)]).succeeds();
    assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600);
    load.goes_on();
    let club = load.club();
    load.assert_all_kept(&old.database());

    old.command(&["restore", text(&file), "--overwrite"]).fails_saying(&["in use", "stop"]);
    assert!(new.command(&["restore", text(&file)]).succeeds().starts_with("Restored 1 club and "));
    let restored = new.serve();
    let club = club.through(&restored);
    let after = club.list("/matches?status=finished");
    assert!(before.iter().all(|entered| after.contains(entered)));
    assert_nothing_half_stored(&new.database());
    let newest = club.post("/matches", result()).created();
    assert_eq!(club.list("/matches")[0], newest, "the order of entry goes on where it was");
}

#[test]
fn a_restore_gives_back_every_row_exactly_also_through_a_pipe() {
    let ((original, _), copy, folder) = (stocked(), Database::new(), TempDir::new().unwrap());
    let file = folder.path().join("piped");
    fs::write(&file, original.command(&["backup", "-"]).succeeds()).unwrap();
    copy.command(&["restore", "-"]).stdin(File::open(file).unwrap()).succeeds();
    assert_eq!(contents(&copy), contents(&original));
}

#[test]
fn nothing_is_overwritten_unasked() {
    let ((first, _), (second, club), folder) = (stocked(), stocked(), TempDir::new().unwrap());
    let file = folder.path().join("club.backup");
    fs::write(&file, "precious").unwrap();
    first.command(&["backup", text(&file)]).fails_saying(&["exists", "--overwrite"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    first.command(&["backup", text(&file), "--overwrite"]).succeeds();

    let untouched = contents(&second);
    second.command(&["restore", text(&file)]).fails_saying(&["1 club and 1 match", "--overwrite"]);
    let server = second.serve(&[]);
    club.through(&server).get("").ok();
    second.command(&["restore", text(&file), "--overwrite"]).fails_saying(&["in use", "stop"]);
    drop(server);
    assert_eq!(contents(&second), untouched);

    second.command(&["restore", text(&file), "--overwrite"]).succeeds();
    assert_eq!(contents(&second), contents(&first));
}

#[test]
fn a_damaged_or_newer_backup_changes_nothing() {
    let ((database, _), folder) = (stocked(), TempDir::new().unwrap());
    let (sound, before) = (database.command(&["backup", "-"]).succeeds(), contents(&database));
    let without_last_line = &sound[..=sound.trim_end().rfind('\n').unwrap()];
    let file = folder.path().join("club.backup");
    for (backup, cause) in [
        (&sound[..sound.len() / 2], "damaged"),
        (without_last_line, "cut short"),
        (&sound.replace("\"Ann\"", "\"Amy\""), "checksum"),
        (&sound.replace("\"2026-03-14\"", "\"2026-13-14\""), "a row of matches"),
        (&sound.replace("\"migrations\":[", "\"migrations\":[\"29990101000000\","), "newer"),
        ("date,game,Ann,Ben\n", "not a file from `duelbook backup`"),
    ] {
        fs::write(&file, backup).unwrap();
        database.command(&["restore", text(&file), "--overwrite"]).fails_saying(&[cause]);
        assert_eq!(contents(&database), before, "{cause}");
    }
}

#[test]
fn another_programs_table_in_the_database_is_not_restored_over() {
    let ((database, _), folder) = (stocked(), TempDir::new().unwrap());
    let (mut sql, file) = (database.sql(), folder.path().join("club.backup"));
    sql.batch_execute("CREATE TABLE snacks AS SELECT 'crisps' AS name").unwrap();
    database.command(&["backup", text(&file)]).succeeds();
    sql.batch_execute("UPDATE snacks SET name = 'nuts'").unwrap();
    database.command(&["restore", text(&file), "--overwrite"]).succeeds();
    assert_eq!(sql.query_one("TABLE snacks", &[]).unwrap().get::<_, &str>(0), "nuts");
}

#[test]
fn a_failed_backup_leaves_no_file() {
    let home = Home::new();
    let file = home.folder.path().join("club.backup");
    home.command(&["backup", text(&file)]).fails_saying(&["there is no database"]);
    Database::new().command(&["backup", text(&file)]).fails_saying(&["nothing of Duelbook's"]);
    assert_eq!(fs::read_dir(home.folder.path()).unwrap().count(), 0);
}

#[test]
fn what_a_killed_backup_or_export_left_goes_with_the_next_one() {
    let (database, club) = stocked();
    let export = ["export", "--club", &club.slug, "--output"];
    for (command, table) in [(&["backup"][..], "players"), (&export, "moves")] {
        let (mut sql, folder) = (database.sql(), TempDir::new().unwrap());
        let names = || -> Vec<String> {
            let entries = fs::read_dir(folder.path()).unwrap();
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
        };
        let start = |name: &str| {
            let (before, mut command) = (names(), database.command(command));
            let child = command.arg(folder.path().join(name)).stdout(Stdio::null()).spawn();
            let is_new = |name: &String| !before.contains(name);
            (child.unwrap(), eventually("it has begun", || names().into_iter().find(is_new)))
        };
        sql.batch_execute(&format!("BEGIN; LOCK {table}")).unwrap();
        let (mut slow, _) = start("slow");
        let (mut killed, left_behind) = start("killed");
        killed.kill().unwrap();
        killed.wait().unwrap();
        assert!(names().contains(&left_behind));
        let (mut next, _) = start("next");
        sql.batch_execute("COMMIT").unwrap();

        assert!(slow.wait().unwrap().success(), "a draft that is being written is left alone");
        assert!(next.wait().unwrap().success());
        assert_eq!(BTreeSet::from_iter(names()), ["next", "slow"].map(String::from).into());
    }
}
