//! Finding PostgreSQL's programs on this machine.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::bail;

/// Names the one folder to take PostgreSQL's programs from, in place of a search.
const OVERRIDE: &str = "DUELBOOK_POSTGRES_BIN";
const OLDEST_MAJOR: u32 = 14;

/// Where packages put each version: a parent folder, the start of the version's folder, and the rest.
const PACKAGED: [(&str, &str, &str); 10] = [
    ("usr/lib/postgresql", "", "bin"),
    ("usr", "pgsql-", "bin"),
    ("usr/lib", "postgresql", "bin"),
    ("usr/lib64/pgsql", "postgresql-", "bin"),
    ("opt", "pgsql-", "bin"),
    ("usr/libexec", "postgresql", ""),
    ("usr/local", "pgsql", "bin"),
    ("usr/local/opt", "postgresql", "bin"),
    ("opt/homebrew/opt", "postgresql", "bin"),
    ("Applications/Postgres.app/Contents/Versions", "", "bin"),
];

/// One installation of the PostgreSQL server.
#[derive(Clone, Debug)]
pub struct Binaries {
    directory: PathBuf,
    major: u32,
}

impl Binaries {
    /// The newest installation.
    pub fn newest() -> anyhow::Result<Self> {
        let installed = Self::installed().into_iter();
        match installed.min_by_key(|binaries| Reverse(binaries.major)) {
            Some(newest) if newest.major >= OLDEST_MAJOR => Ok(newest),
            Some(Self { major, .. }) => bail!(
                "PostgreSQL {major} is too old; install {OLDEST_MAJOR} or later, or set DATABASE_URL"
            ),
            None if env::var_os(OVERRIDE).is_some() => bail!(
                "PostgreSQL's programs are not in {OVERRIDE}; install PostgreSQL and name the \
                 folder that holds initdb and postgres, or set DATABASE_URL"
            ),
            None => bail!(
                "PostgreSQL is not installed; install it (apt install postgresql, dnf install \
                 postgresql-server, brew install postgresql), or set DATABASE_URL"
            ),
        }
    }

    /// The installation that can open `data_dir`, which PostgreSQL `major` wrote.
    pub(super) fn for_data(major: &str, data_dir: &Path) -> anyhow::Result<Self> {
        match Self::installed().into_iter().find(|binaries| binaries.major.to_string() == major) {
            Some(matching) => Ok(matching),
            None => bail!(
                "{} holds data of PostgreSQL {major}, but {newest} is installed; install \
                 PostgreSQL {major} beside it, and to move to {newest} then run `duelbook backup` \
                 and `duelbook restore` into a new data directory",
                data_dir.display(),
                newest = Self::newest()?.major,
            ),
        }
    }

    /// The path of one of the installation's programs, such as `initdb`.
    pub fn program(&self, name: &str) -> PathBuf {
        self.directory.join(name)
    }

    fn installed() -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        for candidate in candidates() {
            // A link on the PATH leads to the folder that has the other programs too.
            let Ok(mut directory) = candidate.join("initdb").canonicalize() else { continue };
            directory.pop();
            if found.iter().all(|known| known.directory != directory) {
                let version = output_of(&directory.join("postgres"), "--version");
                let major = version.as_deref().and_then(major_version);
                found.extend(major.map(|major| Self { directory, major }));
            }
        }
        found
    }
}

fn candidates() -> Vec<PathBuf> {
    if let Some(directory) = env::var_os(OVERRIDE) {
        return vec![directory.into()];
    }
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.extend(output_of(Path::new("pg_config"), "--bindir").map(PathBuf::from));
    folders.extend(packaged(Path::new("/")));
    folders
}

fn packaged(root: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for (parent, prefix, rest) in PACKAGED {
        let entries = fs::read_dir(root.join(parent)).into_iter().flatten().flatten();
        let versions = entries.filter(|e| e.file_name().to_string_lossy().starts_with(prefix));
        folders.extend(versions.map(|entry| entry.path().join(rest)));
    }
    folders
}

fn output_of(program: &Path, flag: &str) -> Option<String> {
    let output = Command::new(program).arg(flag).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn major_version(banner: &str) -> Option<u32> {
    banner.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looks_where_debian_arch_and_fedora_keep_older_versions() {
        let root = tempfile::tempdir().unwrap();
        for folder in
            ["usr/lib/postgresql/15/bin", "opt/pgsql-16/bin", "usr/lib64/pgsql/postgresql-16/bin"]
        {
            let folder = root.path().join(folder);
            fs::create_dir_all(&folder).unwrap();
            assert!(packaged(root.path()).contains(&folder), "{folder:?}");
        }
    }

    #[test]
    fn reads_the_major_version_of_releases_and_betas() {
        assert_eq!(major_version("postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)"), Some(15));
        assert_eq!(major_version("postgres (PostgreSQL) 18beta1"), Some(18));
        assert_eq!(major_version("command not found"), None);
    }
}
