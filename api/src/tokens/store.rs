use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::wire::Token;
use crate::access::{Role, Secret};
use crate::clubs::{self, ClubWrite};
use crate::db::Connection;
use crate::db::schema::tokens;
use crate::http::{ApiError, ApiResult, Code, Page, Paging};

pub async fn create(
    write: &mut ClubWrite,
    name: &str,
    role: Role,
    expires_at: Option<DateTime<Utc>>,
) -> ApiResult<(Token, Secret)> {
    let secret = Secret::generate()?;
    let token = diesel::insert_into(tokens::table)
        .values((
            tokens::club_id.eq(write.club_id),
            tokens::id.eq(Uuid::now_v7()),
            tokens::name.eq(name),
            tokens::role.eq(role),
            tokens::hash.eq(secret.hash().as_bytes()),
            tokens::expires_at.eq(expires_at),
        ))
        .returning(Token::as_returning())
        .get_result(write.conn())
        .await?;
    Ok((token, secret))
}

pub async fn get(conn: &mut Connection, club_id: Uuid, id: Uuid) -> ApiResult<Token> {
    Ok(tokens::table.find((club_id, id)).select(Token::as_select()).first(conn).await?)
}

pub async fn list(conn: &mut Connection, club_id: Uuid, paging: &Paging) -> ApiResult<Page<Token>> {
    let rows = tokens::table
        .filter(tokens::club_id.eq(club_id).and(tokens::revoked_at.is_null()))
        .filter(tokens::id.gt(paging.after::<Uuid>()?.unwrap_or_default()))
        .order(tokens::id)
        .limit(paging.rows_to_fetch())
        .select(Token::as_select())
        .load(conn)
        .await?;
    Ok(paging.page(rows, |token| token.id))
}

pub async fn revoke(write: &mut ClubWrite, id: Uuid) -> ApiResult<()> {
    // Or two owners could revoke each other at once.
    clubs::store::lock(write).await?;
    let now = Utc::now();
    let unrevoked = tokens::club_id.eq(write.club_id).and(tokens::revoked_at.is_null());
    let owners: Vec<Uuid> = tokens::table
        .filter(unrevoked.and(tokens::role.eq(Role::Owner)))
        .filter(tokens::expires_at.is_null().or(tokens::expires_at.gt(now)))
        .select(tokens::id)
        .load(write.conn())
        .await?;
    if owners == [id] {
        let detail = "This is the club's last owner's token. Make another one first.";
        return Err(ApiError::new(Code::LastOwner, detail));
    }
    let revoked = diesel::update(tokens::table.filter(unrevoked.and(tokens::id.eq(id))))
        .set(tokens::revoked_at.eq(now))
        .execute(write.conn())
        .await?;
    if revoked == 1 { Ok(()) } else { Err(ApiError::not_found("token")) }
}
