//! Creating the cluster, and starting and stopping PostgreSQL's main process.

use std::fs::{self, DirBuilder, File, Permissions};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use super::account::{Access, Account};
use super::binaries::Binaries;
use super::data_dir::{DataDir, unusable};
use super::leftovers::{self, POLL, PORT, PidFile};

pub(super) const SUPERUSER: &str = "duelbook";
/// Leaves room for the socket's file name in the 103 bytes that every Unix allows its path.
const LONGEST_SOCKET_DIR: usize = 88;
/// Long enough to replay the write-ahead log after a crash.
const START_TIMEOUT: Duration = Duration::from_secs(600);
const STOP_TIMEOUT: Duration = Duration::from_secs(60);

/// Given on the command line, where they win over any configuration file.
const SETTINGS: [&str; 8] = [
    "listen_addresses=",
    "unix_socket_permissions=0700",
    "fsync=on",
    "synchronous_commit=on",
    "full_page_writes=on",
    "log_checkpoints=off",
    // Players' names stay out of the log.
    "log_error_verbosity=terse",
    "log_min_error_statement=panic",
];

/// A cluster that is ready to be started, again and again, on the same socket.
pub(super) struct Cluster {
    data_dir: DataDir,
    binaries: Binaries,
    account: Account,
    access: Access,
    /// Holds the socket when the cluster's own path cannot.
    short_dir: Option<TempDir>,
}

impl Cluster {
    /// Creates the cluster if there is none. The caller holds the data directory's lock.
    pub fn open(data_dir: DataDir) -> anyhow::Result<Self> {
        let account = Account::for_cluster(&data_dir.cluster())?;
        let binaries = match data_dir.major_version()? {
            Some(major) => Binaries::for_data(&major, data_dir.path())?,
            None => {
                let binaries = Binaries::newest()?;
                initialise(&data_dir, &binaries, account)?;
                binaries
            }
        };
        let access = account.access(&data_dir.cluster())?;
        let short_dir = (!(access.is_direct() && can_hold_socket(&access.path)))
            .then(|| short_private_dir(account))
            .transpose()
            .context("cannot make a folder for PostgreSQL's socket; make /tmp writable")?;
        Ok(Self { data_dir, binaries, account, access, short_dir })
    }

    pub fn socket_dir(&self) -> &Path {
        self.short_dir.as_ref().map_or(&self.access.path, TempDir::path)
    }

    /// Starts PostgreSQL and waits until it takes connections.
    pub fn start(&self) -> anyhow::Result<Postmaster> {
        let lock = leftovers::clear(&self.data_dir)?;
        let mut command = self.account.command(self.binaries.program("postgres"));
        command.arg("-D").arg(&self.access.path).args(["-p", &PORT.to_string()]);
        command.arg("-k").arg(format!("\"{}\"", self.socket_dir().display()));
        command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        let mut postmaster = Postmaster(spawn(command, lock, &self.data_dir)?);

        let pid = postmaster.pid();
        let deadline = Instant::now() + START_TIMEOUT;
        while !PidFile::read(&self.data_dir).is_some_and(|file| file.pid == pid && file.ready) {
            if postmaster.exit_status().is_some() || Instant::now() > deadline {
                return Err(failure("PostgreSQL did not start", &self.data_dir));
            }
            sleep(POLL);
        }
        Ok(postmaster)
    }
}

/// A running PostgreSQL, which is stopped on drop.
pub(super) struct Postmaster(Child);

impl Postmaster {
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.0.id().cast_signed())
    }
}

impl Drop for Postmaster {
    fn drop(&mut self) {
        // A fast shutdown writes a checkpoint. The others lose nothing, but the next start recovers.
        for signal in [Signal::SIGINT, Signal::SIGQUIT, Signal::SIGKILL] {
            // A child's id is not recycled before its exit status has been collected.
            if self.exit_status().is_some() || kill(self.pid(), signal).is_err() {
                return;
            }
            let deadline = Instant::now() + STOP_TIMEOUT;
            while self.exit_status().is_none() && Instant::now() < deadline {
                sleep(POLL);
            }
        }
    }
}

/// Runs `initdb` under another name, so that an interrupted run is never taken for a cluster.
fn initialise(data_dir: &DataDir, binaries: &Binaries, account: Account) -> anyhow::Result<()> {
    let lock = leftovers::clear(data_dir)?;
    let unfinished = data_dir.unfinished_cluster();
    let blame = |error| unusable(data_dir.path(), &error);
    if unfinished.exists() {
        fs::remove_dir_all(&unfinished).map_err(blame)?;
    }
    DirBuilder::new().mode(0o700).create(&unfinished).map_err(blame)?;
    account.take_over(&unfinished).map_err(blame)?;

    let access = account.access(&unfinished)?;
    let mut command = account.command(binaries.program("initdb"));
    command.arg("--pgdata").arg(&access.path).args(["--username", SUPERUSER]);
    // Whoever can open the socket can read the files too, so a password would add nothing.
    command.args(["--auth-local=trust", "--auth-host=reject"]);
    command.args(["--encoding=UTF8", "--locale=C", "--data-checksums", "--no-instructions"]);
    if !spawn(command, lock, data_dir)?.wait()?.success() {
        return Err(failure("PostgreSQL could not create its files", data_dir));
    }
    fs::rename(&unfinished, data_dir.cluster()).map_err(blame)?;
    File::open(data_dir.path()).and_then(|directory| directory.sync_all()).map_err(blame)
}

/// Takes the command by value, so that only the child is left holding `lock`.
fn spawn(mut command: Command, lock: File, data_dir: &DataDir) -> anyhow::Result<Child> {
    let log = data_dir.open_log()?;
    match command.stdin(lock).stdout(log.try_clone()?).stderr(log).spawn() {
        Ok(child) => Ok(child),
        Err(error) => bail!(
            "cannot run {} ({error}); install PostgreSQL where every user may run it",
            command.get_program().display()
        ),
    }
}

/// An error that quotes PostgreSQL's last complaint.
fn failure(what: &str, data_dir: &DataDir) -> anyhow::Error {
    let log = fs::read(data_dir.log_path()).unwrap_or_default();
    let log = String::from_utf8_lossy(&log);
    let complaint = log.lines().rev().take(20).find_map(|line| {
        ["FATAL:", "PANIC:", "error:"].iter().find_map(|mark| Some(line.split_once(mark)?.1.trim()))
    });
    let complaint = complaint.unwrap_or("it gave no reason");
    anyhow!("{what} ({complaint}); see {} and mend the cause", data_dir.log_path().display())
}

/// PostgreSQL and libpq both read the socket's folder as an item of a list.
fn can_hold_socket(directory: &Path) -> bool {
    let fits = |path: &str| path.len() <= LONGEST_SOCKET_DIR && !path.contains([',', '"', '\n']);
    directory.to_str().is_some_and(fits)
}

/// In `/tmp`, since `TMPDIR` may be long, or closed to the account.
fn short_private_dir(account: Account) -> std::io::Result<TempDir> {
    let directory = tempfile::Builder::new()
        .prefix("duelbook-")
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in("/tmp")?;
    account.take_over(directory.path())?;
    Ok(directory)
}
