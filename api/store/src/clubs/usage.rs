//! Which rows are still needed, by the database's own list of foreign keys, so that no table that
//! is added later can be forgotten.

use std::collections::HashSet;
use std::hash::Hash;

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Text};
use diesel_async::RunQueryDsl;
use model::AppResult;
use uuid::Uuid;

use crate::{ClubWrite, Statement};

/// The columns that refer to a table's ids, and would keep a row of it from being deleted.
const REFERENCES: &str = "
    SELECT key.conrelid::regclass::text AS table_name, quote_ident(own.attname) AS column_name
    FROM pg_constraint key
    JOIN pg_attribute own ON own.attrelid = key.conrelid AND own.attnum = ANY (key.conkey)
    WHERE key.confrelid = $1::regclass AND key.confdeltype <> 'c' AND own.attname <> 'club_id'";

#[derive(QueryableByName)]
struct Reference {
    #[diesel(sql_type = Text)]
    table_name: String,
    #[diesel(sql_type = Text)]
    column_name: String,
}

#[derive(QueryableByName)]
struct Used {
    #[diesel(sql_type = sql_types::Uuid)]
    id: Uuid,
}

/// Those of `table`'s `ids` that a row refers to.
pub async fn used<Id>(write: &mut ClubWrite, table: &str, ids: &[Id]) -> AppResult<HashSet<Id>>
where
    Id: Copy + Eq + Hash + From<Uuid> + Into<Uuid>,
{
    let references = Statement::new(REFERENCES).bind::<Text, _>(table);
    let references: Vec<Reference> = references.load(write.conn()).await?;
    let ids: Vec<Uuid> = ids.iter().map(|id| (*id).into()).collect();
    let mut used = HashSet::new();
    for Reference { table_name, column_name } in references {
        let query = diesel::sql_query(format!(
            "SELECT DISTINCT {column_name} AS id FROM {table_name}
             WHERE club_id = $1 AND {column_name} = ANY ($2)"
        ));
        let query =
            query.bind::<sql_types::Uuid, _>(write.club_id).bind::<Array<sql_types::Uuid>, _>(&ids);
        used.extend(
            query.load::<Used>(write.conn()).await?.into_iter().map(|row| Id::from(row.id)),
        );
    }
    Ok(used)
}
