use std::io::Write;

use anyhow::bail;
use diesel::connection::SimpleConnection;

use super::Summary;
use super::catalogue::{self, quoted};
use super::file::{FORMAT, Header, Heading, Table, Writer};
use crate::db::blocking::{Blocking, texts};
use crate::db::{blocking, migrate, session};
use crate::postgres::Target;

const FETCH: &str = "FETCH 500 FROM saved";

/// Text forms that lose nothing, and that every PostgreSQL reads alike.
const BEGIN: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO; \
     SET LOCAL TimeZone = UTC; SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex";

/// Writes the database as it is at one instant, without migrating it or holding up its writers.
pub async fn save(target: &Target, output: impl Write + Send + 'static) -> anyhow::Result<Summary> {
    blocking::run(target, |conn| {
        conn.batch_execute(&session::mark_in_use())?;
        conn.batch_execute(BEGIN)?;
        let migrations = migrate::applied(conn)?;
        if migrations.is_empty() {
            bail!(
                "the database holds nothing of Duelbook's; check DATABASE_URL or DUELBOOK_DATA_DIR"
            );
        }
        let mut file = Writer::new(output);
        file.heading(&Heading::DuelbookBackup(Header {
            format: FORMAT,
            made_by: env!("CARGO_PKG_VERSION").to_owned(),
            made_at: chrono::Utc::now(),
            migrations,
            sequences: catalogue::sequences(conn)?,
        }))?;
        for (name, columns) in catalogue::tables(conn)? {
            let columns = columns.into_iter().map(|column| column.name).collect();
            save_table(conn, &mut file, Table { name, columns })?;
        }
        file.finish()?;
        Summary::of(conn)
    })
    .await
}

fn save_table(
    conn: &mut Blocking,
    file: &mut Writer<impl Write>,
    table: Table,
) -> anyhow::Result<()> {
    let values: Vec<String> = table.columns.iter().map(|name| quoted(name) + "::text").collect();
    conn.batch_execute(&format!(
        "DECLARE saved NO SCROLL CURSOR FOR SELECT array_to_json(ARRAY[{}])::text AS text FROM {}",
        values.join(", "),
        quoted(&table.name)
    ))?;
    file.heading(&Heading::Table(table))?;
    loop {
        let rows = texts(conn, FETCH)?;
        if rows.is_empty() {
            return Ok(conn.batch_execute("CLOSE saved")?);
        }
        rows.iter().try_for_each(|row| file.line(row))?;
    }
}
