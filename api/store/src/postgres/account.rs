//! The user that the private PostgreSQL runs as. It refuses to run as root.

use std::ffi::OsStr;
use std::fs::File;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{Context, bail};
use nix::unistd::{Uid, User, dup};

#[derive(Clone, Copy)]
pub(super) enum Account {
    /// The user who runs this program.
    Own,
    /// An unprivileged user, when root runs this program.
    Other { uid: u32, gid: u32 },
}

/// The name by which an account's processes reach a directory.
pub(super) struct Access {
    pub path: PathBuf,
    /// Inherited by child processes, when `path` leads through it.
    handle: Option<OwnedFd>,
}

impl Access {
    /// Whether `path` means the same to every process.
    pub fn is_direct(&self) -> bool {
        self.handle.is_none()
    }
}

impl Account {
    /// For root: whoever owns `cluster` already, else `postgres`, else `nobody`.
    pub fn for_cluster(cluster: &Path) -> anyhow::Result<Self> {
        if !Uid::effective().is_root() {
            return Ok(Self::Own);
        }
        match cluster.metadata() {
            Ok(owner) if owner.uid() != 0 => Ok(Self::Other { uid: owner.uid(), gid: owner.gid() }),
            Ok(_) => bail!(
                "{0} belongs to root, as whom PostgreSQL does not run; run: chown -R postgres: '{0}'",
                cluster.display()
            ),
            Err(_) => ["postgres", "nobody"]
                .into_iter()
                .find_map(|name| User::from_name(name).ok().flatten())
                .map(|user| Self::Other { uid: user.uid.as_raw(), gid: user.gid.as_raw() })
                .context("PostgreSQL does not run as root; add a user `postgres`, or run as another user"),
        }
    }

    /// A command that runs as this account and sees none of our secrets or `PG…` settings.
    ///
    /// It gets a process group of its own, so that Ctrl-C in a terminal reaches only Duelbook, which
    /// stops PostgreSQL after the last request.
    pub fn command(self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let kept = env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH");
        command.env_clear().envs(kept).env("LC_ALL", "C").current_dir("/").process_group(0);
        if let Self::Other { uid, gid } = self {
            command.uid(uid).gid(gid);
        }
        command
    }

    pub fn take_over(self, path: &Path) -> io::Result<()> {
        match self {
            Self::Own => Ok(()),
            Self::Other { uid, gid } => lchown(path, Some(uid), Some(gid)),
        }
    }

    /// Names `directory`, which the account owns, for the account's processes.
    ///
    /// Below a folder that the account may not enter, such as `/root`, the name leads through an
    /// open handle on the directory, which spares loosening the permissions of the folders above.
    pub fn access(self, directory: &Path) -> anyhow::Result<Access> {
        if matches!(self, Self::Own) || self.can_enter(directory) {
            return Ok(Access { path: directory.to_owned(), handle: None });
        }
        let handle = dup(File::open(directory)?)?;
        let path = PathBuf::from(format!("/proc/self/fd/{}", handle.as_raw_fd()));
        if !self.can_enter(&path) {
            bail!(
                "PostgreSQL runs as an unprivileged user, who cannot enter {}; \
                 set DUELBOOK_DATA_DIR to a place such as /var/lib/duelbook",
                directory.display()
            );
        }
        Ok(Access { path, handle: Some(handle) })
    }

    fn can_enter(self, directory: &Path) -> bool {
        let mut test = self.command("/bin/sh");
        test.args(["-c", r#"test -x "$0""#]).arg(directory).status().is_ok_and(|s| s.success())
    }
}
