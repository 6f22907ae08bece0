//! Turns the players that a request gives, by id or by name, into players of the club.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use duelbook_messages::msg;
use model::fields::cut;
use model::{AppError, AppResult, ClubId, Code, Player, PlayerId, PlayerRef};

use crate::Connection;
use crate::players::{COLUMNS, PlayerRow, goes_by_public_name, lookalikes};
use crate::schema::players;

const NEAREST_NAMES: usize = 3;

/// The player in each seat, or none for a guest.
pub async fn seat(
    conn: &mut Connection,
    club_id: ClubId,
    given: &[Option<String>],
) -> AppResult<Vec<Option<Player>>> {
    let known = exactly(conn, club_id, given.iter().flatten().map(String::as_str)).await?;
    let mut seated: Vec<Option<Player>> = Vec::with_capacity(given.len());
    for (seat, entry) in given.iter().enumerate() {
        let Some(entry) = entry else {
            seated.push(None);
            continue;
        };
        let pointer = || format!("/players/{seat}");
        let Some(player) = pick(conn, club_id, &known, entry).await? else {
            let refusal = unknown_player(conn, club_id, entry, true).await?;
            return Err(refusal.at(pointer()));
        };
        let is_same = |other: &Option<Player>| other.as_ref().is_some_and(|it| it.id == player.id);
        if let Some(earlier) = seated.iter().position(is_same) {
            let detail = msg!("player-seated-twice", name = player.name, earlier, seat);
            return Err(AppError::new(Code::DuplicatePlayer, detail).at(pointer()));
        }
        seated.push(Some(player));
    }
    Ok(seated)
}

pub async fn find(conn: &mut Connection, club_id: ClubId, entry: &str) -> AppResult<Player> {
    let known = exactly(conn, club_id, [entry]).await?;
    match pick(conn, club_id, &known, entry).await? {
        Some(player) => Ok(player),
        None => Err(unknown_player(conn, club_id, entry, false).await?),
    }
}

/// The players of the body's list at `pointer`, each named once.
pub async fn find_all(
    conn: &mut Connection,
    club_id: ClubId,
    given: &[String],
    pointer: &str,
) -> AppResult<Vec<PlayerRef>> {
    let mut found: Vec<PlayerRef> = Vec::with_capacity(given.len());
    if given.is_empty() {
        return Ok(found);
    }
    let known = exactly(conn, club_id, given.iter().map(String::as_str)).await?;
    for (at, entry) in given.iter().enumerate() {
        let Some(Player { id, name, .. }) = pick(conn, club_id, &known, entry).await? else {
            return Err(unknown_player(conn, club_id, entry, false)
                .await?
                .at(format!("{pointer}/{at}")));
        };
        if found.iter().any(|earlier| earlier.id == id) {
            let refusal = AppError::new(Code::DuplicatePlayer, msg!("player-named-twice", name));
            return Err(refusal.at(format!("{pointer}/{at}")));
        }
        found.push(PlayerRef { id, name });
    }
    Ok(found)
}

/// At least the players who have these ids or exactly these names, each with the key of their name.
async fn exactly(
    conn: &mut Connection,
    club_id: ClubId,
    entries: impl IntoIterator<Item = &str>,
) -> AppResult<Vec<(String, Player)>> {
    let keys: Vec<String> = entries.into_iter().map(names::key).collect();
    let ids: Vec<PlayerId> = keys.iter().filter_map(|key| key.parse().ok()).collect();
    let known = players::table
        .filter(players::club_id.eq(club_id))
        .filter(
            players::id
                .eq_any(ids)
                .or(players::name_key.eq_any(keys))
                .or(goes_by_public_name(conn)),
        )
        .select(COLUMNS);
    let known = PlayerRow::all_seen_on(known.load(conn).await?, conn);
    Ok(known.into_iter().map(|player| (names::key(&player.name), player)).collect())
}

/// One of `known`, else the only player whose name differs from `entry` by an apostrophe or the like.
async fn pick(
    conn: &mut Connection,
    club_id: ClubId,
    known: &[(String, Player)],
    entry: &str,
) -> AppResult<Option<Player>> {
    let key = names::key(entry);
    let as_id = key.parse().ok();
    let mut bearers = known.iter().filter(|(own, it)| as_id == Some(it.id) || key == *own);
    if let Some((_, player)) = bearers.next() {
        // Public names need not differ.
        if bearers.next().is_some() {
            let detail = msg!("privacy-name-shared", name = cut(entry, 200));
            return Err(AppError::new(Code::UnknownPlayer, detail));
        }
        return Ok(Some(player.clone()));
    }
    let mut alike = lookalikes(conn, club_id, entry).await?;
    Ok(alike.pop().filter(|_| alike.is_empty()))
}

async fn unknown_player(
    conn: &mut Connection,
    club_id: ClubId,
    entry: &str,
    takes_guests: bool,
) -> AppResult<AppError> {
    let key = names::key(entry);
    let is_id = key.parse::<PlayerId>().is_ok();
    let nearest = if is_id { Vec::new() } else { nearest(conn, club_id, &key).await? };
    let (name, similar) = (cut(entry, 200), nearest.first());
    let unknown = if takes_guests {
        msg!("player-unknown-in-seat", name, nearest = similar)
    } else {
        msg!("player-unknown", name, nearest = similar)
    };
    let detail = if is_id { msg!("player-gone", unknown) } else { unknown };
    Ok(AppError::new(Code::UnknownPlayer, detail).with(|problem| problem.nearest = Some(nearest)))
}

async fn nearest(conn: &mut Connection, club_id: ClubId, key: &str) -> AppResult<Vec<String>> {
    let key: String = key.chars().take(200).collect();
    let all = crate::players::all(conn, club_id).await?.into_iter().map(|player| player.name);
    let scored = all.map(|name| (strsim::jaro_winkler(&key, &names::key(&name)), name));
    let mut scored: Vec<_> = scored.filter(|(likeness, _)| *likeness >= 0.5).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(scored.into_iter().take(NEAREST_NAMES).map(|(_, name)| name).collect())
}
