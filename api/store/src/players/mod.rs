pub mod earlier_names;
pub mod mentions;
mod public_names;
pub mod seating;
pub mod traces;

use std::collections::HashMap;

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use diesel::sql_types::{self, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, Cause, Change, ChangeAction, ChangeKind, ClubId, Code, MatchId, Page,
    Paging, Player, PlayerId, PlayerName, fields,
};

pub(crate) use self::public_names::seen_name;
pub use self::public_names::set_public_name;
use self::public_names::{COLUMNS, PlayerRow, goes_by_public_name};
use crate::schema::{changes, players, seats};
use crate::{ClubWrite, Connection, Statement, violates};

pub async fn create(write: &mut ClubWrite, name: &PlayerName) -> AppResult<Player> {
    check_no_lookalike(write, name, None).await?;
    let row: PlayerRow = diesel::insert_into(players::table)
        .values((
            players::club_id.eq(write.club_id),
            players::id.eq(PlayerId::generate()),
            players::name.eq(&name.shown),
            players::name_key.eq(&name.key),
        ))
        .returning(COLUMNS)
        .get_result(write.conn())
        .await
        .map_err(|error| refusal(error, name))?;
    let player = row.seen_on(write.conn());
    write.announce(Change::changed(ChangeKind::Player, player.id));
    Ok(player)
}

/// Stores whole players, as an import or its undoing has them. Their names are free.
pub async fn add_all(write: &mut ClubWrite, new: &[Player]) -> AppResult<()> {
    let club_id = write.club_id;
    for batch in new.chunks(crate::BATCH_ROWS) {
        let rows = batch.iter().map(|player| {
            (
                players::club_id.eq(club_id),
                players::id.eq(player.id),
                players::name.eq(player.public_name.as_ref().unwrap_or(&player.name)),
                players::hidden_name.eq(player.public_name.as_ref().map(|_| &player.name)),
                players::name_key.eq(names::key(&player.name)),
                players::archived.eq(player.archived),
                players::anonymised.eq(player.anonymised),
                players::created_at.eq(player.created_at),
            )
        });
        diesel::insert_into(players::table)
            .values(Vec::from_iter(rows))
            .execute(write.conn())
            .await?;
    }
    new.iter().for_each(|player| write.announce(Change::changed(ChangeKind::Player, player.id)));
    Ok(())
}

/// The name of each of these players, in the order of their ids.
pub async fn names_of(
    conn: &mut Connection,
    club_id: ClubId,
    ids: &[PlayerId],
) -> AppResult<Vec<(PlayerId, String)>> {
    let wanted = players::table.filter(players::club_id.eq(club_id).and(players::id.eq_any(ids)));
    Ok(wanted.order(players::id).select((players::id, seen_name(conn))).load(conn).await?)
}

/// Whether nobody but the player with this id has the name, or one that looks like it.
pub async fn is_free(write: &mut ClubWrite, name: &PlayerName, id: PlayerId) -> AppResult<bool> {
    let club_id = write.club_id;
    let namesake = players::table
        .filter(players::club_id.eq(write.club_id).and(players::name_key.eq(&name.key)))
        .filter(players::id.ne(id));
    if diesel::select(exists(namesake)).get_result(write.conn()).await? {
        return Ok(false);
    }
    let found = lookalikes(write.conn(), club_id, &name.shown).await?;
    Ok(found.is_empty() || found.iter().any(|it| it.id == id))
}

pub async fn get(conn: &mut Connection, club_id: ClubId, id: PlayerId) -> AppResult<Player> {
    let found = players::table.find((club_id, id)).select(COLUMNS).first::<PlayerRow>(conn).await;
    found
        .optional()?
        .map(|row| row.seen_on(conn))
        .ok_or_else(|| AppError::not_found(msg!("no-such-player")))
}

/// For each player who has been merged away, the one who has their matches now.
///
/// An export can bring a merged player back, so the feed may hold a merge in each direction. Only
/// later merges are followed from an earlier one, and none from a player who is there. So the
/// answer never holds a circle.
pub async fn merges(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<HashMap<PlayerId, PlayerId>> {
    let is_back =
        players::table.filter(players::club_id.eq(club_id).and(players::id.eq(changes::id)));
    let latest_first = changes::table
        .filter(changes::club_id.eq(club_id).and(changes::merged_into.is_not_null()))
        .filter(not(exists(is_back)))
        .order(changes::seq.desc())
        .select((changes::id, changes::merged_into.assume_not_null()));
    let mut heirs = HashMap::new();
    for (id, into) in latest_first.load::<(PlayerId, PlayerId)>(conn).await? {
        let heir = heirs.get(&into).copied().unwrap_or(into);
        if heir != id {
            heirs.entry(id).or_insert(heir);
        }
    }
    Ok(heirs)
}

/// The player with this id, or the one they have since been merged into.
pub async fn get_through_merges(
    conn: &mut Connection,
    club_id: ClubId,
    id: PlayerId,
) -> AppResult<Player> {
    match get(conn, club_id, id).await {
        Err(gone) if gone.code() == Code::NotFound => {
            let heir = merges(conn, club_id).await?.remove(&id).ok_or(gone)?;
            get(conn, club_id, heir).await
        }
        found => found,
    }
}

/// In the order of their names.
pub async fn all(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<Player>> {
    let of_club = players::table.filter(players::club_id.eq(club_id)).order(players::name_key);
    let mut all = PlayerRow::all_seen_on(of_club.select(COLUMNS).load(conn).await?, conn);
    if !conn.sees_hidden_names() {
        all.sort_by_cached_key(|player| (names::key(&player.name), player.id));
    }
    Ok(all)
}

/// The matches in which a player sits, voided and running ones too, in the order of their ids.
pub async fn match_ids(write: &mut ClubWrite, player: PlayerId) -> AppResult<Vec<MatchId>> {
    let sat_in =
        seats::table.filter(seats::club_id.eq(write.club_id).and(seats::player_id.eq(player)));
    Ok(sat_in.select(seats::match_id).order(seats::match_id).load(write.conn()).await?)
}

/// Deletes a player who has no seat. The feed names the one who has their matches now, if any.
pub async fn delete(
    write: &mut ClubWrite,
    id: PlayerId,
    merged_into: Option<PlayerId>,
) -> AppResult<()> {
    crate::access::tokens::hand_over(write, id, merged_into).await?;
    diesel::delete(players::table.find((write.club_id, id))).execute(write.conn()).await?;
    crate::seasons::replace_player(write, id, merged_into).await?;
    match merged_into {
        Some(heir) => crate::imports::replaced::hand_over(write, id, heir).await?,
        None => crate::imports::replaced::forget_player(write, id).await?,
    }
    crate::activity::hand_over(write, id, merged_into).await?;
    let gone = Change { merged_into, ..Change::removed(ChangeKind::Player, id) };
    write.announce(match merged_into {
        Some(_) => Change { action: ChangeAction::Merged, ..gone }.because(Cause::Merged),
        None => gone,
    });
    Ok(())
}

pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    archived: Option<bool>,
    paging: &Paging,
) -> AppResult<Page<Player>> {
    let mut query = players::table.filter(players::club_id.eq(club_id)).into_boxed();
    if let Some(archived) = archived {
        query = query.filter(players::archived.eq(archived));
    }
    let all = PlayerRow::all_seen_on(query.select(COLUMNS).load(conn).await?, conn);
    paging.page_by_shared_name(all, |player| (&player.name, player.id))
}

const RENAME: &str = "
    UPDATE players
    SET name = CASE WHEN hidden_name IS NULL THEN $3 ELSE name END,
        hidden_name = CASE WHEN hidden_name IS NOT NULL THEN $3 END,
        name_key = $4, earlier_names = array_remove(earlier_names, $3), anonymised = false
    WHERE club_id = $1 AND id = $2";

/// Changes a player's real name. A public name stays.
pub async fn rename(write: &mut ClubWrite, id: PlayerId, name: &PlayerName) -> AppResult<()> {
    check_no_lookalike(write, name, Some(id)).await?;
    Statement::new(RENAME)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(id)
        .bind::<Text, _>(&name.shown)
        .bind::<Text, _>(&name.key)
        .execute(write.conn())
        .await
        .map_err(|error| refusal(error, name))?;
    Ok(())
}

/// Lets another take a player's name. The caller renames the player before the commit.
pub async fn free_name(write: &mut ClubWrite, id: PlayerId) -> AppResult<()> {
    let meanwhile = PlayerName::new(&format!("Was {id}")).map_err(AppError::internal)?;
    rename(write, id, &meanwhile).await
}

pub async fn set_archived(write: &mut ClubWrite, id: PlayerId, archived: bool) -> AppResult<()> {
    diesel::update(players::table.find((write.club_id, id)))
        .set(players::archived.eq(archived))
        .execute(write.conn())
        .await?;
    Ok(())
}

/// This ends the player's tokens.
pub async fn mark_anonymised(write: &mut ClubWrite, id: PlayerId) -> AppResult<()> {
    crate::access::tokens::revoke_all_of(write, id).await?;
    let player = players::table.find((write.club_id, id));
    diesel::update(player).set(players::anonymised.eq(true)).execute(write.conn()).await?;
    Ok(())
}

/// The players whose names differ from this one by no more than letter case, spacing and the kind
/// of apostrophe, quotation mark or dash. None for a name that has no such marks or spaces.
pub(super) async fn lookalikes(
    conn: &mut Connection,
    club_id: ClubId,
    name: &str,
) -> AppResult<Vec<Player>> {
    const VARYING: [char; 4] = ['\'', '"', '-', ' '];
    let loose = names::loose_key(name);
    if !loose.contains(VARYING) || name.chars().count() > 2 * fields::MAX_NAME_CHARS {
        return Ok(Vec::new());
    }
    // The pattern only narrows the search, so LIKE's own special characters may match anything too.
    let pattern = loose.replace(VARYING, "%").replace('\\', "%");
    let like = players::table
        .filter(players::club_id.eq(club_id))
        .filter(players::name_key.like(pattern).or(goes_by_public_name(conn)));
    let mut found = PlayerRow::all_seen_on(like.select(COLUMNS).load(conn).await?, conn);
    found.retain(|player| names::loose_key(&player.name) == loose);
    Ok(found)
}

/// Two players who are already stored with such names may each keep theirs.
async fn check_no_lookalike(
    write: &mut ClubWrite,
    name: &PlayerName,
    bearer: Option<PlayerId>,
) -> AppResult<()> {
    let club_id = write.club_id;
    let found = lookalikes(write.conn(), club_id, &name.shown).await?;
    match found.first() {
        Some(other) if found.iter().all(|it| Some(it.id) != bearer) => Err(taken(&other.name)),
        _ => Ok(()),
    }
}

fn refusal(error: diesel::result::Error, name: &PlayerName) -> AppError {
    if !violates(&error, "player_name_is_free") {
        return error.into();
    }
    taken(&name.shown)
}

fn taken(name: &str) -> AppError {
    let detail = msg!("player-name-taken", name);
    AppError::new(Code::NameTaken, detail).at("/name")
}
