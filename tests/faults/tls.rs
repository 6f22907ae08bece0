//! libpq's `sslmode`s, against a PostgreSQL on a local port with certificates made for the test.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use diesel::dsl::sql;
use diesel::sql_types::Bool;
use diesel_async::RunQueryDsl;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use store::postgres::{Binaries, PrivatePostgres, Target};

use crate::harness::{Club, Database, Server, duelbook, eventually};
use crate::home::Home;
use crate::outcome::Outcome;

const CERTIFICATES: &str = r#"
    make() { name=$1; shift; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
        -days 2 -keyout "$name.key" -out "$name.crt" "$@"; }
    signed='-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE'
    make ca -subj /CN=authority
    make stranger -subj /CN=authority
    make self -subj /CN=localhost -addext subjectAltName=DNS:localhost
    make server -subj /CN=localhost -addext subjectAltName=DNS:localhost $signed
    make client -subj /CN=carded $signed
    # Later releases of OpenSSL make version 1 only when they are asked to.
    openssl req -new -newkey rsa:2048 -nodes -keyout old.key -subj /CN=localhost -out old.csr
    openssl req -x509v1 -in old.csr -key old.key -CA ca.crt -CAkey ca.key -out old.crt ||
        openssl x509 -req -in old.csr -CA ca.crt -CAkey ca.key -out old.crt
    openssl x509 -in old.crt -text | grep -q 'Version: 1'
"#;

/// Each user is let in in one way.
const ACCESS: &str = "
    host      all either 127.0.0.1/32 scram-sha-256
    hostssl   all sealed 127.0.0.1/32 scram-sha-256
    hostnossl all plain  127.0.0.1/32 scram-sha-256
    hostssl   all carded 127.0.0.1/32 cert
";

fn prepare() -> Home {
    let home = Home::new();
    let private = PrivatePostgres::start(&home.data_dir).unwrap();
    let mut sql = Database { url: private.target().url() }.sql();
    for user in ["either", "sealed", "plain", "carded"] {
        sql.batch_execute(&format!("CREATE USER {user} PASSWORD 'p@ss word'")).unwrap();
    }
    sql.batch_execute("CREATE DATABASE club OWNER sealed").unwrap();
    Command::new("sh").args(["-ec", CERTIFICATES]).current_dir(home.file("")).succeeds();
    for key in ["self.key", "server.key", "old.key"] {
        chown(home.file(key), Some(home.file("").metadata().unwrap().uid()), None).unwrap();
    }
    fs::write(home.file("pg_hba.conf"), ACCESS).unwrap();
    home
}

struct Outside<'a> {
    home: &'a Home,
    port: u16,
    postmaster: Child,
}

impl<'a> Outside<'a> {
    /// Serves with this certificate, or without TLS. Tries another port if its own was taken first.
    fn start(home: &'a Home, certificate: Option<&str>) -> Self {
        let tls = certificate.map_or("--ssl=off".to_owned(), |name| {
            format!(
                "--ssl=on --ssl_cert_file={name}.crt --ssl_key_file={name}.key --ssl_ca_file=ca.crt"
            )
        });
        eventually("PostgreSQL starts", || {
            let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            let mut command = Command::new(Binaries::newest().unwrap().program("postgres"));
            command.arg("-D").arg(home.file("")).args([
                "-k",
                "",
                "-h",
                "127.0.0.1",
                "-p",
                &port.to_string(),
            ]);
            command.args(tls.split(' ')).uid(home.file("").metadata().unwrap().uid());
            let postmaster = command.current_dir("/").stderr(Stdio::null()).spawn().unwrap();
            let mut outside = Self { home, port, postmaster };
            eventually("PostgreSQL is ready or has ended", || {
                let status = fs::read_to_string(home.file("postmaster.pid")).unwrap_or_default();
                let ended = outside.postmaster.try_wait().unwrap().is_some();
                (ended || status.contains("\nready")).then_some(!ended)
            })
            .then_some(outside)
        })
    }

    /// `~` in the query stands for the folder of the certificates.
    fn url(&self, user: &str, host: &str, query: &str) -> String {
        let query = query.replace('~', self.home.file("").to_str().unwrap());
        format!(
            "postgres://{user}:p%40ss%20word@{host}:{}/club?connect_timeout=60&{query}",
            self.port
        )
    }

    /// Asserts `encrypted`, `plain` or a piece of the error, for each user, host and query.
    #[track_caller]
    fn assert_connects(&self, cases: &[(&str, &str, &str, &str)]) {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        for (user, host, query, expected) in cases {
            let outcome = runtime.block_on(is_encrypted(&self.url(user, host, query)));
            let as_expected = match &outcome {
                Ok(encrypted) => *expected == if *encrypted { "encrypted" } else { "plain" },
                Err(error) => {
                    !["encrypted", "plain"].contains(expected)
                        && error.to_string().contains(expected)
                }
            };
            assert!(as_expected, "{user}@{host}?{query}: {outcome:?}");
        }
    }
}

impl Drop for Outside<'_> {
    fn drop(&mut self) {
        if self.postmaster.try_wait().unwrap().is_none() {
            kill(Pid::from_raw(self.postmaster.id().cast_signed()), Signal::SIGINT).unwrap();
        }
        self.postmaster.wait().unwrap();
    }
}

async fn is_encrypted(url: &str) -> anyhow::Result<bool> {
    let mut conn = Target::from_url(url)?.connect().await?;
    let ssl = sql::<Bool>("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
    Ok(ssl.get_result(&mut conn).await?)
}

#[test]
fn each_sslmode_means_what_it_means_to_libpq() {
    let home = prepare();
    let (named, unnamed) = ("localhost", "127.0.0.1");
    let untrusted = "invalid peer certificate";

    let signed = Outside::start(&home, Some("server"));
    signed.assert_connects(&[
        ("either", named, "sslmode=disable", "plain"),
        ("sealed", named, "sslmode=disable", "no encryption"),
        ("either", named, "sslmode=allow", "plain"),
        ("sealed", named, "sslmode=allow", "encrypted"),
        ("either", named, "", "encrypted"),
        ("plain", named, "sslmode=prefer", "plain"),
        ("either", unnamed, "sslmode=require", "encrypted"),
        ("plain", named, "sslmode=require", "no pg_hba.conf entry"),
        ("either", named, "sslmode=require&sslrootcert=~stranger.crt", untrusted),
        ("either", unnamed, "sslmode=verify-ca&sslrootcert=~ca.crt", "encrypted"),
        ("either", named, "sslmode=verify-ca&sslrootcert=~stranger.crt", untrusted),
        (
            "either",
            named,
            "sslmode=verify-full&sslrootcert=~ca.crt&channel_binding=require",
            "encrypted",
        ),
        ("either", unnamed, "sslmode=verify-full&sslrootcert=~ca.crt", "not valid for name"),
        ("either", named, "sslmode=verify-full&sslrootcert=~missing.crt", "missing.crt"),
        ("either", named, "sslrootcert=system", untrusted),
        ("carded", named, "sslmode=require", "client certificate"),
        ("carded", named, "sslmode=require&sslcert=~client.crt&sslkey=~client.key", "encrypted"),
    ]);
    let url = signed.url("sealed", named, "sslmode=verify-full&sslrootcert=~ca.crt");
    Club::on(&Server::start(duelbook().arg("serve").env("DATABASE_URL", &url)));
    let backup = duelbook().args(["backup", "-", "--database-url", &url]).succeeds();
    let file = home.folder.path().join("club.backup");
    fs::write(&file, backup).unwrap();
    duelbook().args(["restore", "--overwrite", "--database-url", &url]).arg(file).succeeds();
    drop(signed);

    Outside::start(&home, Some("self")).assert_connects(&[
        ("either", named, "sslmode=require", "encrypted"),
        ("either", named, "sslmode=verify-full&sslrootcert=~self.crt", "encrypted"),
        ("either", unnamed, "sslmode=verify-full&sslrootcert=~self.crt", "not valid for name"),
        ("either", named, "sslmode=verify-ca&sslrootcert=~ca.crt", untrusted),
    ]);
    Outside::start(&home, None).assert_connects(&[
        ("either", named, "sslmode=prefer", "plain"),
        ("either", named, "sslmode=require", "does not support TLS"),
    ]);
}

#[test]
fn a_certificate_of_version_1_encrypts_and_a_fall_back_to_plain_text_is_logged() {
    let home = prepare();
    let old = Outside::start(&home, Some("old"));
    old.assert_connects(&[
        ("either", "localhost", "sslmode=prefer", "encrypted"),
        ("either", "localhost", "ssl=true&sslrootcert=&channel_binding=require", "encrypted"),
        ("plain", "localhost", "ssl=true", "no pg_hba.conf entry"),
        ("either", "localhost", "sslmode=verify-ca&sslrootcert=~ca.crt", "version 1"),
    ]);
    let warnings = |query: &str| {
        let mut backup = duelbook();
        backup.args(["backup", "-", "--database-url", &old.url("either", "localhost", query)]);
        let said = String::from_utf8(backup.output().unwrap().stderr).unwrap();
        said.lines().filter(|line| line.contains("without encryption")).map(String::from).collect()
    };
    let (silent, logged): (Vec<_>, Vec<_>) = (warnings(""), warnings("sslrootcert=~ca.crt"));
    assert!(silent.is_empty() && logged.len() == 1, "{silent:?} {logged:?}");
    assert!(logged[0].contains("version 1") && logged[0].contains("sslmode=require"));
}

#[test]
fn a_postgres_that_was_started_by_hand_without_a_socket_keeps_its_cluster() {
    let home = prepare();
    let by_hand = Outside::start(&home, None);
    let postmaster = home.postmaster();
    home.command(&["serve"]).fails_saying(&["postmaster.pid", "already exists"]);
    assert_eq!(home.postmaster(), postmaster);
    by_hand.assert_connects(&[("either", "localhost", "", "plain")]);
}
