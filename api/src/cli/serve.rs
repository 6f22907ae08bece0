use std::net::TcpListener;

use anyhow::Context;
use clap::Args;

use super::database::DatabaseArgs;
use crate::access::{AdminToken, Secret};
use crate::db::{Db, migrate};
use crate::postgres::{PrivatePostgres, Target};
use crate::server::{self, Settings};

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    database: DatabaseArgs,
    /// The address and port to listen on
    #[arg(long, env = "DUELBOOK_BIND", default_value = "127.0.0.1:8080")]
    bind: String,
    /// The token that may create clubs. Without it, the first start makes one and prints it
    #[arg(long, env = "DUELBOOK_ADMIN_TOKEN", hide_env_values = true)]
    admin_token: Option<Secret>,
    /// Requests a second for each token, or each address without one; 0 for no limit
    #[arg(long, env = "DUELBOOK_RATE_LIMIT", default_value_t = 50)]
    rate_limit: u32,
    /// Origins whose pages may call the API, separated by commas; * for any
    #[arg(long, env = "DUELBOOK_CORS_ORIGINS", value_delimiter = ',', default_value = "*")]
    cors_origins: Vec<String>,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        let listener = TcpListener::bind(&self.bind).with_context(|| {
            format!("cannot listen on {}; choose another with --bind", self.bind)
        })?;
        let database = self.database.open(PrivatePostgres::start)?;
        actix_web::rt::System::new().block_on(self.serve(listener, database.target.clone()))
    }

    async fn serve(self, listener: TcpListener, database: Target) -> anyhow::Result<()> {
        migrate::run(&database).await?;
        let admin_token = self.admin_token(&Db::new(database.clone(), 1)).await?;
        let address = listener.local_addr()?;
        let Self { rate_limit, cors_origins, .. } = self;
        let server =
            server::start(listener, Settings { database, admin_token, rate_limit, cors_origins })?;
        println!("Duelbook is serving at http://{address}");
        Ok(server.await?)
    }

    async fn admin_token(&self, db: &Db) -> anyhow::Result<AdminToken> {
        if let Some(configured) = &self.admin_token {
            return Ok(AdminToken::Configured(configured.hash()));
        }
        if let Some(made) = AdminToken::create_if_missing(&mut *db.connect().await?).await? {
            println!("Admin token, shown only this once: {}", made.reveal());
        }
        Ok(AdminToken::Stored)
    }
}
