//! The names that players had before a rename or a merge. Free text may still hold them, so they
//! are kept until the player is anonymised or deleted.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use model::{AppResult, ClubId, PlayerId};

use crate::schema::players;
use crate::{ClubWrite, Connection, List};

/// Beyond this many, a player's oldest names are forgotten.
const MOST: usize = 100;

/// The oldest first.
pub async fn of(conn: &mut Connection, club_id: ClubId, id: PlayerId) -> AppResult<Vec<String>> {
    let found = players::table.find((club_id, id)).select(players::earlier_names);
    let List(names) = found.first(conn).await?;
    Ok(if conn.sees_hidden_names() { names } else { Vec::new() })
}

/// [`of`] for each player who has any.
pub async fn of_club(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<HashMap<PlayerId, Vec<String>>> {
    let of_club = players::table.filter(players::club_id.eq(club_id));
    let rows: Vec<(PlayerId, List<String>)> =
        of_club.select((players::id, players::earlier_names)).load(conn).await?;
    let seen =
        rows.into_iter().filter(|(_, names)| conn.sees_hidden_names() && !names.0.is_empty());
    Ok(seen.map(|(id, names)| (id, names.0)).collect())
}

pub async fn add(write: &mut ClubWrite, id: PlayerId, new: &[String]) -> AppResult<()> {
    edit(write, id, |names| {
        for name in new {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        names.drain(..names.len().saturating_sub(MOST));
    })
    .await
}

/// For a name that has turned out to be another player's.
pub async fn remove(write: &mut ClubWrite, id: PlayerId, name: &str) -> AppResult<()> {
    edit(write, id, |names| names.retain(|earlier| earlier != name)).await
}

pub(super) async fn forget(write: &mut ClubWrite, id: PlayerId) -> AppResult<()> {
    edit(write, id, Vec::clear).await
}

async fn edit(
    write: &mut ClubWrite,
    id: PlayerId,
    change: impl FnOnce(&mut Vec<String>),
) -> AppResult<()> {
    let club_id = write.club_id;
    let mut names = of(write.conn(), club_id, id).await?;
    change(&mut names);
    diesel::update(players::table.find((club_id, id)))
        .set(players::earlier_names.eq(Vec::from_iter(names.into_iter().map(Some))))
        .execute(write.conn())
        .await?;
    Ok(())
}
