//! Warnings as releases before 0.3.0 stored them: with a `message`, where there now is a `wording`.

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Bool;
use diesel_async::RunQueryDsl;
use model::{AppResult, ClubId, MatchId, StoredMatch};

use crate::schema::matches;
use crate::{Connection, Json};

/// The matches of all clubs that have such a warning.
pub async fn with_earlier_warnings(conn: &mut Connection) -> AppResult<Vec<(ClubId, MatchId)>> {
    let earlier = matches::table.filter(sql::<Bool>(r#"warnings::text LIKE '%"message"%'"#));
    Ok(earlier.select((matches::club_id, matches::id)).load(conn).await?)
}

/// Does nothing if the match has changed since it was read.
pub async fn set_warnings(
    conn: &mut Connection,
    club_id: ClubId,
    stored: &StoredMatch,
) -> AppResult<()> {
    let row = matches::table.find((club_id, stored.id)).filter(matches::version.eq(stored.version));
    let warnings = matches::warnings.eq(Json(&stored.record.warnings));
    diesel::update(row).set(warnings).execute(conn).await?;
    Ok(())
}
