//! Putting back the tournaments that an export has replaced.

use std::collections::{HashMap, HashSet};

use duelbook_messages::msg;
use model::{AppResult, Imported, MatchId, StoredTable, StoredTournament, TournamentId};
use store::ClubWrite;

use super::UndoReport;
use super::holdings::Holdings;
use super::matches::Matches;

/// Deletes the export's version of each tournament that can be put back, and gives those. It can
/// if its games will be as its tables admitted them. `left_at` has the versions of the games.
pub(super) async fn make_room(
    write: &mut ClubWrite,
    earlier: Vec<StoredTournament>,
    left_at: &HashMap<MatchId, i32>,
    holdings: &Holdings,
    matches: &Matches,
    report: &mut UndoReport,
) -> AppResult<Vec<StoredTournament>> {
    let mut due = Vec::new();
    for mut tournament in earlier {
        let id = tournament.id;
        if !holdings.may_put_back(Imported::Tournament, id.into(), report) {
            continue;
        }
        let adjusted = tournament.adjustments.iter_mut().map(|adjustment| &mut adjustment.player);
        let has_entrants = matches.follow_merges(tournament.players.iter_mut().chain(adjusted))
            && HashSet::<_>::from_iter(&tournament.players).len() == tournament.players.len();
        let present = HashSet::<_>::from_iter(store::tournaments::match_ids(write, id).await?);
        let games = tournament.tables.iter().flatten().flat_map(StoredTable::all_match_ids);
        let detached: Vec<MatchId> = games.filter(|game| !present.contains(game)).collect();
        let all = Vec::from_iter(present.iter().chain(&detached).copied());
        if !has_entrants {
            holdings.keep(Imported::Tournament, id.into(), msg!("undo-players-gone"), report);
        } else if !matches.are_as_left(write, &all, left_at).await? {
            let reason = msg!("undo-game-changed");
            holdings.keep(Imported::Tournament, id.into(), reason, report);
        } else {
            let mut holders = Vec::new();
            for game in detached {
                holders.extend(
                    store::tournaments::link_of(write, game).await?.map(|it| it.tournament),
                );
            }
            due.push((tournament, holders));
        }
    }
    // A game that is now another tournament's is free only if that one is put back too.
    while let Some(at) = due.iter().position(|(_, holders)| !are_all_due(holders, &due)) {
        let reason = msg!("undo-game-elsewhere");
        holdings.keep(Imported::Tournament, due.remove(at).0.id.into(), reason, report);
    }
    for (tournament, _) in &due {
        let club_id = write.club_id;
        let present = store::tournaments::get(write.conn(), club_id, tournament.id).await?;
        store::tournaments::watch(write, &present);
        store::tournaments::delete(write, tournament.id).await?;
    }
    Ok(due.into_iter().map(|(tournament, _)| tournament).collect())
}

fn are_all_due(ids: &[TournamentId], due: &[(StoredTournament, Vec<TournamentId>)]) -> bool {
    ids.iter().all(|id| due.iter().any(|(tournament, _)| tournament.id == *id))
}

/// Call this once the matches are put back.
pub(super) async fn put_back(
    write: &mut ClubWrite,
    due: Vec<StoredTournament>,
    matches: &Matches,
    report: &mut UndoReport,
) -> AppResult<()> {
    for mut tournament in due {
        if let Some(title) = &mut tournament.title {
            *title = matches.title_now(write, title).await?;
        }
        store::tournaments::save(write, None, &tournament).await?;
        store::tournaments::link_all(write, &tournament).await?;
        report.tournaments_restored += 1;
    }
    Ok(())
}
