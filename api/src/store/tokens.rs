use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{ClubWrite, Connection};
use crate::model::{AppError, AppResult, ClubId, Code, Page, Paging, Role, Secret, Token, TokenId};
use crate::store;
use crate::store::schema::tokens;

/// The fields of a [`Token`], in order.
const COLUMNS: (tokens::id, tokens::name, tokens::role, tokens::created_at, tokens::expires_at) =
    (tokens::id, tokens::name, tokens::role, tokens::created_at, tokens::expires_at);

pub async fn create(
    write: &mut ClubWrite,
    name: &str,
    role: Role,
    expires_at: Option<DateTime<Utc>>,
) -> AppResult<(Token, Secret)> {
    let secret = Secret::generate()?;
    let token = diesel::insert_into(tokens::table)
        .values((
            tokens::club_id.eq(write.club_id),
            tokens::id.eq(TokenId::generate()),
            tokens::name.eq(name),
            tokens::role.eq(role),
            tokens::hash.eq(secret.hash().as_bytes()),
            tokens::expires_at.eq(expires_at),
        ))
        .returning(COLUMNS)
        .get_result(write.conn())
        .await?;
    Ok((token, secret))
}

pub async fn get(conn: &mut Connection, club_id: ClubId, id: TokenId) -> AppResult<Token> {
    Ok(tokens::table.find((club_id, id)).select(COLUMNS).first(conn).await?)
}

pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<Token>> {
    let rows = tokens::table
        .filter(tokens::club_id.eq(club_id).and(tokens::revoked_at.is_null()))
        .filter(tokens::id.gt(paging.after::<Uuid>()?.unwrap_or_default()))
        .order(tokens::id)
        .limit(paging.rows_to_fetch())
        .select(COLUMNS)
        .load(conn)
        .await?;
    Ok(paging.page(rows, |token| token.id))
}

pub async fn revoke(write: &mut ClubWrite, id: TokenId) -> AppResult<()> {
    // Or two owners could revoke each other at once.
    store::clubs::lock(write).await?;
    let now = Utc::now();
    let unrevoked = tokens::club_id.eq(write.club_id).and(tokens::revoked_at.is_null());
    let owners: Vec<TokenId> = tokens::table
        .filter(unrevoked.and(tokens::role.eq(Role::Owner)))
        .filter(tokens::expires_at.is_null().or(tokens::expires_at.gt(now)))
        .select(tokens::id)
        .load(write.conn())
        .await?;
    if owners == [id] {
        let detail = "This is the club's last owner's token. Make another one first.";
        return Err(AppError::new(Code::LastOwner, detail));
    }
    let revoked = diesel::update(tokens::table.filter(unrevoked.and(tokens::id.eq(id))))
        .set(tokens::revoked_at.eq(now))
        .execute(write.conn())
        .await?;
    if revoked == 1 { Ok(()) } else { Err(AppError::not_found("token")) }
}
