//! The data directory's layout and its locks.
//!
//! ```text
//! duelbook.lock   held by the one Duelbook process that runs this PostgreSQL
//! postgres.lock   held for as long as any process of that PostgreSQL lives
//! postgres.log
//! postgres/       the cluster; it gets this name only once it is complete
//! ```

use std::fs::{self, DirBuilder, File, TryLockError};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, fchown};
use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Context, anyhow};
use nix::fcntl::OFlag;
use nix::unistd::Uid;

/// A larger log is set aside when PostgreSQL starts.
const LOG_LIMIT: u64 = 4 << 20;

/// `/var/lib/duelbook` for root, and `duelbook` in the XDG data folder for everyone else.
pub fn default_data_dir() -> anyhow::Result<PathBuf> {
    if Uid::effective().is_root() {
        return Ok(PathBuf::from("/var/lib/duelbook"));
    }
    let xdg = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let base = xdg.or_else(|| Some(env::home_dir()?.join(".local/share")));
    Ok(base.context("this user has no home directory; set DUELBOOK_DATA_DIR")?.join("duelbook"))
}

#[derive(Clone)]
pub(super) struct DataDir(PathBuf);

impl DataDir {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let created = DirBuilder::new().recursive(true).mode(0o755).create(path);
        created.and_then(|()| path.canonicalize()).map(Self).map_err(|error| unusable(path, &error))
    }

    pub fn holds_cluster(path: &Path) -> bool {
        // If we may not look, a start says so.
        Self(path.to_owned()).cluster().try_exists().unwrap_or(true)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn cluster(&self) -> PathBuf {
        self.0.join("postgres")
    }

    pub fn unfinished_cluster(&self) -> PathBuf {
        self.0.join("postgres.unfinished")
    }

    pub fn log_path(&self) -> PathBuf {
        self.0.join("postgres.log")
    }

    /// The major version of PostgreSQL that wrote the cluster, if there is one.
    pub fn major_version(&self) -> anyhow::Result<Option<String>> {
        if !self.cluster().exists() {
            return Ok(None);
        }
        let version = fs::read_to_string(self.cluster().join("PG_VERSION"));
        Ok(Some(version.map_err(|error| unusable(&self.cluster(), &error))?.trim().to_owned()))
    }

    /// Claims the directory for this process, until the file is closed. `None` if another has it.
    pub fn lock_for_duelbook(&self) -> anyhow::Result<Option<File>> {
        self.try_lock("duelbook.lock")
    }

    /// The lock to give to PostgreSQL as its standard input, which all its processes inherit.
    /// `None` while a process of an earlier start lives.
    pub fn lock_for_postgres(&self) -> anyhow::Result<Option<File>> {
        self.try_lock("postgres.lock")
    }

    pub fn open_log(&self) -> anyhow::Result<File> {
        let log = self.log_path();
        if log.metadata().is_ok_and(|log| log.len() > LOG_LIMIT) {
            fs::rename(&log, log.with_extension("log.old")).map_err(|e| unusable(&self.0, &e))?;
        }
        self.open(&log).map_err(|error| unusable(&self.0, &error))
    }

    fn try_lock(&self, name: &str) -> anyhow::Result<Option<File>> {
        let file = self.open(&self.0.join(name)).map_err(|error| unusable(&self.0, &error))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(unusable(&self.0, &error)),
        }
    }

    /// Opens a file to append to. What root makes in another user's directory goes to that user.
    fn open(&self, path: &Path) -> io::Result<File> {
        let mut options = File::options();
        options.read(true).append(true).mode(0o600).custom_flags(OFlag::O_NOFOLLOW.bits());
        match options.open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            existing => return existing,
        }
        let file = options.create(true).open(path)?;
        if Uid::effective().is_root() {
            let owner = self.0.metadata()?;
            fchown(&file, Some(owner.uid()), Some(owner.gid()))?;
        }
        Ok(file)
    }
}

pub(super) fn unusable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(
        "cannot use the data directory {} ({error}); \
         run as its owner, or set DUELBOOK_DATA_DIR to a folder that you may write to",
        path.display()
    )
}
