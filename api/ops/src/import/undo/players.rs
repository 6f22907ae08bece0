//! Undoing what an import did to players.

use std::collections::{HashMap, HashSet};

use duelbook_domain::names;
use duelbook_messages::msg;
use model::{AppError, AppResult, Change, ChangeKind, Imported, Player, PlayerId, PlayerName};
use store::ClubWrite;

use super::UndoReport;
use super::holdings::Holdings;
use crate::import::journal::{NewPlayer, PlayerKey};
use crate::import::replaced::ReplacedPlayer;

/// Gives players their earlier names, and parts those whom an export has merged. Call this before
/// their matches are put back.
pub(super) async fn put_back(
    write: &mut ClubWrite,
    earlier: Vec<ReplacedPlayer>,
    holdings: &Holdings,
    report: &mut UndoReport,
) -> AppResult<()> {
    let mut due = Vec::new();
    for ReplacedPlayer { id, player, bearers } in earlier {
        let was_merged = !holdings.was_replaced(Imported::Player, id);
        // Of one who is merged away, the report names the player who has their matches.
        let bearers = if was_merged { &bearers[..] } else { &[id] };
        let bearer =
            bearers.iter().find_map(|it| Some((*it, holdings.name(Imported::Player, *it)?)));
        let Some((bearer, name)) = bearer else { continue };
        match player {
            None => {
                let reason = msg!("undo-name-erased");
                report.keep(Imported::Player, bearer, name, reason);
            }
            Some(_) if bearer == id && !holdings.is_as_left(Imported::Player, id) => {
                report.keep(Imported::Player, id, name, msg!("undo-player-changed"));
            }
            Some(player) => due.push((player, bearer, name)),
        }
    }
    let renamed = due.iter().filter(|(player, bearer, _)| player.id == *bearer);
    swap_back(write, renamed.map(|(player, _, name)| (player, names::key(name))).collect()).await?;
    // Each who is put back may free the earlier name of another.
    loop {
        let (count, mut waiting) = (due.len(), Vec::new());
        for (player, bearer, name) in due {
            if put_back_if_free(write, &player, bearer).await? {
                report.players_restored += 1;
            } else {
                waiting.push((player, bearer, name));
            }
        }
        due = waiting;
        if due.len() == count {
            break;
        }
    }
    for (_, bearer, name) in due {
        report.keep(Imported::Player, bearer, name, msg!("undo-name-taken"));
    }
    Ok(())
}

/// Renames those who have only passed names round among themselves, of whom none could go first.
/// Each is given as they were, with the key of their present name.
async fn swap_back(write: &mut ClubWrite, mut renamed: Vec<(&Player, String)>) -> AppResult<()> {
    renamed.retain(|(earlier, present)| names::key(&earlier.name) != *present);
    let mut borne = HashSet::new();
    while borne.len() != renamed.len() {
        borne = renamed.iter().map(|(_, present)| present.clone()).collect();
        renamed.retain(|(earlier, _)| borne.contains(&names::key(&earlier.name)));
    }
    for (earlier, _) in &renamed {
        store::players::free_name(write, earlier.id).await?;
    }
    for (earlier, _) in renamed {
        let name = PlayerName::stored(&earlier.name).map_err(AppError::internal)?;
        store::players::rename(write, earlier.id, &name).await?;
    }
    Ok(())
}

/// `bearer` has the player's matches now, and is another if the player was merged away.
async fn put_back_if_free(
    write: &mut ClubWrite,
    player: &Player,
    bearer: PlayerId,
) -> AppResult<bool> {
    let name = PlayerName::stored(&player.name).map_err(AppError::internal)?;
    if !store::players::is_free(write, &name, player.id).await? {
        return Ok(false);
    }
    if bearer != player.id {
        // The merge left any public name of theirs with the bearer. An undo reveals no name.
        let club_id = write.club_id;
        let Player { public_name, .. } = store::players::get(write.conn(), club_id, bearer).await?;
        store::players::add_all(write, &[Player { public_name, ..player.clone() }]).await?;
        store::players::earlier_names::remove(write, bearer, &player.name).await?;
    } else {
        store::players::rename(write, player.id, &name).await?;
        store::players::set_archived(write, player.id, player.archived).await?;
        write.announce(Change::changed(ChangeKind::Player, player.id));
    }
    Ok(true)
}

/// An anonymised player keeps their keys, or the next file would bring their name back.
pub(super) async fn forget_keys(write: &mut ClubWrite, written: Vec<PlayerKey>) -> AppResult<()> {
    let club_id = write.club_id;
    let players = store::players::all(write.conn(), club_id).await?;
    let is_anonymised: HashMap<PlayerId, bool> =
        players.iter().map(|it| (it.id, it.anonymised)).collect();
    let current = store::imports::source_keys::players(write).await?;
    let (mut earlier, mut new) = (HashMap::new(), Vec::new());
    for PlayerKey { key, player, before } in written {
        if current.get(&key.0) == Some(&player) && is_anonymised.get(&player) == Some(&false) {
            let before = before.filter(|before| is_anonymised.contains_key(before));
            earlier.extend(before.map(|before| (key.0, before)));
            new.extend(before.is_none().then_some(key.0));
        }
    }
    store::imports::source_keys::keep_players(write, earlier).await?;
    store::imports::source_keys::forget_players(write, &new).await
}

pub(super) async fn remove(
    write: &mut ClubWrite,
    made: &[NewPlayer],
    report: &mut UndoReport,
) -> AppResult<()> {
    let (club_id, ids) = (write.club_id, made.iter().map(|player| player.id).collect::<Vec<_>>());
    let mut in_use = store::clubs::usage::used(write, "players", &ids).await?;
    let seasons = store::seasons::all(write.conn(), club_id).await?;
    in_use.extend(seasons.into_iter().filter_map(|season| season.players).flatten());
    let made: HashMap<PlayerId, &NewPlayer> =
        made.iter().map(|player| (player.id, player)).collect();
    for player in store::players::all(write.conn(), club_id).await? {
        let Some(as_made) = made.get(&player.id) else { continue };
        if **as_made != NewPlayer::from(&player) {
            report.keep(Imported::Player, player.id, player.name, msg!("undo-player-changed"));
        } else if in_use.contains(&player.id) {
            let reason = msg!("undo-player-in-use");
            report.keep(Imported::Player, player.id, player.name, reason);
        } else {
            store::players::delete(write, player.id, None).await?;
            report.players_removed += 1;
        }
    }
    Ok(())
}
