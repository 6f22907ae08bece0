//! What PostgreSQL knows of the tables in the current schema.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::db::blocking::{Blocking, texts};
use crate::db::migrate::LEDGER;

const HERE: &str = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())";

#[derive(Deserialize)]
pub struct Column {
    pub name: String,
    pub sql_type: String,
}

#[derive(Deserialize)]
pub struct ForeignKey {
    pub table: String,
    pub name: String,
    pub definition: String,
}

/// The tables by name, each with the columns that an INSERT can set.
pub fn tables(conn: &mut Blocking) -> anyhow::Result<BTreeMap<String, Vec<Column>>> {
    let tables = format!(
        "SELECT relname, json_agg(json_build_object(
             'name', attname, 'sql_type', format_type(atttypid, atttypmod)) ORDER BY attnum)
         FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
         WHERE relnamespace = {HERE} AND relkind IN ('r', 'p') AND NOT relispartition
           AND relname <> '{LEDGER}' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
         GROUP BY relname"
    );
    by_name(conn, &tables)
}

/// The last value of each sequence. It is `None` for one that has given none yet.
pub fn sequences(conn: &mut Blocking) -> anyhow::Result<BTreeMap<String, Option<i64>>> {
    by_name(
        conn,
        "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = current_schema()",
    )
}

pub fn foreign_keys(conn: &mut Blocking) -> anyhow::Result<Vec<ForeignKey>> {
    let keys = format!(
        "SELECT json_build_object('table', relname, 'name', conname,
                                  'definition', pg_get_constraintdef(pg_constraint.oid))::text AS text
         FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
         WHERE connamespace = {HERE} AND contype = 'f' AND conparentid = 0
         ORDER BY pg_constraint.oid"
    );
    texts(conn, &keys)?.iter().map(|key| Ok(serde_json::from_str(key)?)).collect()
}

pub fn count_rows(conn: &mut Blocking, table: &str) -> anyhow::Result<u64> {
    let count = format!("SELECT count(*)::text AS text FROM {}", quoted(table));
    Ok(texts(conn, &count)?.concat().parse()?)
}

/// A name as SQL takes it, whatever it holds.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// The rows of a query of two columns, a name and a value.
fn by_name<T: DeserializeOwned>(
    conn: &mut Blocking,
    query: &str,
) -> anyhow::Result<BTreeMap<String, T>> {
    let object = format!(
        "SELECT coalesce(json_object_agg(name, value), '{{}}')::text AS text
         FROM ({query}) AS found (name, value)"
    );
    Ok(serde_json::from_str(&texts(conn, &object)?.concat())?)
}
