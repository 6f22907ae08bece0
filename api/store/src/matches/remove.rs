//! Deleting matches for good, which only undoing an import does.

use std::collections::HashSet;

use diesel::prelude::*;
use diesel::sql_types::{self, Array};
use diesel_async::RunQueryDsl;
use model::{AppResult, MatchId, Revision};

use crate::ClubWrite;
use crate::schema::table_matches;

/// The tables whose rows are parts of a match.
const PARTS: [&str; 6] = ["results", "seats", "moves", "rounds", "history", "imported_matches"];

/// Those of the matches that were played at a tournament's table.
pub async fn at_tables(write: &mut ClubWrite, ids: &[MatchId]) -> AppResult<HashSet<MatchId>> {
    if ids.is_empty() {
        return Ok(HashSet::new());
    }
    let linked = table_matches::table
        .filter(table_matches::club_id.eq(write.club_id).and(table_matches::match_id.eq_any(ids)))
        .select(table_matches::match_id);
    Ok(linked.load::<MatchId>(write.conn()).await?.into_iter().collect())
}

/// Tells the feed and the closed seasons of the revisions that void matches which are about to be
/// removed. Unlike [`save`](super::save), it writes none of the matches' own rows.
pub async fn announce_removal(write: &mut ClubWrite, voidings: &[Revision]) -> AppResult<()> {
    voidings.iter().filter_map(Revision::feed_entry).for_each(|change| write.announce(change));
    voidings.iter().for_each(|voiding| write.activity.add(voiding, None));
    Ok(super::late::note(write, &Vec::from_iter(voidings)).await?)
}

/// The matches are locked and not [`at_tables`]. Each is voided, or has been through
/// [`announce_removal`].
pub async fn remove_voided(write: &mut ClubWrite, ids: &[MatchId]) -> AppResult<()> {
    let tables = PARTS.iter().map(|part| (*part, "match_id")).chain([("matches", "id")]);
    for (table, column) in tables {
        diesel::sql_query(format!(
            "DELETE FROM {table} WHERE club_id = $1 AND {column} = ANY ($2)"
        ))
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .execute(write.conn())
        .await?;
    }
    Ok(())
}
