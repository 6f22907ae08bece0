//! Answers that have been worked out, kept under the feed's stamp.
//!
//! The stamp changes with every write that an answer could depend on, and each request reads it
//! from the database. So no process can serve a stale answer.

use std::any::{Any, TypeId};
use std::ops::Deref;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bytes::Bytes;
use duelbook_messages::Language;
use model::{AppError, AppResult, Caller, ClubId};
use quick_cache::Weighter;
use serde::Serialize;
use sha2::{Digest, Sha256};
use store::{Audience, Connection, Db, Shares};
use tokio::task::spawn_blocking;
use uuid::Uuid;

use crate::lane;

const CACHE_BYTES: u64 = 18 << 20;

/// Few enough items that the cache keeps to one shard, in which a large answer has room.
const EXPECTED_ITEMS: usize = 32;

/// Of different clubs.
const RECOMPUTATIONS_AT_ONCE: usize = 4;

/// One for the whole process, and for every type of answer.
pub struct Cache {
    answers: quick_cache::sync::Cache<Key, Kept, ByBytes>,
    recomputations: Shares<ClubId>,
}

/// A `T`, with its JSON ready to send.
pub struct Answer<T> {
    value: T,
    pub json: Bytes,
    /// The [`digest`] of the JSON.
    pub digest: String,
}

/// A short text that changes exactly when the bytes do.
pub fn digest(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(&Sha256::digest(bytes)[..18])
}

impl<T: Serialize> Answer<T> {
    fn of(value: T) -> AppResult<Self> {
        let json = serde_json::to_vec(&value).map_err(AppError::internal)?.into_boxed_slice();
        Ok(Self { value, digest: digest(&json), json: json.into() })
    }
}

impl<T> Deref for Answer<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    club_id: ClubId,
    stamp: Uuid,
    kind: TypeId,
    language: Language,
    /// The public has other names for some players.
    audience: Audience,
    question: String,
}

impl Key {
    fn new<T: 'static>(db: &Db, caller: Caller, question: &impl Serialize) -> AppResult<Self> {
        Ok(Self {
            club_id: caller.club_id,
            stamp: caller.stamp,
            kind: TypeId::of::<T>(),
            language: Language::current(),
            audience: db.audience(),
            question: serde_json::to_string(question).map_err(AppError::internal)?,
        })
    }
}

#[derive(Clone)]
struct Kept {
    answer: Arc<dyn Any + Send + Sync>,
    json_bytes: usize,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Kept> for ByBytes {
    /// The value takes about as much room as its JSON, and a key at most a kilobyte.
    fn weight(&self, _: &Key, kept: &Kept) -> u64 {
        2 * kept.json_bytes as u64 + 1024
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            answers: quick_cache::sync::Cache::with_weighter(EXPECTED_ITEMS, CACHE_BYTES, ByBytes),
            recomputations: Shares::with(RECOMPUTATIONS_AT_ONCE, 1),
        }
    }
}

impl Cache {
    /// The `T` that answers `question`, as of the caller's stamp or later. On a miss, the
    /// request waits in its club's lane, and runs `work_out` in a snapshot unless one before it has.
    pub async fn answer<T: Serialize + Send + Sync + 'static>(
        &self,
        db: &Db,
        caller: Caller,
        question: &impl Serialize,
        work_out: impl AsyncFnOnce(&mut Connection) -> AppResult<T>,
    ) -> AppResult<Arc<Answer<T>>> {
        let key = Key::new::<T>(db, caller, question)?;
        if let Some(kept) = self.find(&key) {
            return Ok(kept);
        }
        let _lane = lane::enter(caller).await;
        if let Some(kept) = self.find(&key) {
            return Ok(kept);
        }
        let _share = self.recomputations.take(key.club_id).await;
        let mut snapshot = db.snapshot().await?;
        // A write may have come in between. The answer is kept only under the stamp that it is of.
        let key = Key { stamp: store::feed::stamp(snapshot.conn(), key.club_id).await?, ..key };
        if let Some(kept) = self.find(&key) {
            return Ok(kept);
        }
        let value = work_out(snapshot.conn()).await?;
        drop(snapshot);
        self.keep(key, move || value).await
    }

    /// [`Self::answer`] for work that has all it needs in memory, as of the caller's stamp.
    pub async fn answer_from_memory<T: Serialize + Send + Sync + 'static>(
        &self,
        db: &Db,
        caller: Caller,
        question: &impl Serialize,
        work_out: impl FnOnce() -> T + Send + 'static,
    ) -> AppResult<Arc<Answer<T>>> {
        let key = Key::new::<T>(db, caller, question)?;
        if let Some(kept) = self.find(&key) {
            return Ok(kept);
        }
        let _lane = lane::enter(caller).await;
        match self.find(&key) {
            Some(kept) => Ok(kept),
            None => self.keep(key, work_out).await,
        }
    }

    fn find<T: Send + Sync + 'static>(&self, key: &Key) -> Option<Arc<Answer<T>>> {
        self.answers.get(key)?.answer.downcast().ok()
    }

    async fn keep<T: Serialize + Send + Sync + 'static>(
        &self,
        key: Key,
        value: impl FnOnce() -> T + Send + 'static,
    ) -> AppResult<Arc<Answer<T>>> {
        let Key { club_id, stamp, language, .. } = key;
        let answer = spawn_blocking(move || language.speak(|| Answer::of(value())));
        let answer = answer.await.map_err(AppError::internal)??;
        let (json_bytes, answer) = (answer.json.len(), Arc::new(answer));

        // Answers from before the last write would crowd out the ones that are asked for now.
        self.answers.retain(|other, _| other.club_id != club_id || other.stamp == stamp);
        self.answers.insert(key, Kept { answer: answer.clone(), json_bytes });
        Ok(answer)
    }
}
