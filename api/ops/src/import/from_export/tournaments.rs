//! Stores an export's tournaments. One that the club already has is
//! replaced only by a later state of it, and not while it is closed.

use std::collections::HashSet;

use duelbook_domain::tournament::Status;
use duelbook_messages::{Message, msg};
use model::{AppResult, Code, ImportId, StoredTournament};
use store::ClubWrite;

use super::parse::refusal;
use super::references::References;
use crate::export::tournaments::ExportedTournament;
use crate::import::replaced::Replaced;

pub(super) fn check(tournament: &mut ExportedTournament) -> Result<(), Message> {
    tournament.clone().into_stored().map(drop).map_err(|refusal| refusal.detail().clone())
}

/// Gives the tournaments to store, each with its index in the export, and deletes the club's earlier
/// states of them. Those would refuse a match that has since left its table. Also gives the
/// indices of those that are left out because the club has them closed.
pub(super) async fn make_room(
    write: &mut ClubWrite,
    import: ImportId,
    references: &References,
    exported: &[ExportedTournament],
) -> AppResult<(Vec<(usize, StoredTournament)>, Vec<usize>)> {
    let club_id = write.club_id;
    let (mut due, mut closed) = (Vec::new(), Vec::new());
    for (index, entry) in exported.iter().enumerate() {
        let mut tournament = entry.clone().into_stored()?;
        let applied = references.apply_to_tournament(&mut tournament);
        applied.map_err(|cause| refusal("tournaments", index, &cause))?;
        match store::tournaments::get(write.conn(), club_id, tournament.id).await {
            Ok(own) if own.updated_at >= tournament.updated_at => continue,
            Ok(own) if own.event.closed => {
                closed.push(index);
                continue;
            }
            Ok(own) => {
                store::tournaments::watch(write, &own);
                Replaced::note_tournament(write, import, &own).await?;
                store::tournaments::delete(write, own.id).await?;
            }
            Err(absent) if absent.code() == Code::NotFound => {}
            Err(failure) => return Err(failure),
        }
        due.push((index, tournament));
    }
    Ok((due, closed))
}

/// Call this once the matches are in.
pub(super) async fn store(
    write: &mut ClubWrite,
    due: Vec<(usize, StoredTournament)>,
) -> AppResult<()> {
    let club_id = write.club_id;
    let mut seen = HashSet::new();
    for (index, tournament) in due {
        let refuse = |cause: Message| refusal("tournaments", index, &cause);
        let is_new = seen.insert(tournament.id) && has_each_once(&tournament);
        if !is_new || store::tournaments::has_any_table(write, &tournament).await? {
            return Err(refuse(msg!("export-tournament-repeats")));
        }
        store::tournaments::save(write, None, &tournament).await?;
        store::tournaments::link_all(write, &tournament).await?;
        let with_games = store::tournaments::get(write.conn(), club_id, tournament.id).await?;
        if game_count(&with_games) < game_count(&tournament) {
            return Err(refuse(msg!("export-tournament-lacks-game")));
        }
        with_games
            .event
            .validate()
            .map_err(|fault| refuse(model::AppError::from(fault).detail().clone()))?;
        // A game that this club has changed or voided may leave it unfinished here.
        if with_games.event.closed && with_games.event.progress().status != Status::Finished {
            let mut reopened = with_games.clone();
            reopened.set_closed(None)?;
            store::tournaments::save(write, Some(&with_games), &reopened).await?;
        }
    }
    Ok(())
}

fn has_each_once(tournament: &StoredTournament) -> bool {
    let (mut players, mut tables, mut matches) = (HashSet::new(), HashSet::new(), HashSet::new());
    tournament.players.iter().all(|id| players.insert(id))
        && tournament.tables.iter().flatten().all(|table| {
            tables.insert(table.id) && table.all_match_ids().all(|id| matches.insert(id))
        })
}

fn game_count(tournament: &StoredTournament) -> usize {
    tournament.tables.iter().flatten().map(|table| table.all_match_ids().count()).sum()
}
