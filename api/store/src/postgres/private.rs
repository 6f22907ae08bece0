//! The private PostgreSQL and its supervisor.

use std::fs::File;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::bail;

use super::Target;
use super::data_dir::DataDir;
use super::leftovers::{POLL, PORT, PidFile};
use super::postmaster::{Cluster, Postmaster, SUPERUSER};

const WATCH_INTERVAL: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// A process that was just killed takes a moment to let go of its lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);
const ATTACH_TIMEOUT: Duration = Duration::from_secs(60);

/// A PostgreSQL on a data directory of Duelbook's own, reached by a Unix socket that no other user
/// can open. It is restarted if it dies, and stopped on drop.
pub struct PrivatePostgres {
    target: Target,
    /// `None` when another process runs it.
    _supervisor: Option<Supervisor>,
}

impl PrivatePostgres {
    /// Creates the database if need be, starts it, and blocks until it takes connections.
    pub fn start(data_dir: &Path) -> anyhow::Result<Self> {
        let data_dir = DataDir::create(data_dir)?;
        let deadline = Instant::now() + LOCK_TIMEOUT;
        while Instant::now() < deadline {
            if let Some(lock) = data_dir.lock_for_duelbook()? {
                return Self::run(data_dir, lock);
            }
            thread::sleep(POLL);
        }
        bail!(
            "the data directory {} is in use by another duelbook; \
             stop that one, or set DUELBOOK_DATA_DIR to another folder",
            data_dir.path().display()
        )
    }

    /// Uses the PostgreSQL of the server that runs on `data_dir`, and leaves it running on drop.
    /// Without such a server, this is [`PrivatePostgres::start`].
    pub fn attach_or_start(data_dir: &Path) -> anyhow::Result<Self> {
        let data_dir = DataDir::create(data_dir)?;
        let deadline = Instant::now() + ATTACH_TIMEOUT;
        while Instant::now() < deadline {
            if let Some(lock) = data_dir.lock_for_duelbook()? {
                return Self::run(data_dir, lock);
            }
            if let Some(running) = PidFile::read(&data_dir).filter(|it| it.ready && it.answers()) {
                let target = Target::on_socket(&running.socket_dir, running.port, SUPERUSER)?;
                return Ok(Self { target, _supervisor: None });
            }
            thread::sleep(WATCH_INTERVAL);
        }
        bail!(
            "a duelbook runs on {}, but its PostgreSQL does not answer; see {}",
            data_dir.path().display(),
            data_dir.log_path().display()
        )
    }

    /// Whether `data_dir` holds a database, which a start would otherwise create.
    pub fn exists(data_dir: &Path) -> bool {
        DataDir::holds_cluster(data_dir)
    }

    /// The database. It stays the same when PostgreSQL is restarted.
    pub fn target(&self) -> Target {
        self.target.clone()
    }

    fn run(data_dir: DataDir, lock: File) -> anyhow::Result<Self> {
        let cluster = Cluster::open(data_dir)?;
        let target = Target::on_socket(cluster.socket_dir(), PORT, SUPERUSER)?;
        let postmaster = cluster.start()?;
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("postgres-supervisor".to_owned())
            .spawn(move || supervise(&cluster, postmaster, &stopped))?;
        let supervisor = Supervisor { stop, thread: Some(thread), _lock: lock };
        Ok(Self { target, _supervisor: Some(supervisor) })
    }
}

struct Supervisor {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
    _lock: File,
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Either fails only if the thread has panicked, which stopped PostgreSQL too.
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn supervise(cluster: &Cluster, mut postmaster: Postmaster, stop: &Receiver<()>) {
    let mut pause = WATCH_INTERVAL;
    while stop.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let Some(status) = postmaster.exit_status() else { continue };
        tracing::warn!(%status, "the private PostgreSQL has stopped; starting it again");
        match cluster.start() {
            Ok(restarted) => {
                tracing::info!("the private PostgreSQL is back");
                (postmaster, pause) = (restarted, WATCH_INTERVAL);
            }
            Err(error) => {
                tracing::error!("{error:#}");
                pause = LONGEST_PAUSE.min(2 * pause);
            }
        }
    }
}
