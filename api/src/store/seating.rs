//! Turns the `players` of a request, given by id or by name, into players of the club.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::names;

use super::ClubWrite;
use crate::model::{AppError, AppResult, Code, PlayerId};
use crate::store::schema::players;

const NEAREST_NAMES: usize = 3;

/// The player in each seat, or none for a guest. They cannot be merged away or deleted until the
/// transaction ends. Call this before locking a match.
pub async fn resolve(
    write: &mut ClubWrite,
    given: &[Option<String>],
) -> AppResult<Vec<Option<PlayerId>>> {
    let keys: Vec<Option<String>> =
        given.iter().map(|entry| entry.as_deref().map(names::key)).collect();
    let ids: Vec<PlayerId> = keys.iter().flatten().filter_map(|key| key.parse().ok()).collect();
    let known: Vec<(PlayerId, String, String)> = players::table
        .filter(players::club_id.eq(write.club_id))
        .filter(players::id.eq_any(ids).or(players::name_key.eq_any(keys.iter().flatten())))
        .select((players::id, players::name, players::name_key))
        .for_key_share()
        .load(write.conn())
        .await?;

    let mut seated = Vec::with_capacity(given.len());
    for (seat, key) in keys.iter().enumerate() {
        let Some(key) = key else {
            seated.push(None);
            continue;
        };
        let (pointer, as_id) = (format!("/players/{seat}"), key.parse().ok());
        let found = known.iter().find(|(id, _, name_key)| as_id == Some(*id) || key == name_key);
        let Some((id, name, _)) = found else {
            let entry = given[seat].as_deref().unwrap_or_default();
            return Err(unknown_player(write, entry, key).await?.at(pointer));
        };
        if let Some(earlier) = seated.iter().position(|other| *other == Some(*id)) {
            let detail = format!("{name} sits in both seat {earlier} and seat {seat}.");
            return Err(AppError::new(Code::DuplicatePlayer, detail).at(pointer));
        }
        seated.push(Some(*id));
    }
    Ok(seated)
}

async fn unknown_player(write: &mut ClubWrite, entry: &str, key: &str) -> AppResult<AppError> {
    let nearest =
        if key.parse::<PlayerId>().is_ok() { Vec::new() } else { nearest(write, key).await? };
    let entry: String = entry.chars().take(200).collect();
    let advice = match nearest.first() {
        Some(name) => format!("Did you mean {name}? Otherwise add them first"),
        None => "Add them first".into(),
    };
    let detail =
        format!("The club has no player \"{entry}\". {advice}, or seat a guest with null.");
    Ok(AppError::new(Code::UnknownPlayer, detail).with(|problem| problem.nearest = Some(nearest)))
}

async fn nearest(write: &mut ClubWrite, key: &str) -> AppResult<Vec<String>> {
    let key: String = key.chars().take(200).collect();
    let all: Vec<(String, String)> = players::table
        .filter(players::club_id.eq(write.club_id))
        .order(players::name_key)
        .select((players::name, players::name_key))
        .load(write.conn())
        .await?;
    let scored = all.into_iter().map(|(name, other)| (strsim::jaro_winkler(&key, &other), name));
    let mut scored: Vec<_> = scored.filter(|(likeness, _)| *likeness >= 0.5).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(scored.into_iter().take(NEAREST_NAMES).map(|(_, name)| name).collect())
}
