//! The key that opens a club's embedded standings. A club has at most one.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use model::{AppResult, ClubId};
use uuid::Uuid;

use crate::schema::embed_links;
use crate::{ClubWrite, Connection};

pub async fn key(conn: &mut Connection, club_id: ClubId) -> AppResult<Option<Uuid>> {
    Ok(embed_links::table.find(club_id).select(embed_links::key).first(conn).await.optional()?)
}

/// Gives the club's key, which is new if it had none.
pub async fn make(write: &mut ClubWrite) -> AppResult<Uuid> {
    let club_id = write.club_id;
    if let Some(key) = key(write.conn(), club_id).await? {
        return Ok(key);
    }
    let key = Uuid::new_v4();
    let row = (embed_links::club_id.eq(club_id), embed_links::key.eq(key));
    diesel::insert_into(embed_links::table).values(row).execute(write.conn()).await?;
    Ok(key)
}

pub async fn revoke(write: &mut ClubWrite) -> AppResult<()> {
    diesel::delete(embed_links::table.find(write.club_id)).execute(write.conn()).await?;
    Ok(())
}
