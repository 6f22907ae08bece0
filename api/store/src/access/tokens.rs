use chrono::{DateTime, TimeDelta, Utc};
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, ClubId, Code, Page, Paging, PlayerId, PlayerRef, Role, Secret, Token,
    TokenId,
};
use uuid::Uuid;

use crate::schema::{players, tokens};
use crate::{ClubWrite, Connection};

/// Time enough for an owner to notice a mistake, and to make another token.
const FEWEST_MINUTES_LEFT: i64 = 10;

pub async fn create(
    write: &mut ClubWrite,
    name: &str,
    role: Role,
    player: Option<PlayerId>,
    expires_at: Option<DateTime<Utc>>,
) -> AppResult<(TokenId, Secret)> {
    let (id, secret) = (TokenId::generate(), Secret::generate()?);
    diesel::insert_into(tokens::table)
        .values((
            tokens::club_id.eq(write.club_id),
            tokens::id.eq(id),
            tokens::name.eq(name),
            tokens::role.eq(role),
            tokens::player_id.eq(player),
            tokens::hash.eq(secret.hash().as_bytes()),
            tokens::expires_at.eq(expires_at),
        ))
        .execute(write.conn())
        .await?;
    Ok((id, secret))
}

pub async fn get(conn: &mut Connection, club_id: ClubId, id: TokenId) -> AppResult<Token> {
    the_one(load(conn, of_club(club_id).filter(tokens::id.eq(id))).await?)
}

/// [`get`] for a token that has not been revoked.
pub async fn get_listed(conn: &mut Connection, club_id: ClubId, id: TokenId) -> AppResult<Token> {
    let listed = of_club(club_id).filter(tokens::revoked_at.is_null());
    the_one(load(conn, listed.filter(tokens::id.eq(id))).await?)
}

pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<Token>> {
    let wanted = of_club(club_id)
        .filter(tokens::revoked_at.is_null())
        .filter(tokens::id.gt(paging.after::<Uuid>()?.unwrap_or_default()))
        .order(tokens::id)
        .limit(paging.rows_to_fetch());
    Ok(paging.page(load(conn, wanted).await?, |token| token.id))
}

fn of_club(club_id: ClubId) -> tokens::BoxedQuery<'static, Pg> {
    tokens::table.filter(tokens::club_id.eq(club_id)).into_boxed()
}

async fn load(
    conn: &mut Connection,
    wanted: tokens::BoxedQuery<'static, Pg>,
) -> AppResult<Vec<Token>> {
    let is_holder =
        players::club_id.eq(tokens::club_id).and(players::id.nullable().eq(tokens::player_id));
    let holder =
        players::table.filter(is_holder).select(crate::players::seen_name(conn)).single_value();
    let times = (tokens::created_at, tokens::expires_at);
    let columns = (tokens::id, tokens::name, tokens::role, tokens::player_id, holder, times);
    let rows: Vec<(_, _, _, Option<PlayerId>, Option<String>, _)> =
        wanted.select(columns).load(conn).await?;
    let tokens =
        rows.into_iter().map(|(id, name, role, player, holder, (created_at, expires_at))| {
            let player = player.zip(holder).map(|(id, name)| PlayerRef { id, name });
            Token { id, name, role, player, created_at, expires_at }
        });
    Ok(tokens.collect())
}

fn the_one(mut found: Vec<Token>) -> AppResult<Token> {
    found.pop().ok_or_else(|| AppError::not_found(msg!("no-such-token")))
}

/// Revokes every token of a player, unless the club would be left without an owner.
pub async fn revoke_all_of(write: &mut ClubWrite, player: PlayerId) -> AppResult<()> {
    let held = of_club(write.club_id).filter(tokens::player_id.eq(player));
    let held = held.filter(tokens::revoked_at.is_null()).select(tokens::id);
    for id in held.load(write.conn()).await? {
        revoke(write, id).await.map_err(|refusal| match refusal.code() {
            Code::LastOwner => AppError::new(Code::LastOwner, msg!("token-player-is-last-owner")),
            _ => refusal,
        })?;
    }
    Ok(())
}

/// Gives the tokens of a player who is about to go to their `heir`. With no heir, they end.
pub(crate) async fn hand_over(
    write: &mut ClubWrite,
    player: PlayerId,
    heir: Option<PlayerId>,
) -> AppResult<()> {
    let club_id = write.club_id;
    let goes_on = match heir {
        Some(heir) => !crate::players::get(write.conn(), club_id, heir).await?.anonymised,
        None => false,
    };
    if !goes_on {
        revoke_all_of(write, player).await?;
    }
    let held = tokens::table.filter(tokens::club_id.eq(club_id).and(tokens::player_id.eq(player)));
    diesel::update(held).set(tokens::player_id.eq(heir)).execute(write.conn()).await?;
    Ok(())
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
