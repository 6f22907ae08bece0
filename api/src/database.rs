use std::path::{Path, PathBuf};

use anyhow::bail;
use clap::Args;
use store::postgres::default_data_dir;
use store::postgres::{PrivatePostgres, Target};

use super::stop::StopSignals;

/// Which PostgreSQL a command works on.
#[derive(Args)]
#[command(next_help_heading = "Database")]
pub struct DatabaseArgs {
    /// A PostgreSQL to use, as postgres://user:password@host/database. Without it, Duelbook runs
    /// a private one
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
    /// Where the private PostgreSQL keeps its data [default: ~/.local/share/duelbook, or for root
    /// /var/lib/duelbook]
    #[arg(long, env = "DUELBOOK_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

/// A database that is there until this is dropped.
pub struct Database {
    pub target: Target,
    _private: Option<PrivatePostgres>,
}

impl DatabaseArgs {
    /// `start` is the way to reach a private PostgreSQL.
    pub fn open(
        &self,
        start: fn(&Path) -> anyhow::Result<PrivatePostgres>,
    ) -> anyhow::Result<Database> {
        if let Some(url) = &self.database_url {
            return Ok(Database { target: Target::from_url(url)?, _private: None });
        }
        let private = start(&self.data_dir()?)?;
        Ok(Database { target: private.target(), _private: Some(private) })
    }

    /// Does a command's work on the database. Ctrl-C gives the work up, and still stops a
    /// PostgreSQL that was started for it.
    pub fn with<T>(
        &self,
        start: fn(&Path) -> anyhow::Result<PrivatePostgres>,
        work: impl AsyncFnOnce(&Target) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        actix_web::rt::System::new().block_on(async {
            let mut stop = StopSignals::listen()?;
            let database = self.open(start)?;
            tokio::select! {
                biased;
                () = stop.next() => {}
                done = work(&database.target) => return done,
            }
            drop(database);
            eprintln!("duelbook: interrupted");
            // Returning would wait for a thread that may be blocked on a pipe.
            std::process::exit(130)
        })
    }

    /// As [`with`](Self::with), beside a server or without one, for work that makes no sense on a
    /// new database. So a mistyped data directory is an error, and is not created.
    pub fn with_existing<T>(
        &self,
        work: impl AsyncFnOnce(&Target) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if self.database_url.is_none() && !PrivatePostgres::exists(&self.data_dir()?) {
            bail!(
                "there is no database in {}; give the server's DUELBOOK_DATA_DIR or DATABASE_URL",
                self.data_dir()?.display()
            );
        }
        self.with(PrivatePostgres::attach_or_start, work)
    }

    fn data_dir(&self) -> anyhow::Result<PathBuf> {
        self.data_dir.clone().map_or_else(default_data_dir, Ok)
    }
}
