use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use nix::sys::signal::Signal;
use store::postgres::PrivatePostgres;
use tempfile::TempDir;
use uuid::Uuid;

use super::process::{PROGRAM, isolated};
use super::{Client, Club, Server, duelbook};

pub const ADMIN_TOKEN: &str = "the-admin-token-of-the-tests";

/// The shared server, whose private PostgreSQL also holds the other tests' databases.
struct Host {
    server: Server,
    database_url: String,
}

/// A static is never dropped, so a shell cleans up when the test run's end closes its input.
const UNTIL_INPUT_ENDS: &str =
    r#"trap '' INT; "$0" serve & cat >/dev/null; kill $!; wait; rm -rf "$1""#;

static HOST: LazyLock<Host> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    let data_dir = folder.path().join("data");
    make_room_for_many_servers(&data_dir);
    let mut shell = isolated(Command::new("sh"));
    shell.args(["-c", UNTIL_INPUT_ENDS, PROGRAM]).arg(folder.path()).stdin(Stdio::piped());
    let server = Server::start_writing_to(shell.env("DUELBOOK_DATA_DIR", &data_dir), folder);
    let database_url = PrivatePostgres::attach_or_start(&data_dir).unwrap().target().url();
    Host { server, database_url }
});

/// PostgreSQL's 100 connections would do for only four busy servers, and tests run one for each core.
fn make_room_for_many_servers(data_dir: &Path) {
    let postgres = PrivatePostgres::start(data_dir).unwrap();
    let mut sql = Database { url: postgres.target().url() }.sql();
    sql.batch_execute("ALTER SYSTEM SET max_connections = 1000").unwrap();
}

/// The lines that the shared server has logged for one request.
pub(super) fn shared_log_of(request_id: &str) -> String {
    let log = LazyLock::get(&HOST).map(|host| host.server.log()).unwrap_or_default();
    log.lines().filter(|line| line.contains(request_id)).collect()
}

/// An empty database.
pub struct Database {
    pub url: String,
}

impl Database {
    pub fn new() -> Self {
        let name = format!("test_{}", Uuid::new_v4().simple());
        let host = Self { url: HOST.database_url.clone() };
        host.sql().batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
        Self { url: format!("{}/{name}", host.url.rsplit_once('/').unwrap().0) }
    }

    pub fn sql(&self) -> postgres::Client {
        postgres::Client::connect(&self.url, postgres::NoTls).unwrap()
    }

    /// How many sessions wait for a lock.
    pub fn waiting_for_locks(&self) -> i64 {
        let waiting = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        self.sql().query_one(waiting, &[]).unwrap().get(0)
    }

    /// `duelbook` with these arguments, on this database.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = duelbook();
        command.args(arguments).env("DATABASE_URL", &self.url);
        command
    }

    /// A server with these further arguments of `serve`.
    pub fn serve(&self, arguments: &[&str]) -> Server {
        Server::start(self.command(&["serve"]).args(arguments))
    }
}

/// A server with a database of its own.
pub struct TestApp {
    pub server: Server,
    pub database: Database,
}

impl TestApp {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(arguments: &[&str]) -> Self {
        let database = Database::new();
        Self { server: database.serve(arguments), database }
    }

    /// The server that tests share. Clubs cannot see each other, so neither can those tests.
    pub fn shared() -> &'static Server {
        &HOST.server
    }

    pub fn club(&self) -> Club {
        Club::on(&self.server)
    }

    /// Stops the server and starts another, on another port: see [`Club::through`].
    pub fn restart(&mut self) {
        assert!(self.server.stop(Signal::SIGTERM).success());
        self.server = self.database.serve(&[]);
    }
}
