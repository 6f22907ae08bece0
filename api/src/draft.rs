//! Writing a file that gets its name only when it is whole and on disk.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A hidden file beside the one to be, which only its owner may read. It is deleted on drop, and
/// locked while it lives, so that the next draft in its folder can tell one that a kill left behind.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
    folder: PathBuf,
}

impl Draft {
    /// `kind` is a word such as `backup`.
    pub fn of(path: &Path, kind: &str) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?.to_owned();
        let prefix = format!(".duelbook-{kind}-");
        remove_abandoned(&folder, &prefix);
        loop {
            let file = tempfile::Builder::new().prefix(&prefix).tempfile_in(&folder)?;
            // Where there are no locks, no other process takes the file for abandoned either.
            let _ = file.as_file().lock();
            // Another process may have removed it before it was locked.
            if file.as_file().metadata()?.nlink() > 0 {
                return Ok(Self { file, path, folder });
            }
        }
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Fails if there is a file of that name already, unless `overwrite`.
    pub fn finish(self, overwrite: bool) -> io::Result<()> {
        let Self { file, path, folder } = self;
        file.as_file().sync_all()?;
        if overwrite { file.persist(path) } else { file.persist_noclobber(path) }?;
        File::open(folder)?.sync_all()
    }
}

/// What cannot be removed, such as another user's draft, is no reason to fail.
fn remove_abandoned(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::options().write(true).open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
