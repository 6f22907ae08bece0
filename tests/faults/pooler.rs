//! Behind PgBouncer, with its default of 20 connections to a database.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use store::postgres::PrivatePostgres;

use crate::harness::{Club, Database, eventually};
use crate::home::Home;
use crate::load::Load;
use crate::outcome::Outcome;

struct Pooler {
    process: Child,
    pooled: Database,
    direct: Database,
    _postgres: PrivatePostgres,
    _home: Home,
}

impl Pooler {
    /// It listens on a Unix socket alone, and runs as the one user who may reach PostgreSQL.
    fn start(settings: &str) -> Self {
        let home = Home::new();
        let postgres = PrivatePostgres::start(&home.data_dir).unwrap();
        let (cluster, folder) = (home.data_dir.join("postgres"), home.folder.path().join("pooler"));
        let owner = cluster.metadata().unwrap().uid();
        fs::create_dir(&folder).unwrap();
        chown(&folder, Some(owner), None).unwrap();
        let (cluster, sockets) = (cluster.display(), folder.display());
        let configuration = format!(
            "[databases]\npostgres = host={cluster} user=duelbook\n\
             [pgbouncer]\nauth_type = any\nunix_socket_dir = {sockets}\n{settings}\n"
        );
        fs::write(folder.join("pgbouncer.ini"), configuration).unwrap();
        let mut command = Command::new("pgbouncer");
        command.env("PATH", std::env::var("PATH").unwrap() + ":/usr/sbin").arg("pgbouncer.ini");
        command.current_dir(&folder).uid(owner).stderr(Stdio::null());
        let pooler = Self {
            process: command.spawn().expect("scripts/install-test-tools installs PgBouncer"),
            pooled: Database {
                url: format!("postgres://duelbook@/postgres?host={sockets}&port=6432"),
            },
            direct: Database { url: postgres.target().url() },
            _postgres: postgres,
            _home: home,
        };
        eventually("PgBouncer listens", || UnixStream::connect(folder.join(".s.PGSQL.6432")).ok());
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn a_pooler_that_shares_sessions_is_refused_and_nothing_is_left_in_them() {
    for settings in [
        "pool_mode = transaction",
        "pool_mode = transaction\nserver_round_robin = 1",
        "pool_mode = statement",
    ] {
        let pooler = Pooler::start(settings);
        // Other clients have left the pooler with a choice of sessions.
        let mut others = [pooler.pooled.sql(), pooler.pooled.sql()];
        if settings.contains("transaction") {
            others.iter_mut().for_each(|other| other.batch_execute("BEGIN").unwrap());
            others.iter_mut().for_each(|other| other.batch_execute("COMMIT").unwrap());
        }
        for command in [&["serve"][..], &["backup", "-"], &["reset-admin-token"]] {
            pooler.pooled.command(command).fails_saying(&["pooler", "pool_mode = session"]);
        }
        let untouched = "DO $$ BEGIN
            ASSERT NOT EXISTS (SELECT FROM pg_settings WHERE source = 'session' AND name ~ 'timeout');
            ASSERT NOT EXISTS (SELECT FROM pg_prepared_statements);
            ASSERT NOT EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory');
        END $$";
        others.iter_mut().for_each(|other| other.batch_execute(untouched).unwrap());
        Club::on(&pooler.direct.serve(&[]));
    }
}

#[test]
fn in_session_mode_a_server_with_all_its_connections_leaves_room_for_a_backup() {
    let pooler = Pooler::start("pool_mode = session");
    let server = pooler.pooled.serve(&[]);
    let open = crate::outside_postgres::fill_pool(&server, &pooler.direct, 19);
    assert!(open <= 19, "{open}");

    let load = Load::on(&server);
    load.goes_on();
    assert!(pooler.pooled.command(&["backup", "-"]).succeeds().contains("\"Ann\""));
    load.assert_all_kept(&pooler.direct);
    drop(server);
    Club::on(&pooler.pooled.serve(&[]));
}
