//! Tells the feed when a round is published, and when a tournament is finished.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::tournament::Status;
use model::{
    AppResult, Cause, Change, ChangeAction, ChangeKind, Code, MatchId, StoredTournament,
    TournamentId,
};

use crate::ClubWrite;
use crate::schema::{table_matches, tournaments};

pub(super) fn announce_saved(
    write: &mut ClubWrite,
    before: Option<&StoredTournament>,
    after: &StoredTournament,
) {
    let is_published = |stored: &StoredTournament, index: usize| {
        stored.event.rounds.get(index).is_some_and(|round| round.published)
    };
    let saved = Change::changed(ChangeKind::Tournament, after.id);
    let newly_published = (0..after.event.rounds.len())
        .rfind(|&at| is_published(after, at) && !before.is_some_and(|it| is_published(it, at)));
    write.announce(newly_published.map_or(saved, |index| {
        Change { round: Some(index as i32 + 1), ..saved }.because(Cause::RoundPublished)
    }));
}

/// Announces each tournament that this write has finished, by whatever means: a game, a forfeit,
/// a withdrawal or fewer rounds.
pub(crate) async fn note_finishes(write: &mut ClubWrite) -> AppResult<()> {
    let club_id = write.club_id;
    for id in affected(write).await? {
        let finished = match super::get(write.conn(), club_id, id).await {
            Err(error) if error.code() == Code::NotFound => continue,
            stored => stored?.event.progress().status == Status::Finished,
        };
        let row = tournaments::table.find((write.club_id, id));
        let update = diesel::update(row.filter(tournaments::known_finished.ne(finished)));
        let updated = update.set(tournaments::known_finished.eq(finished)).execute(write.conn());
        if updated.await? > 0 && finished {
            write.announce(Change::changed(ChangeKind::Tournament, id).because(Cause::Finished));
        }
    }
    Ok(())
}

async fn affected(write: &mut ClubWrite) -> AppResult<BTreeSet<TournamentId>> {
    let (mut ids, mut games) = (BTreeSet::new(), Vec::<MatchId>::new());
    for change in write.announced() {
        match change.kind {
            ChangeKind::Tournament if change.action == ChangeAction::Changed => {
                ids.insert(change.id.into());
            }
            // Seating a new match at a table announces its tournament.
            ChangeKind::Result if change.version != Some(1) && may_change_ranks(change) => {
                games.push(change.id.into());
            }
            _ => {}
        }
    }
    if !games.is_empty() {
        let links = table_matches::table
            .filter(table_matches::club_id.eq(write.club_id))
            .filter(table_matches::match_id.eq_any(games))
            .select(table_matches::tournament_id);
        ids.extend(links.load::<TournamentId>(write.conn()).await?);
    }
    Ok(ids)
}

fn may_change_ranks(change: &Change) -> bool {
    use Cause::{Anonymised, Edited, Merged, Retitled};
    !matches!(change.cause, Some(Edited | Anonymised | Merged | Retitled))
}
