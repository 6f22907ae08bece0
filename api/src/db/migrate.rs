//! Brings a database up to this program's schema.

use anyhow::{Context, anyhow};
use diesel_async::SimpleAsyncConnection;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::Connection;
use crate::postgres::Target;

pub const MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations");

/// Applies the migrations that are missing. Processes that start together take turns.
pub async fn run(target: &Target) -> anyhow::Result<()> {
    let mut conn = target.connect().await.context("cannot connect to PostgreSQL")?;
    conn.batch_execute("SELECT pg_advisory_lock(hashtext('duelbook migrations'))").await?;
    // The harness blocks, which an async worker may not.
    let migrate = move || {
        let mut conn = AsyncConnectionWrapper::<Connection>::from(conn);
        conn.run_pending_migrations(MIGRATIONS).map(drop).map_err(|cause| anyhow!(cause))
    };
    tokio::task::spawn_blocking(migrate).await?.context("cannot migrate the database")
}
