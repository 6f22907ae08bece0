use std::path::{Path, PathBuf};

use clap::Args;

use crate::postgres::{PrivatePostgres, Target, default_data_dir};

/// Which PostgreSQL a command works on.
#[derive(Args)]
pub struct DatabaseArgs {
    /// A PostgreSQL to use. Without it, Duelbook runs a private one
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
    /// Where the private PostgreSQL keeps its data
    #[arg(long, env = "DUELBOOK_DATA_DIR")]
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
        let private = start(&self.data_dir.clone().map_or_else(default_data_dir, Ok)?)?;
        Ok(Database { target: private.target(), _private: Some(private) })
    }
}
