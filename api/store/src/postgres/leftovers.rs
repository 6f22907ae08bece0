//! Clearing away what a killed Duelbook or a killed PostgreSQL left behind.
//!
//! A process id in a file proves nothing, as it may since have gone to another program. A process
//! is signalled only on evidence that it belongs to this cluster.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::bail;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::data_dir::DataDir;

/// Only names the socket's file; nothing listens on TCP.
pub(super) const PORT: u16 = 5432;
pub(super) const POLL: Duration = Duration::from_millis(20);
const TIMEOUT: Duration = Duration::from_secs(90);

/// What a postmaster says of itself in `postmaster.pid`.
pub(super) struct PidFile {
    pub pid: Pid,
    pub port: u16,
    pub socket_dir: PathBuf,
    pub ready: bool,
}

impl PidFile {
    /// `None` unless the file is there and names a Unix socket.
    pub fn read(data_dir: &DataDir) -> Option<Self> {
        let text = fs::read_to_string(Self::path(data_dir)).ok()?;
        let lines: Vec<&str> = text.lines().collect();
        Some(Self {
            pid: Pid::from_raw(lines.first()?.parse().ok().filter(|&pid| pid > 1)?),
            port: lines.get(3)?.parse().ok()?,
            socket_dir: lines.get(4).filter(|line| !line.is_empty())?.into(),
            ready: lines.get(7).is_some_and(|status| status.trim() == "ready"),
        })
    }

    fn path(data_dir: &DataDir) -> PathBuf {
        data_dir.cluster().join("postmaster.pid")
    }

    fn socket(&self) -> PathBuf {
        socket_in(&self.socket_dir, self.port)
    }

    /// Only the postmaster that wrote the file listens on its socket, so an answer shows it alive.
    pub fn answers(&self) -> bool {
        UnixStream::connect(self.socket()).is_ok()
    }
}

/// Ends every process of an earlier start, and returns the lock for the next PostgreSQL to hold.
pub(super) fn clear(data_dir: &DataDir) -> anyhow::Result<File> {
    let deadline = Instant::now() + TIMEOUT;
    let mut orphan_stopped = false;
    loop {
        if let Some(lock) = data_dir.lock_for_postgres()? {
            remove_stale_files(data_dir);
            return Ok(lock);
        }
        match PidFile::read(data_dir).filter(PidFile::answers) {
            Some(_) if orphan_stopped => {}
            Some(orphan) => orphan_stopped = kill(orphan.pid, Signal::SIGINT).is_ok(),
            None if orphan_stopped => {}
            None => end_backends(&data_dir.cluster()),
        }
        if Instant::now() > deadline {
            bail!(
                "an earlier PostgreSQL still runs on {} and does not stop; end its processes and start again",
                data_dir.path().display()
            );
        }
        sleep(5 * POLL);
    }
}

/// A backend in the middle of a query outlives a killed postmaster, and keeps a new one from
/// starting. Where there is no `/proc` to find it by, it is waited for.
fn end_backends(cluster: &Path) {
    for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Ok(pid) = process.file_name().to_string_lossy().parse() else { continue };
        let works_here = fs::read_link(process.path().join("cwd")).is_ok_and(|cwd| cwd == cluster);
        if works_here && fs::read(process.path().join("comm")).is_ok_and(|c| c == b"postgres\n") {
            // It may have ended by itself in the meantime.
            let _ = kill(Pid::from_raw(pid), Signal::SIGKILL);
        }
    }
}

/// PostgreSQL would take a recycled process id in these files for a running server. The files of
/// one that was started by hand, and so runs without holding the lock, stay.
fn remove_stale_files(data_dir: &DataDir) {
    let pid_file = PidFile::path(data_dir);
    let socket = match PidFile::read(data_dir) {
        Some(running) if running.answers() => return,
        Some(dead) => dead.socket(),
        None if may_be_starting(&pid_file, &data_dir.cluster()) => return,
        None => socket_in(&data_dir.cluster(), PORT),
    };
    for file in [socket.with_added_extension("lock"), socket, pid_file] {
        // If one stays and matters, PostgreSQL says so when it starts.
        let _ = fs::remove_file(file);
    }
}

/// Whether the process in a `postmaster.pid` that names no socket can be this cluster's PostgreSQL.
/// Where that cannot be told, it can: two of them on one cluster would ruin it.
fn may_be_starting(pid_file: &Path, cluster: &Path) -> bool {
    let text = fs::read_to_string(pid_file).unwrap_or_default();
    // The id is negative for `postgres --single`.
    let Some(pid) = text.lines().next().and_then(|line| line.parse::<i32>().ok()) else {
        return false;
    };
    let process = Path::new("/proc").join(pid.unsigned_abs().to_string());
    let Ok(name) = fs::read(process.join("comm")) else { return true };
    matches!(&name[..], b"postgres\n" | b"postmaster\n")
        && match fs::read_link(process.join("cwd")) {
            Ok(folder) => folder == cluster,
            // A process that has ended, but has not been waited for, has no folder.
            Err(error) => error.kind() != ErrorKind::NotFound,
        }
}

fn socket_in(folder: &Path, port: u16) -> PathBuf {
    folder.join(format!(".s.PGSQL.{port}"))
}
