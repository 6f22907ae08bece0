//! Backups: every table's rows at one instant, as lines of JSON.
//!
//! A backup holds no SQL. It names the migrations that had run, and a restore makes the tables by
//! running those, loads the rows, and then runs the later ones. So a backup opens on any version of
//! PostgreSQL and in every later Duelbook, and neither command needs PostgreSQL's client programs.

mod catalogue;
mod file;
mod restore;
mod save;

pub use file::Backup;
pub use restore::restore;
pub use save::save;

/// What a backup holds.
pub struct Summary {
    pub clubs: u64,
    pub matches: u64,
}

impl Summary {
    fn of(conn: &mut crate::db::blocking::Blocking) -> anyhow::Result<Self> {
        Ok(Self {
            clubs: catalogue::count_rows(conn, "clubs")?,
            matches: catalogue::count_rows(conn, "matches")?,
        })
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let clubs = if self.clubs == 1 { "club" } else { "clubs" };
        let matches = if self.matches == 1 { "match" } else { "matches" };
        write!(f, "{} {clubs} and {} {matches}", self.clubs, self.matches)
    }
}
