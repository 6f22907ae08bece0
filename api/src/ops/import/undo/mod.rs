//! Taking an import back: what it made goes, and what it overwrote returns. Whatever has been
//! changed or used since is kept and named.

mod holdings;
mod matches;
mod report;

use std::collections::HashMap;

use chrono::{DateTime, Utc};

use self::holdings::Holdings;
use self::matches::Matches;
use super::journal::{NewPlayer, PlayerKey, Step};
use super::replan;
use crate::model::{AppResult, Cause, ImportId, Imported, PlayerId, ReportWarning, Title, TitleId};
use crate::ops::export::format;
use crate::store::{self, ClubWrite};

pub use report::UndoReport;

const CHANGED: &str = "It has been changed since.";

/// Undoing an import again changes nothing. The caller has the club's lock.
pub async fn undo(write: &mut ClubWrite, id: ImportId) -> AppResult<UndoReport> {
    let club_id = write.club_id;
    let import = store::imports::get(write.conn(), club_id, id).await?;
    write.attribute_to_import(Cause::ImportUndone, id);
    let (mut players, mut titles, mut keys, mut of_matches) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut holdings = Holdings::default();
    for number in 0.. {
        match store::imports::step(write, id, number).await? {
            Some(Step::Players(new)) => players.extend(new),
            Some(Step::Titles(new)) => titles.extend(new),
            Some(Step::PlayerKeys(written)) => keys.extend(written),
            Some(Step::Made(made)) => holdings.note_made(made),
            Some(Step::Replaced(replaced)) => holdings.note_replaced(replaced),
            Some(Step::Created(_) | Step::Overwritten(_)) => of_matches.push(number),
            None => break,
        }
    }
    // Players and titles are locked before matches, as every write does.
    let new_players: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
    store::players::lock_all(write, &new_players).await?;
    let titles = lock_titles(write, titles).await?;

    let mut report = UndoReport::default();
    holdings.remove_seasons_and_tournaments(write, &mut report).await?;
    let mut matches = Matches::load(write, import.format == format::NAME).await?;
    for number in of_matches {
        replan(write).await?;
        match store::imports::step(write, id, number).await? {
            Some(Step::Created(created)) => matches.void(write, &created, &mut report).await?,
            Some(Step::Overwritten(old)) => matches.put_back(write, old, &mut report).await?,
            _ => {}
        }
    }
    replan(write).await?;
    if store::matches::late_count(write).await? > 0 {
        report.warnings.push(ReportWarning::season_closed());
    }
    matches.remove_voided(write).await?;
    holdings.remove_rulesets(write, &mut report).await?;
    forget_keys(write, keys).await?;
    remove_players(write, &players, &mut report).await?;
    for (title, is_changed) in titles {
        if is_changed {
            report.keep(Imported::Title, title.id, title.name, CHANGED);
        } else if store::titles::delete_if_unused(write, title.id).await? {
            report.titles_removed += 1;
        } else {
            report.keep(
                Imported::Title,
                title.id,
                title.name,
                "A match, a season or a tournament has it.",
            );
        }
    }
    store::imports::mark_undone(write, id).await?;
    Ok(report)
}

/// Those that are still there, each with whether it has changed.
async fn lock_titles(
    write: &mut ClubWrite,
    made: Vec<(TitleId, DateTime<Utc>)>,
) -> AppResult<Vec<(Title, bool)>> {
    let (club_id, made) = (write.club_id, HashMap::<_, _>::from_iter(made));
    let mut locked = Vec::new();
    for listed in store::titles::all(write.conn(), club_id).await? {
        if let Some(updated_at) = made.get(&listed.id) {
            let title = store::titles::lock(write, listed.id).await?;
            let is_changed = title.updated_at != *updated_at;
            locked.push((title, is_changed));
        }
    }
    Ok(locked)
}

/// An anonymised player keeps their keys, or the next file would bring their name back.
async fn forget_keys(write: &mut ClubWrite, written: Vec<PlayerKey>) -> AppResult<()> {
    let club_id = write.club_id;
    let players = store::players::all(write.conn(), club_id).await?;
    let is_anonymised: HashMap<PlayerId, bool> =
        players.iter().map(|it| (it.id, it.anonymised)).collect();
    let current = store::source_keys::players(write).await?;
    let (mut earlier, mut new) = (HashMap::new(), Vec::new());
    for PlayerKey { key, player, before } in written {
        if current.get(&key.0) == Some(&player) && is_anonymised.get(&player) == Some(&false) {
            let before = before.filter(|before| is_anonymised.contains_key(before));
            earlier.extend(before.map(|before| (key.0, before)));
            new.extend(before.is_none().then_some(key.0));
        }
    }
    store::source_keys::keep_players(write, earlier).await?;
    store::source_keys::forget_players(write, &new).await
}

async fn remove_players(
    write: &mut ClubWrite,
    made: &[NewPlayer],
    report: &mut UndoReport,
) -> AppResult<()> {
    let (club_id, ids) = (write.club_id, made.iter().map(|player| player.id).collect::<Vec<_>>());
    let in_use = store::usage::used(write, "players", &ids).await?;
    let made: HashMap<PlayerId, &NewPlayer> =
        made.iter().map(|player| (player.id, player)).collect();
    for player in store::players::all(write.conn(), club_id).await? {
        let Some(as_made) = made.get(&player.id) else { continue };
        if **as_made != NewPlayer::from(&player) {
            let reason = "They have been renamed or archived since.";
            report.keep(Imported::Player, player.id, player.name, reason);
        } else if in_use.contains(&player.id) {
            let reason = "A match, a season or a tournament has them.";
            report.keep(Imported::Player, player.id, player.name, reason);
        } else {
            store::players::delete(write, player.id, None).await?;
            report.players_removed += 1;
        }
    }
    Ok(())
}
