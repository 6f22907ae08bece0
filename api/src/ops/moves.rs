//! Adding moves to a match.
//!
//! The usual move is judged from a copy of its match in memory, and stored by one statement that
//! checks the copy. The copy is only a hint: every refusal, and every move that ends a game, comes
//! from the match as it is read under its lock.

use serde_json::Value;
use serde_json::value::to_raw_value;

use crate::model::{
    Action, AppError, AppResult, Caller, Code, LoadedMatch, MatchId, Revision, StoredMatch,
};
use crate::ops::running::RunningMatches;
use crate::ops::{lane, off_thread};
use crate::store::matches::Appends;
use crate::store::{self, ClubWrite, Db, RequestKey};

/// Moves to add to one match: all of them, or none.
pub struct Moves {
    pub match_id: MatchId,
    pub game: String,
    pub moves: Vec<Value>,
    /// The version that the sender has seen, if they say.
    pub version: Option<i32>,
    pub key: Option<RequestKey>,
}

/// Gives the match after the moves.
pub async fn add(
    db: &Db,
    running: &RunningMatches,
    appends: &Appends,
    caller: Caller,
    new: Moves,
) -> AppResult<LoadedMatch> {
    let hint = match running.take(caller, new.match_id, new.version) {
        Some(remembered) => Some(remembered),
        None => read(db, caller, new.match_id).await?,
    };
    let appended = match hint {
        Some(hint) => add_without_locking(appends, caller, hint, &new).await?,
        None => None,
    };
    let changed = match appended {
        Some(changed) => changed,
        None => add_under_lock(db, caller, new).await?,
    };
    running.remember(caller, &changed);
    Ok(changed)
}

async fn read(db: &Db, caller: Caller, id: MatchId) -> AppResult<Option<LoadedMatch>> {
    match store::matches::load(&mut *db.connect().await?, caller.club_id, id).await {
        Err(error) if error.code() == Code::NotFound => Ok(None),
        loaded => loaded.map(Some),
    }
}

/// None, with nothing stored, where this way will not do.
async fn add_without_locking(
    appends: &Appends,
    caller: Caller,
    mut hint: LoadedMatch,
    new: &Moves,
) -> AppResult<Option<LoadedMatch>> {
    if new.moves.len() > Appends::MOST_MOVES {
        return Ok(None);
    }
    let Ok(revision) = judge(hint.stored, new) else { return Ok(None) };
    let Some(stored) = appends.store(caller, new.key, revision).await? else { return Ok(None) };
    for round in &stored.rounds.added {
        hint.rounds.push(to_raw_value(round).map_err(AppError::internal)?);
    }
    Ok(Some(LoadedMatch { stored: stored.after, ..hint }))
}

async fn add_under_lock(db: &Db, caller: Caller, new: Moves) -> AppResult<LoadedMatch> {
    let _lane = lane::enter_if(new.moves.len() > Appends::MOST_MOVES, caller).await;
    let (id, mut write) = (new.match_id, ClubWrite::begin(db, caller).await?);
    if store::keys::claim::<MatchId>(&mut write, new.key, &id).await?.is_none() {
        let current = store::matches::lock(&mut write, id).await?;
        let judged = off_thread::judge(caller, new.moves.len(), move || judge(current, &new));
        store::matches::save(&mut write, &[judged.await??]).await?;
    }
    let changed = store::matches::load(write.conn(), caller.club_id, id).await?;
    write.commit().await?;
    Ok(changed)
}

fn judge(current: StoredMatch, new: &Moves) -> AppResult<Revision> {
    current.check_changeable(new.version)?;
    let judgement = current.record.extend(&new.game, new.moves.clone())?;
    Ok(Revision::judged(Action::MovesAdded, current, judgement))
}
