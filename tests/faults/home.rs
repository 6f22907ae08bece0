use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use nix::unistd::Pid;
use store::postgres::PrivatePostgres;
use tempfile::TempDir;

use crate::harness::{Database, Server, duelbook};

/// A data directory for a private PostgreSQL of one test's own.
pub struct Home {
    pub data_dir: PathBuf,
    pub folder: TempDir,
}

impl Home {
    pub fn new() -> Self {
        Self::at("data")
    }

    /// The data directory is `path` below a new folder that every user may enter.
    pub fn at(path: &str) -> Self {
        let mut folder = tempfile::Builder::new();
        let folder = folder.permissions(Permissions::from_mode(0o755)).tempdir_in("/tmp").unwrap();
        Self { data_dir: folder.path().join(path), folder }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = duelbook();
        command.args(arguments).env("DUELBOOK_DATA_DIR", &self.data_dir);
        command
    }

    pub fn serve(&self) -> Server {
        Server::start(&mut self.command(&["serve"]))
    }

    /// A file of PostgreSQL's own directory.
    pub fn file(&self, name: &str) -> PathBuf {
        self.data_dir.join("postgres").join(name)
    }

    /// PostgreSQL's main process, unless it has been shut down cleanly.
    pub fn postmaster(&self) -> Option<Pid> {
        let pid_file = fs::read_to_string(self.file("postmaster.pid")).ok()?;
        Some(Pid::from_raw(pid_file.lines().next()?.parse().ok()?))
    }

    /// The database of the server that is running.
    pub fn database(&self) -> Database {
        Database { url: PrivatePostgres::attach_or_start(&self.data_dir).unwrap().target().url() }
    }
}

impl Drop for Home {
    /// A failed test may have left an orphan, which one more start clears away.
    fn drop(&mut self) {
        if self.postmaster().is_some() {
            drop(PrivatePostgres::start(&self.data_dir));
        }
    }
}
