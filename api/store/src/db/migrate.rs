//! Brings a database up to this program's schema.

use anyhow::{Context, anyhow, bail};
use diesel::Connection;
use diesel::connection::SimpleConnection;
use diesel::migration::{Migration, MigrationSource};
use diesel::pg::Pg;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use crate::db::blocking;
use crate::db::blocking::{Blocking, texts};
use crate::postgres::Target;

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations");

/// The table in which diesel lists the migrations that have run.
pub(crate) const LEDGER: &str = "__diesel_schema_migrations";

/// Applies all the migrations that are missing, or none. Processes that start together migrate one
/// after another.
pub async fn run(target: &Target) -> anyhow::Result<()> {
    blocking::run(target, |conn| {
        conn.transaction(|conn| {
            lock_schema(conn)?;
            applied(conn)?;
            apply(conn, |_| true)
        })
    })
    .await
}

/// Waits until no other process changes the schema, and keeps the lock until the transaction ends.
pub(crate) fn lock_schema(conn: &mut Blocking) -> anyhow::Result<()> {
    const LOCK: &str = "SELECT pg_advisory_xact_lock(hashtext('duelbook migrations'))";
    const HOLDER: &str = "
        SELECT pid::text AS text FROM pg_locks
        WHERE locktype = 'advisory' AND granted AND objid = hashtext('duelbook migrations')::oid
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    // Every start holds the lock for a moment, which is not worth a line in the log.
    let briefly = format!("SET LOCAL lock_timeout = '2s'; {LOCK}; SET LOCAL lock_timeout = 0");
    if conn.transaction(|conn| conn.batch_execute(&briefly)).is_err() {
        let postgres_pid = texts(conn, HOLDER)?.join(", ");
        tracing::warn!(postgres_pid, "waiting for another process, which migrates or restores");
        conn.batch_execute(LOCK)?;
    }
    Ok(())
}

/// The versions of the migrations that have run. Refuses a database that this program cannot keep.
pub(crate) fn applied(conn: &mut Blocking) -> anyhow::Result<Vec<String>> {
    let encoding = texts(conn, "SELECT current_setting('server_encoding') AS text")?.concat();
    if encoding != "UTF8" {
        bail!(
            "the database's encoding is {encoding}, which cannot hold every name; make one with \
             `createdb --encoding UTF8 --template template0` and name it in DATABASE_URL"
        );
    }
    if texts(conn, &format!("SELECT '' AS text WHERE to_regclass('{LEDGER}') IS NULL"))?.len() == 1
    {
        return Ok(Vec::new());
    }
    let versions = texts(conn, &format!("SELECT version::text AS text FROM {LEDGER} ORDER BY 1"))?;
    if let Some(unknown) = first_unknown(&versions)? {
        bail!(
            "the database has a newer schema than duelbook {} knows (migration {unknown}); run the \
             newer duelbook, or restore a backup from before the upgrade into an empty database",
            env!("CARGO_PKG_VERSION")
        );
    }
    Ok(versions)
}

pub(crate) fn first_unknown(versions: &[String]) -> anyhow::Result<Option<&String>> {
    let embedded =
        MigrationSource::<Pg>::migrations(&MIGRATIONS).map_err(|cause| anyhow!(cause))?;
    let known: Vec<String> = embedded.iter().map(|migration| version(migration)).collect();
    Ok(versions.iter().find(|version| !known.contains(version)))
}

/// Runs the missing migrations whose version is `wanted`, the oldest first.
pub(crate) fn apply(conn: &mut Blocking, wanted: impl Fn(&String) -> bool) -> anyhow::Result<()> {
    const ADVICE: &str = "give Duelbook a database of its own, owned by its user";
    let pending = conn.pending_migrations(MIGRATIONS);
    for migration in pending.map_err(|cause| anyhow!("cannot migrate ({cause}); {ADVICE}"))? {
        let version = version(&migration);
        if wanted(&version) {
            let done = conn.run_migration(&migration);
            done.map_err(|cause| anyhow!("cannot migrate ({cause}); {ADVICE}"))?;
            tracing::info!(version, "applied a migration");
        }
    }
    Ok(())
}

/// Drops everything that the migrations made, and nothing else.
pub(crate) fn revert_all(conn: &mut Blocking) -> anyhow::Result<()> {
    let reverted = conn.revert_all_migrations(MIGRATIONS).map(drop);
    reverted.map_err(|cause| anyhow!(cause)).context("cannot drop the old tables")
}

fn version(migration: &dyn Migration<Pg>) -> String {
    migration.name().version().to_string()
}
