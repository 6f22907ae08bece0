//! Adding moves to a match.
//!
//! A move that leaves its game running changes no result, so it goes without the club's lock. It
//! is judged from a copy of its match, and stored by one statement that checks the copy. A move
//! that ends its game is judged again in a write.

use duelbook_domain::schema::{GameId, GameMove};
use model::{Action, AppError, AppResult, Caller, LoadedMatch, MatchId, Revision, StoredMatch};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::to_raw_value;
use store::Writer;
use store::matches::Appends;
use utoipa::ToSchema;

use super::{RunningMatches, corrections};
use crate::off_thread;

/// A move that others overtake so often takes its turn in a write.
const TRIES_WITHOUT_LOCK: usize = 4;

/// Moves to add to a log: all of them, or none.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMoves {
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(value_type = Vec<GameMove>, min_items = 1, max_items = 5000)]
    pub moves: Vec<Value>,
    /// The version that the sender has seen. If given, any other is a 409.
    pub version: Option<i32>,
}

/// Gives the match after the moves.
pub async fn add(
    writer: Writer,
    running: &RunningMatches,
    appends: &Appends,
    caller: Caller,
    id: MatchId,
    new: NewMoves,
) -> AppResult<LoadedMatch> {
    let remembered = running.take(caller, id, new.version);
    let changed = match add_without_lock(&writer, appends, caller, id, remembered, &new).await? {
        Some(changed) => changed,
        // Boxed, or every move would allocate and copy the 20 KB of a write's future.
        None => Box::pin(add_in_write(writer, caller, id, &new)).await?,
    };
    running.remember(caller, &changed);
    Ok(changed)
}

async fn add_in_write(
    writer: Writer,
    caller: Caller,
    id: MatchId,
    new: &NewMoves,
) -> AppResult<LoadedMatch> {
    let mut write = writer.begin().await?;
    if write.claim_with(&id).await?.is_none() {
        let current = store::matches::lock(&mut write, id).await?;
        corrections::save(&mut write, judge(caller, current, new).await?).await?;
    }
    corrections::commit(write, id).await
}

/// None, with nothing stored, if the moves end the game or the match stays in another's hands.
async fn add_without_lock(
    Writer { db, key, .. }: &Writer,
    appends: &Appends,
    caller: Caller,
    id: MatchId,
    mut remembered: Option<LoadedMatch>,
    new: &NewMoves,
) -> AppResult<Option<LoadedMatch>> {
    let read = async || store::matches::load(&mut *db.connect().await?, caller.club_id, id).await;
    for _ in 0..TRIES_WITHOUT_LOCK {
        // A remembered copy may be out of date, so no refusal rests on one.
        let may_refuse = remembered.is_none();
        let mut copy = match remembered.take() {
            Some(copy) => copy,
            None => read().await?,
        };
        let refusal = match judge(caller, copy.stored, new).await {
            Ok(revision) if !revision.stays_running() => break,
            Ok(revision) => match appends.store(db, caller, *key, revision).await? {
                Some(stored) => {
                    for round in &stored.rounds.added {
                        copy.rounds.push(to_raw_value(round).map_err(AppError::internal)?);
                    }
                    return Ok(Some(LoadedMatch { stored: stored.after, ..copy }));
                }
                None => None,
            },
            Err(refusal) => may_refuse.then_some(refusal),
        };
        if let Some(key) = *key {
            let earlier =
                store::keys::earlier_receipt(&mut *db.connect().await?, caller.club_id, key)
                    .await?;
            if earlier.is_some() {
                return read().await.map(Some);
            }
        }
        refusal.map_or(Ok(()), Err)?;
    }
    Ok(None)
}

async fn judge(caller: Caller, current: StoredMatch, new: &NewMoves) -> AppResult<Revision> {
    current.check_scorable(caller.actor(), new.version)?;
    let (game, moves) = (new.game.clone(), new.moves.clone());
    let judged = off_thread::judge(caller, moves.len(), move || {
        let judgement = current.record.extend(&game, moves)?;
        Ok(Revision::judged(Action::MovesAdded, current, judgement))
    });
    judged.await?
}
