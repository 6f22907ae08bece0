//! Migrations, and databases that this program must not touch.

use std::fs;
use std::path::PathBuf;

use crate::harness::{Club, Database, TestApp};
use crate::outcome::Outcome;

#[test]
fn the_migrations_revert_completely_and_apply_again() {
    let TestApp { server, database } = TestApp::start();
    Club::on(&server).with_players(&["Ann"]);
    drop(server);

    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../migrations")).unwrap();
    let mut migrations: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    migrations.sort();
    let mut sql = database.sql();
    for migration in migrations.iter().rev() {
        sql.batch_execute(&fs::read_to_string(migration.join("down.sql")).unwrap()).unwrap();
    }
    sql.batch_execute("DROP TABLE __diesel_schema_migrations").unwrap();
    let left = "SELECT pg_describe_object(classid, objid, 0) FROM pg_depend
                WHERE refobjid = 'public'::regnamespace AND refclassid = 'pg_namespace'::regclass";
    let left: Vec<String> = sql.query(left, &[]).unwrap().iter().map(|row| row.get(0)).collect();
    assert_eq!(left, [""; 0]);

    Club::on(&database.serve(&[]));
}

#[test]
fn a_newer_schema_is_refused_with_the_way_forward() {
    let TestApp { server, database } = TestApp::start();
    drop(server);
    let upgrade = "INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')";
    database.sql().batch_execute(upgrade).unwrap();
    for command in [&["serve"][..], &["reset-admin-token"], &["backup", "-"]] {
        database.command(command).fails_saying(&["newer schema", "run the newer duelbook"]);
    }
}

#[test]
fn another_programs_database_is_left_as_it_was() {
    let database = Database::new();
    let mut sql = database.sql();
    sql.batch_execute("CREATE TABLE players (shirt integer)").unwrap();
    database.command(&["serve"]).fails_saying(&["already exists", "a database of its own"]);
    assert!(sql.batch_execute("TABLE clubs").is_err());
}

#[test]
fn a_database_that_cannot_hold_every_name_is_refused() {
    let host = Database::new();
    let name = format!("{}_latin", host.url.rsplit_once('/').unwrap().1);
    let create = format!("CREATE DATABASE {name} ENCODING LATIN1 TEMPLATE template0");
    host.sql().batch_execute(&create).unwrap();
    Database { url: host.url + "_latin" }.command(&["serve"]).fails_saying(&["LATIN1", "UTF8"]);
}
