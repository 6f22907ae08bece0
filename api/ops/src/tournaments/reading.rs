//! Reading tournaments. Each answer is worked out afresh from the matches, and kept until the
//! club next changes.

use std::sync::Arc;

use duelbook_domain::tournament::Progress;
use model::{
    AppError, AppResult, Caller, ClubId, Page, Paging, Role, StoredTournament, TournamentId,
};
use serde::Serialize;
use store::{Connection, Db};
use tokio::task::spawn_blocking;

use super::bracket::Bracket;
use super::overview::Tournament;
use super::rounds::{RoundStatus, TournamentRound};
use super::standings::TournamentStandings;
use crate::cache::{Answer, Cache};

/// All that is shown of one tournament, as of one instant.
#[derive(Debug, Serialize)]
pub struct Report {
    pub tournament: Tournament,
    /// With any draft. [`Self::rounds_for`] gives those that a caller may see.
    rounds: Vec<TournamentRound>,
    pub standings: TournamentStandings,
    pub bracket: Bracket,
}

impl Report {
    fn of(stored: &StoredTournament, progress: &Progress) -> Self {
        let round = |round| TournamentRound::of(stored, progress, round);
        Self {
            tournament: Tournament::of(stored, progress),
            rounds: (0..progress.rounds.len()).map(round).collect(),
            standings: TournamentStandings::of(stored, progress),
            bracket: Bracket::of(stored, progress),
        }
    }

    pub fn published_rounds(&self) -> &[TournamentRound] {
        let is_draft = self.rounds.last().is_some_and(|last| last.status == RoundStatus::Draft);
        &self.rounds[..self.rounds.len() - usize::from(is_draft)]
    }

    pub fn rounds_for(&self, caller: Caller) -> &[TournamentRound] {
        if caller.role == Some(Role::Owner) { &self.rounds } else { self.published_rounds() }
    }
}

pub async fn report(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    id: TournamentId,
) -> AppResult<Arc<Answer<Report>>> {
    one(db, cache, caller, id, Report::of).await
}

/// The standings alone, which cost a fraction of the whole [`report`].
pub async fn standings(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    id: TournamentId,
) -> AppResult<Arc<Answer<TournamentStandings>>> {
    one(db, cache, caller, id, TournamentStandings::of).await
}

async fn one<T: Serialize + Send + Sync + 'static>(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    id: TournamentId,
    show: fn(&StoredTournament, &Progress) -> T,
) -> AppResult<Arc<Answer<T>>> {
    if let Some(kept) = store::tournaments::kept(caller.stamp, db.audience(), id) {
        let work_out = move || show(&kept, &kept.event.progress());
        return cache.answer_from_memory(db, caller, &id, work_out).await;
    }
    let work_out = async |conn: &mut Connection| {
        let stored = store::tournaments::get(conn, caller.club_id, id).await?;
        let shown = spawn_blocking(move || show(&stored, &stored.event.progress()));
        shown.await.map_err(AppError::internal)
    };
    cache.answer(db, caller, &id, work_out).await
}

/// The newest first.
pub async fn page(db: &Db, club_id: ClubId, paging: &Paging) -> AppResult<Page<Tournament>> {
    let mut snapshot = db.snapshot().await?;
    let Page { items, next } =
        store::tournaments::page_of_ids(snapshot.conn(), club_id, paging).await?;
    let items = each(snapshot.conn(), club_id, &items, |stored| Tournament::from(stored)).await?;
    Ok(Page { items, next })
}

/// Every tournament of the club, the newest first.
pub async fn all(
    db: &Db,
    cache: &Cache,
    caller: Caller,
) -> AppResult<Arc<Answer<Vec<Tournament>>>> {
    let work_out = async |conn: &mut Connection| {
        let ids = store::tournaments::ids(conn, caller.club_id).await?;
        each(conn, caller.club_id, &ids, |stored| Tournament::from(stored)).await
    };
    cache.answer(db, caller, &(), work_out).await
}

/// What `show` makes of each of these tournaments, on a thread that may block.
pub async fn each<T: Send + 'static>(
    conn: &mut Connection,
    club_id: ClubId,
    ids: &[TournamentId],
    show: fn(&StoredTournament) -> T,
) -> AppResult<Vec<T>> {
    let mut shown = Vec::with_capacity(ids.len());
    for &id in ids {
        let stored = store::tournaments::get(conn, club_id, id).await?;
        shown.push(spawn_blocking(move || show(&stored)).await.map_err(AppError::internal)?);
    }
    Ok(shown)
}
