//! Deleting every row of a club.

use diesel::prelude::*;
use diesel::sql_types::{self, Text};
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{AppError, AppResult};

use crate::{Statement, Writer};

/// The tables whose references lead to `clubs`. Asking the catalogue means that none is forgotten.
const TABLES_OF_CLUBS: &str = "
    WITH RECURSIVE owned (id) AS (
        SELECT 'clubs'::regclass::oid
        UNION SELECT conrelid FROM pg_constraint JOIN owned ON confrelid = owned.id
    )
    SELECT id::regclass::text AS name FROM owned WHERE id <> 'clubs'::regclass";

/// A move is the one write that goes without the club's lock. It locks its match first.
const LOCK_RUNNING_MATCHES: &str =
    "SELECT FROM matches WHERE club_id = $1 AND NOT finished AND NOT voided FOR UPDATE";

#[derive(QueryableByName)]
struct Table {
    #[diesel(sql_type = Text)]
    name: String,
}

/// Waits for the writes that are under way. Those that come later find no club.
pub async fn erase(writer: Writer) -> AppResult<()> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    let conn = write.conn();
    Statement::new(LOCK_RUNNING_MATCHES).bind::<sql_types::Uuid, _>(club_id).execute(conn).await?;

    // References are checked at the end of a statement, so within one the order does not matter.
    let tables: Vec<Table> = diesel::sql_query(TABLES_OF_CLUBS).load(conn).await?;
    let deletions = tables.iter().enumerate().map(|(number, Table { name })| {
        format!("deleted_{number} AS (DELETE FROM {name} WHERE club_id = $1)")
    });
    let all =
        format!("WITH {} DELETE FROM clubs WHERE id = $1", Vec::from_iter(deletions).join(", "));
    if diesel::sql_query(all).bind::<sql_types::Uuid, _>(club_id).execute(conn).await? == 0 {
        return Err(AppError::not_found(msg!("no-such-club")));
    }
    write.commit().await?;
    tracing::info!(%club_id, "erased a club");
    Ok(())
}
