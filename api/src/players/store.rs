use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{Player, PlayerName};
use crate::clubs::ClubWrite;
use crate::db::schema::{changes, players};
use crate::db::{self, Connection};
use crate::feed::{Change, ChangeKind};
use crate::http::{ApiError, ApiResult, Code, Page, Paging};

pub async fn create(write: &mut ClubWrite, name: &PlayerName) -> ApiResult<Player> {
    let player: Player = diesel::insert_into(players::table)
        .values((
            players::club_id.eq(write.club_id),
            players::id.eq(Uuid::now_v7()),
            players::name.eq(&name.shown),
            players::name_key.eq(&name.key),
        ))
        .returning(Player::as_returning())
        .get_result(write.conn())
        .await
        .map_err(|error| refusal(error, name))?;
    write.announce(Change::changed(ChangeKind::Player, player.id));
    Ok(player)
}

pub async fn get(conn: &mut Connection, club_id: Uuid, id: Uuid) -> ApiResult<Player> {
    let found = players::table.find((club_id, id)).select(Player::as_select()).first(conn).await;
    found.optional()?.ok_or_else(|| ApiError::not_found("player"))
}

/// Takes the club's turn and reads a player, whom no match can seat until the transaction ends.
pub async fn lock(write: &mut ClubWrite, id: Uuid) -> ApiResult<Player> {
    write.take_turn().await?;
    let row = players::table.find((write.club_id, id)).select(Player::as_select()).for_update();
    row.first(write.conn()).await.optional()?.ok_or_else(|| ApiError::not_found("player"))
}

/// The player with this id, or the one they have since been merged into.
pub async fn get_through_merges(
    conn: &mut Connection,
    club_id: Uuid,
    mut id: Uuid,
) -> ApiResult<Player> {
    loop {
        let merge = changes::table
            .filter(changes::club_id.eq(club_id).and(changes::id.eq(id)))
            .filter(changes::merged_into.is_not_null())
            .select(changes::merged_into.assume_not_null());
        match merge.first(conn).await.optional()? {
            Some(merged_into) => id = merged_into,
            None => return get(conn, club_id, id).await,
        }
    }
}

pub async fn list(
    conn: &mut Connection,
    club_id: Uuid,
    archived: Option<bool>,
    paging: &Paging,
) -> ApiResult<Page<Player>> {
    let mut query = players::table.filter(players::club_id.eq(club_id)).into_boxed();
    if let Some(archived) = archived {
        query = query.filter(players::archived.eq(archived));
    }
    if let Some((name_key,)) = paging.after::<(String,)>()? {
        query = query.filter(players::name_key.gt(name_key));
    }
    let rows: Vec<(Player, String)> = query
        .order(players::name_key)
        .limit(paging.rows_to_fetch())
        .select((Player::as_select(), players::name_key))
        .load(conn)
        .await?;
    Ok(paging.page(rows, |(_, name_key)| (name_key.clone(),)).map(|(player, _)| player))
}

pub async fn rename(write: &mut ClubWrite, id: Uuid, name: &PlayerName) -> ApiResult<()> {
    diesel::update(players::table.find((write.club_id, id)))
        .set((
            players::name.eq(&name.shown),
            players::name_key.eq(&name.key),
            players::anonymised.eq(false),
        ))
        .execute(write.conn())
        .await
        .map_err(|error| refusal(error, name))?;
    Ok(())
}

pub async fn set_archived(write: &mut ClubWrite, id: Uuid, archived: bool) -> ApiResult<()> {
    diesel::update(players::table.find((write.club_id, id)))
        .set(players::archived.eq(archived))
        .execute(write.conn())
        .await?;
    Ok(())
}

pub async fn mark_anonymised(write: &mut ClubWrite, id: Uuid) -> ApiResult<()> {
    let player = players::table.find((write.club_id, id));
    diesel::update(player).set(players::anonymised.eq(true)).execute(write.conn()).await?;
    Ok(())
}

fn refusal(error: diesel::result::Error, name: &PlayerName) -> ApiError {
    if !db::violates(&error, "player_name_is_free") {
        return error.into();
    }
    let detail = format!("The club already has a player named {}.", name.shown);
    ApiError::new(Code::NameTaken, detail).at("/name")
}
