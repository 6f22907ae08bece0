use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{Club, ClubWrite};
use crate::db::schema::{clubs, feeds};
use crate::db::{self, Connection, Db};
use crate::http::{ApiError, ApiResult, Code};

/// Stores a new club, and leaves the transaction open for whatever it starts with.
pub async fn create(db: &Db, club: &Club) -> ApiResult<ClubWrite> {
    let mut write = ClubWrite::within(db.begin().await?, club.id, None);
    match diesel::insert_into(clubs::table).values(club).execute(write.conn()).await {
        Err(error) if db::violates(&error, "club_slug_is_free") => {
            let detail = format!("There is already a club with the slug `{}`.", club.slug);
            return Err(ApiError::new(Code::NameTaken, detail).at("/slug"));
        }
        inserted => inserted?,
    };
    diesel::insert_into(feeds::table)
        .values((feeds::club_id.eq(club.id), feeds::stamp.eq(Uuid::new_v4())))
        .execute(write.conn())
        .await?;
    Ok(write)
}

pub async fn has_slug(conn: &mut Connection, slug: &str) -> ApiResult<bool> {
    let named = clubs::table.filter(clubs::slug.eq(slug));
    Ok(diesel::select(diesel::dsl::exists(named)).get_result(conn).await?)
}

pub async fn get(conn: &mut Connection, id: Uuid) -> ApiResult<Club> {
    Ok(clubs::table.find(id).select(Club::as_select()).first(conn).await?)
}

/// Reads the club, and keeps others from changing it or revoking its tokens meanwhile.
pub async fn lock(write: &mut ClubWrite) -> ApiResult<Club> {
    let club = clubs::table.find(write.club_id).select(Club::as_select()).for_no_key_update();
    Ok(club.first(write.conn()).await?)
}

pub async fn update(write: &mut ClubWrite, club: &Club) -> ApiResult<()> {
    diesel::update(clubs::table.find(club.id))
        .set((
            clubs::name.eq(&club.name),
            clubs::time_zone.eq(&club.time_zone),
            clubs::public.eq(club.public),
        ))
        .execute(write.conn())
        .await?;
    Ok(())
}
