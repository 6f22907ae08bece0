use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{AppError, AppResult, ClubId, Code, Page, Paging, Role, Secret, Token, TokenId};
use uuid::Uuid;

use crate::schema::tokens;
use crate::{ClubWrite, Connection};

/// The fields of a [`Token`], in order.
const COLUMNS: (tokens::id, tokens::name, tokens::role, tokens::created_at, tokens::expires_at) =
    (tokens::id, tokens::name, tokens::role, tokens::created_at, tokens::expires_at);

/// Time enough for an owner to notice a mistake, and to make another token.
const FEWEST_MINUTES_LEFT: i64 = 10;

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
    let found = tokens::table.find((club_id, id)).select(COLUMNS).first(conn).await;
    found.optional()?.ok_or_else(|| AppError::not_found(msg!("no-such-token")))
}

/// [`get`] for a token that has not been revoked.
pub async fn get_listed(conn: &mut Connection, club_id: ClubId, id: TokenId) -> AppResult<Token> {
    let listed = tokens::table.find((club_id, id)).filter(tokens::revoked_at.is_null());
    listed
        .select(COLUMNS)
        .first(conn)
        .await
        .optional()?
        .ok_or_else(|| AppError::not_found(msg!("no-such-token")))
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

/// If this brings the end of the owners' access nearer, it gives that end.
pub async fn revoke(write: &mut ClubWrite, id: TokenId) -> AppResult<Option<DateTime<Utc>>> {
    let now = Utc::now();
    let unrevoked = tokens::club_id.eq(write.club_id).and(tokens::revoked_at.is_null());
    let owners: Vec<(TokenId, Option<DateTime<Utc>>)> = tokens::table
        .filter(unrevoked.and(tokens::role.eq(Role::Owner)))
        .filter(tokens::expires_at.is_null().or(tokens::expires_at.gt(now)))
        .select((tokens::id, tokens::expires_at))
        .load(write.conn())
        .await?;
    let sooner_end = check_owners_stay(&owners, id, now)?;
    let revoked = diesel::update(tokens::table.filter(unrevoked.and(tokens::id.eq(id))))
        .set(tokens::revoked_at.eq(now))
        .execute(write.conn())
        .await?;
    if revoked == 1 { Ok(sooner_end) } else { Err(AppError::not_found(msg!("no-such-token"))) }
}

/// A token that another outlasts can always go, so rotating tokens of any lifetime works.
fn check_owners_stay(
    owners: &[(TokenId, Option<DateTime<Utc>>)],
    revoked: TokenId,
    now: DateTime<Utc>,
) -> AppResult<Option<DateTime<Utc>>> {
    let last_end = |of_revoked: bool| {
        let tokens = owners.iter().filter(|(id, _)| (*id == revoked) == of_revoked);
        tokens.map(|(_, end)| end.unwrap_or(DateTime::<Utc>::MAX_UTC)).max()
    };
    let detail = match (last_end(true), last_end(false)) {
        (own, others) if own <= others => return Ok(None),
        (_, Some(end)) if end - now >= TimeDelta::minutes(FEWEST_MINUTES_LEFT) => {
            return Ok(Some(end));
        }
        (_, Some(_)) => msg!("token-others-expire", limit = FEWEST_MINUTES_LEFT),
        (_, None) => msg!("token-last-owner"),
    };
    Err(AppError::new(Code::LastOwner, detail))
}
