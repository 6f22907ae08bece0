//! A PostgreSQL that someone else has set up, and URLs that other tools have written.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Club, Database, Server, TestApp, duelbook, eventually};
use crate::load::{duel, result};
use crate::outcome::Outcome;
use crate::races::at_once;

/// How many of the database's sessions, other than that of the question, meet the condition.
pub fn sessions(database: &Database, condition: &str) -> i64 {
    let count = format!(
        "SELECT count(*) FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid() AND {condition}"
    );
    database.sql().query_one(&count, &[]).unwrap().get(0)
}

/// Has many clubs wait for a lock until the server has about `allowed` connections, of which a few
/// may be left over when they are shared out. Gives how many it has once all are answered.
pub fn fill_pool(server: &Server, database: &Database, allowed: i64) -> i64 {
    let clubs: Vec<Club> = (0..40).map(|_| Club::on(server)).collect();
    // This opens the connection that stores results.
    Club::on(server)
        .with_players(&["Ann", "Ben"])
        .post("/matches", crate::load::result())
        .created();
    let open = || sessions(database, "application_name = 'duelbook'");
    let mut sql = database.sql();
    sql.batch_execute("BEGIN; LOCK players").unwrap();
    thread::scope(|scope| {
        for club in &clubs {
            scope.spawn(|| club.get("/players").ok());
        }
        eventually("the pool is full", || (open() >= allowed - 3).then_some(()));
        sql.batch_execute("COMMIT").unwrap();
    });
    open()
}

/// Gives new sessions these settings, as far as this version of PostgreSQL has them.
fn with_defaults(database: &Database, names: &[&str], value: &str) {
    let mut sql = database.sql();
    let orders =
        "SELECT format('ALTER DATABASE %I SET %I = %L', current_database(), name, $2::text)
                  FROM pg_settings WHERE name = ANY ($1)";
    for order in sql.query(orders, &[&names, &value]).unwrap() {
        sql.batch_execute(order.get(0)).unwrap();
    }
}

#[test]
fn a_server_keeps_to_the_connections_that_it_is_allowed() {
    let app = TestApp::start_with(&["--database-connections", "7"]);
    assert!(fill_pool(&app.server, &app.database, 7) <= 7);
    let refused = duelbook().args(["serve", "--database-connections", "6"]).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("7..=1000"));
}

#[test]
fn a_stricter_default_isolation_fails_no_start_no_write_and_no_command() {
    for level in ["serializable", "repeatable read"] {
        let (database, folder) = (Database::new(), TempDir::new().unwrap());
        with_defaults(&database, &["default_transaction_isolation"], level);
        let servers = at_once(3, |_| database.serve(&[]));
        let club = Club::on(&servers[0]).with_players(&["Ann", "Ben"]);
        let (duel, file) = (duel(&club), folder.path().join("plays.csv"));
        fs::write(
            &file,
            "date,game,player1,score1,player2,score2\n2026-03-15,Wingspan,Ann,80,Ben,70\n",
        )
        .unwrap();
        at_once(10, |job| {
            let club = club.through(&servers[job % 3]);
            if job < 2 {
                database.command(&["import", "--club", &club.slug]).arg(&file).succeeds();
            }
            for _ in 0..5 {
                club.post("/matches", result()).created();
                club.patch(&duel, json!({"notes": uuid::Uuid::new_v4()})).ok();
            }
        });
        assert_eq!(club.list("/matches?status=finished").len(), 51);
        assert_eq!(club.get(&duel).ok()["version"], 51);

        drop(servers);
        let backup = folder.path().join("club.backup");
        database.command(&["backup"]).arg(&backup).succeeds();
        let restored = database.command(&["restore", "--overwrite"]).arg(&backup).succeeds();
        assert_eq!(restored, "Restored 1 club and 52 matches.\n");
    }
}

#[test]
fn the_databases_own_time_limits_cut_off_no_backup_and_no_request() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann"]);
    let mut sql = app.database.sql();
    let limits = [
        "statement_timeout",
        "lock_timeout",
        "idle_in_transaction_session_timeout",
        "idle_session_timeout",
        "transaction_timeout",
    ];
    with_defaults(&app.database, &limits, "3s");
    let limited = app.database.serve(&[]);
    sql.batch_execute("BEGIN; LOCK players").unwrap();
    thread::scope(|scope| {
        let backup = scope.spawn(|| app.database.command(&["backup", "-"]).succeeds());
        let request = scope.spawn(|| club.through(&limited).add_player("Ben"));
        eventually("both have outlasted the limits", || {
            let waiting = "wait_event_type = 'Lock' AND query_start < now() - interval '4s'";
            let has_ended = backup.is_finished() || request.is_finished();
            (has_ended || sessions(&app.database, waiting) == 2).then_some(())
        });
        sql.batch_execute("COMMIT").unwrap();
        assert!(backup.join().unwrap().contains("\"Ann\""));
    });
}

#[test]
fn a_start_that_waits_for_another_says_so_and_can_be_stopped() {
    let (database, folder) = (Database::new(), TempDir::new().unwrap());
    let mut holder = database.sql();
    let lock = "SELECT pg_backend_pid() FROM pg_advisory_lock(hashtext('duelbook migrations'))";
    let holders_pid: i32 = holder.query_one(lock, &[]).unwrap().get(0);
    let start = |command: &str| {
        let log = folder.path().join(command);
        let mut command = database.command(&[command]);
        let child = command.stdout(Stdio::null()).stderr(File::create(&log).unwrap()).spawn();
        let said = eventually("the wait is logged", || {
            fs::read_to_string(&log).ok().filter(|said| said.ends_with('\n'))
        });
        assert!(said.contains("waiting") && said.contains(&format!("\"{holders_pid}\"")), "{said}");
        child.unwrap()
    };
    let (mut serve, mut reset) = (start("serve"), start("reset-admin-token"));
    kill(Pid::from_raw(serve.id().cast_signed()), Signal::SIGTERM).unwrap();
    assert!(eventually("the server ends", || serve.try_wait().unwrap()).success());
    drop(holder);
    assert!(reset.wait().unwrap().success());
}

#[test]
fn harmless_parameters_of_a_url_are_taken_and_any_other_is_named() {
    let database = Database::new();
    let with = |query: &str| Database { url: format!("{}?{query}", database.url) };
    let harmless = "gssencmode=disable&target_session_attrs=primary&client_encoding=LATIN1\
                    &ssl=true&sslrootcert=&sslcompression=0";
    let server = with(harmless).serve(&[]);
    assert_eq!(Club::on(&server).with_players(&["王伟"]).list("/players")[0]["name"], "王伟");
    for name_and_value in [
        "pgbouncer=true",
        "gssencmode=require",
        "connect_timeout=soon",
        "target_session_attrs=standby",
    ] {
        let name = format!("`{}`", name_and_value.split_once('=').unwrap().0);
        with(name_and_value).command(&["serve"]).fails_saying(&["DATABASE_URL", &name]);
    }
}

#[test]
fn a_restore_knows_a_server_under_any_name() {
    let (database, folder) = (Database::new(), TempDir::new().unwrap());
    let renamed = Database { url: format!("{}?application_name=scores", database.url) };
    let (server, file) = (renamed.serve(&[]), folder.path().join("club.backup"));
    database.command(&["backup"]).arg(&file).succeeds();
    let club = Club::on(&server);
    renamed.command(&["restore", "--overwrite"]).arg(&file).fails_saying(&["in use", "stop"]);
    club.get("").ok();
    drop(server);
    renamed.command(&["restore", "--overwrite"]).arg(&file).succeeds();
}

#[test]
fn the_installer_does_not_take_an_old_postgres_for_one_that_will_do() {
    let folder = TempDir::new().unwrap();
    let install = |version: &str| {
        let fake = r#"printf '#!/bin/sh\necho "postgres (PostgreSQL) %s"\n' "$0" | tee initdb > postgres; chmod +x *"#;
        Command::new("sh").args(["-c", fake, version]).current_dir(folder.path()).succeeds();
        let mut script =
            Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/install-postgres"));
        script.env("DUELBOOK_POSTGRES_BIN", folder.path());
        script
    };
    install("13.20").fails_saying(&["PostgreSQL 13 is too old", "14"]);
    install("14.1").succeeds();
}
