pub mod embed_link;
pub mod erasure;
pub mod live_state;
pub mod usage;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{AppError, AppResult, Club, ClubId, Code, Page, Paging};
use uuid::Uuid;

use crate::schema::{clubs, feeds};
use crate::{ClubWrite, Connection, Db, violates};

/// The fields of a [`Club`], in order.
const COLUMNS: (
    clubs::id,
    clubs::slug,
    clubs::name,
    clubs::time_zone,
    clubs::language,
    clubs::public,
    clubs::requires_confirmation,
    clubs::created_at,
) = (
    clubs::id,
    clubs::slug,
    clubs::name,
    clubs::time_zone,
    clubs::language,
    clubs::public,
    clubs::requires_confirmation,
    clubs::created_at,
);

/// Stores a new club, and leaves the transaction open for whatever it starts with.
pub async fn create(db: &Db, club: &Club) -> AppResult<ClubWrite> {
    let mut write = crate::Writer::operator(db, club.id).begin_long().await?;
    let Club { id, slug, name, time_zone, language, public, requires_confirmation, created_at } =
        club;
    let row = (
        clubs::id.eq(id),
        clubs::slug.eq(slug),
        clubs::name.eq(name),
        clubs::time_zone.eq(time_zone),
        clubs::language.eq(language),
        clubs::public.eq(public),
        clubs::requires_confirmation.eq(requires_confirmation),
        clubs::created_at.eq(created_at),
    );
    match diesel::insert_into(clubs::table).values(row).execute(write.conn()).await {
        Err(error) if violates(&error, "club_slug_is_free") => {
            let detail = msg!("club-slug-taken", slug = club.slug);
            return Err(AppError::new(Code::NameTaken, detail).at("/slug"));
        }
        inserted => inserted?,
    };
    diesel::insert_into(feeds::table)
        .values((feeds::club_id.eq(club.id), feeds::stamp.eq(Uuid::new_v4())))
        .execute(write.conn())
        .await?;
    Ok(write)
}

pub async fn with_slug(conn: &mut Connection, slug: &str) -> AppResult<Option<ClubId>> {
    let named = clubs::table.filter(clubs::slug.eq(slug)).select(clubs::id);
    Ok(named.first(conn).await.optional()?)
}

pub async fn get(conn: &mut Connection, id: ClubId) -> AppResult<Club> {
    let found = clubs::table.find(id).select(COLUMNS).first(conn).await;
    found.optional()?.ok_or_else(|| AppError::not_found(msg!("no-such-club")))
}

/// Oldest first.
pub async fn list(conn: &mut Connection, paging: &Paging) -> AppResult<Page<Club>> {
    let rows = clubs::table
        .filter(clubs::id.gt(paging.after::<Uuid>()?.unwrap_or_default()))
        .order(clubs::id)
        .limit(paging.rows_to_fetch())
        .select(COLUMNS)
        .load(conn)
        .await?;
    Ok(paging.page(rows, |club: &Club| club.id))
}

pub async fn update(write: &mut ClubWrite, club: &Club) -> AppResult<()> {
    diesel::update(clubs::table.find(club.id))
        .set((
            clubs::name.eq(&club.name),
            clubs::time_zone.eq(&club.time_zone),
            clubs::language.eq(&club.language),
            clubs::public.eq(club.public),
            clubs::requires_confirmation.eq(club.requires_confirmation),
        ))
        .execute(write.conn())
        .await?;
    Ok(())
}
