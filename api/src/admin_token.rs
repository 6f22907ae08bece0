use clap::Args;
use store::{AdminToken, Db, db::migrate};

use super::database::DatabaseArgs;

#[derive(Args)]
#[command(after_help = "Example:
  duelbook reset-admin-token --data-dir /var/lib/duelbook")]
pub struct ResetAdminToken {
    #[command(flatten)]
    database: DatabaseArgs,
}

impl ResetAdminToken {
    pub fn run(self) -> anyhow::Result<()> {
        let token = self.database.with_existing(async |database| {
            migrate::run(database).await?;
            let mut conn = Db::new(database.clone(), 1).connect().await?;
            Ok(AdminToken::reset(&mut conn).await?)
        })?;
        println!("Admin token, shown only this once: {}", token.reveal());
        if std::env::var_os("DUELBOOK_ADMIN_TOKEN").is_some() {
            eprintln!("A server that has DUELBOOK_ADMIN_TOKEN set takes that token, not this one.");
        }
        Ok(())
    }
}
