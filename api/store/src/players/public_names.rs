//! Players' names, as each [`Audience`](crate::Audience) sees them.
//!
//! The column `name` has the public name of a player who has one, and `hidden_name` then has the real
//! one. `name_key` is always the real name's, so for the public it must decide nothing.

use chrono::{DateTime, Utc};
use diesel::dsl::{And, IsNotNull};
use diesel::prelude::*;
use diesel::sql_types::{self, Bool, Nullable, Text};
use diesel_async::RunQueryDsl;
use model::{AppResult, Player, PlayerId};

use crate::schema::players;
use crate::{ClubWrite, Connection, Statement};

define_sql_function! {
    #[sql_name = "seen_name"]
    fn name_for(sees_hidden: Bool, shown: Text, hidden: Nullable<Text>) -> Text;
}

/// What to select for a player's name.
pub(crate) fn seen_name(conn: &Connection) -> name_for<bool, players::name, players::hidden_name> {
    name_for(conn.sees_hidden_names(), players::name, players::hidden_name)
}

/// Whether this connection knows a player by another name than the one behind `name_key`.
pub(super) fn goes_by_public_name(conn: &Connection) -> And<IsNotNull<players::hidden_name>, bool> {
    players::hidden_name.is_not_null().and::<bool, Bool>(!conn.sees_hidden_names())
}

/// The fields of a [`PlayerRow`], in order.
pub(super) const COLUMNS: (
    players::id,
    players::name,
    players::hidden_name,
    players::archived,
    players::anonymised,
    players::created_at,
) = (
    players::id,
    players::name,
    players::hidden_name,
    players::archived,
    players::anonymised,
    players::created_at,
);

#[derive(Queryable)]
pub(super) struct PlayerRow {
    id: PlayerId,
    name: String,
    hidden_name: Option<String>,
    archived: bool,
    anonymised: bool,
    created_at: DateTime<Utc>,
}

impl PlayerRow {
    /// The public is not even told that a name is hidden.
    pub(super) fn seen_on(self, conn: &Connection) -> Player {
        let Self { id, name, hidden_name, archived, anonymised, created_at } = self;
        let (name, public_name) = match hidden_name.filter(|_| conn.sees_hidden_names()) {
            Some(real) => (real, Some(name)),
            None => (name, None),
        };
        Player { id, name, public_name, archived, anonymised, created_at }
    }

    pub(super) fn all_seen_on(rows: Vec<Self>, conn: &Connection) -> Vec<Player> {
        rows.into_iter().map(|row| row.seen_on(conn)).collect()
    }
}

const SET_PUBLIC_NAME: &str = "
    UPDATE players
    SET name = coalesce($3, hidden_name, name),
        hidden_name = CASE WHEN $3 IS NOT NULL THEN coalesce(hidden_name, name) END
    WHERE club_id = $1 AND id = $2";

/// With none, visitors see the real name. The caller announces the change.
pub async fn set_public_name(
    write: &mut ClubWrite,
    player: PlayerId,
    public_name: Option<&str>,
) -> AppResult<()> {
    Statement::new(SET_PUBLIC_NAME)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(player)
        .bind::<Nullable<Text>, _>(public_name)
        .execute(write.conn())
        .await?;
    Ok(())
}
