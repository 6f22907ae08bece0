use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::bail;
use diesel::connection::SimpleConnection;
use diesel::result::Error::DatabaseError;
use diesel::sql_types::{BigInt, Text};
use diesel::{Connection, RunQueryDsl, sql_query};
use model::is_temporary;

use super::Summary;
use super::catalogue::{self, Column, ForeignKey, quoted};
use super::file::{Backup, Table, damaged};
use crate::db::blocking::{Blocking, texts};
use crate::db::session::IN_USE;
use crate::db::{blocking, migrate};
use crate::postgres::Target;

const BATCH_BYTES: usize = 1 << 20;
/// The connections of a server that has just stopped take a moment to end.
const LINGER: Duration = Duration::from_secs(3);

/// Makes the database what the backup holds, in one transaction. A database that has a club is
/// left alone, unless `overwrite`.
pub async fn restore(target: &Target, backup: Backup, overwrite: bool) -> anyhow::Result<Summary> {
    blocking::run(target, move |conn| {
        conn.transaction(|conn| {
            migrate::lock_schema(conn)?;
            refuse_beside_a_server(conn)?;
            if !migrate::applied(conn)?.is_empty() {
                clear(conn, overwrite)?;
            }
            load(conn, backup)?;
            migrate::apply(conn, |_| true)?;
            Summary::of(conn)
        })
    })
    .await
}

/// Until the transaction ends, whoever else connects then waits.
fn refuse_beside_a_server(conn: &mut Blocking) -> anyhow::Result<()> {
    // Release 0.1.0 takes no lock, and is known only by its name. A transaction sees the activity
    // as it first read it, unless that snapshot is cleared.
    let in_use = format!(
        "SELECT '' AS text WHERE NOT pg_try_advisory_xact_lock({IN_USE}) OR EXISTS (
             SELECT FROM pg_stat_activity
             WHERE datname = current_database() AND application_name = 'duelbook'
               AND pid <> pg_backend_pid())"
    );
    let deadline = Instant::now() + LINGER;
    while !texts(conn, &in_use)?.is_empty() {
        conn.batch_execute("SELECT pg_stat_clear_snapshot()")?;
        if Instant::now() > deadline {
            bail!("the database is in use by another duelbook; stop that one, and restore again");
        }
        sleep(Duration::from_millis(100));
    }
    Ok(())
}

fn clear(conn: &mut Blocking, overwrite: bool) -> anyhow::Result<()> {
    conn.batch_execute("LOCK TABLE clubs")?;
    let present = Summary::of(conn)?;
    if present.clubs > 0 && !overwrite {
        bail!(
            "the database already holds {present}; restore into an empty one, \
             or add --overwrite to replace all that it holds"
        );
    }
    migrate::revert_all(conn)
}

fn load(conn: &mut Blocking, mut backup: Backup) -> anyhow::Result<()> {
    // Another program's tables in the same schema are not ours to restore.
    let (foreign_tables, foreign_sequences) =
        (catalogue::tables(conn)?, catalogue::sequences(conn)?);
    migrate::apply(conn, |version| backup.header.migrations.contains(version))?;
    let mut tables = catalogue::tables(conn)?;
    tables.retain(|name, _| !foreign_tables.contains_key(name));

    // Checking each reference once, at the end, is faster and lets the tables come in any order.
    let mut keys = catalogue::foreign_keys(conn)?;
    keys.retain(|key| tables.contains_key(&key.table));
    for ForeignKey { table, name, .. } in &keys {
        conn.batch_execute(&format!(
            "ALTER TABLE {} DROP CONSTRAINT {}",
            quoted(table),
            quoted(name)
        ))?;
    }
    while let Some(table) = backup.next_table()? {
        match tables.get(&table.name) {
            Some(columns) => load_table(conn, &mut backup, &table, columns)?,
            None => {
                tracing::warn!(table.name, "left out a table that is not Duelbook's");
                while backup.next_rows(BATCH_BYTES)?.is_some() {}
            }
        }
    }
    for ForeignKey { table, name, definition } in &keys {
        let (table, name) = (quoted(table), quoted(name));
        conn.batch_execute(&format!("ALTER TABLE {table} ADD CONSTRAINT {name} {definition}"))?;
    }

    for name in catalogue::sequences(conn)?.keys().filter(|it| !foreign_sequences.contains_key(*it))
    {
        if let Some(Some(value)) = backup.header.sequences.get(name) {
            let set = sql_query("SELECT setval($1::regclass, $2)");
            set.bind::<Text, _>(quoted(name)).bind::<BigInt, _>(value).execute(conn)?;
        }
    }
    Ok(())
}

fn load_table(
    conn: &mut Blocking,
    backup: &mut Backup,
    table: &Table,
    columns: &[Column],
) -> anyhow::Result<()> {
    let mut values = Vec::new();
    for (index, name) in table.columns.iter().enumerate() {
        let column = columns.iter().find(|column| column.name == *name);
        let column =
            column.ok_or_else(|| damaged(format!("{} has no column {name}", table.name)))?;
        values.push(format!("(saved ->> {index})::{}", column.sql_type));
    }
    let name = quoted(&table.name);
    let insert = format!(
        "INSERT INTO {name} ({}) OVERRIDING SYSTEM VALUE \
         SELECT {} FROM jsonb_array_elements($1::jsonb) AS saved",
        table.columns.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", "),
        values.join(", "),
    );
    // The backup also has the rows that a migration put there.
    conn.batch_execute(&format!("DELETE FROM {name}"))?;
    while let Some(rows) = backup.next_rows(BATCH_BYTES)? {
        match sql_query(&insert).bind::<Text, _>(rows).execute(conn) {
            Err(error @ DatabaseError(..)) if !is_temporary(&error) => {
                return Err(damaged(format!("a row of {}: {error}", table.name)));
            }
            other => other?,
        };
    }
    // An empty table is left unanalysed, so that the planner does not count on its staying empty.
    if catalogue::count_rows(conn, &table.name)? > 0 {
        conn.batch_execute(&format!("ANALYZE {name}"))?;
    }
    Ok(())
}
