//! Answers that have been worked out, kept under the feed's stamp.
//!
//! The stamp changes with every write that an answer could depend on, and each request reads it
//! from the database. So nothing is ever invalidated, and no process can serve a stale answer.

use std::hash::Hash;
use std::ops::Deref;
use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::header::EntityTag;
use actix_web::web::{self, Bytes};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use quick_cache::Weighter;
use serde::Serialize;
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::house_cup::HouseCupTable;
use super::statistics::PlayerStatistics;
use super::table::Standings;
use crate::access::Caller;
use crate::db::schema::feeds;
use crate::db::{Connection, Db};
use crate::http::{ApiError, ApiResult, Conditional};
use crate::scope::ScopeFilter;

const SHELF_BYTES: u64 = 6 << 20;

/// Few enough items that the cache keeps to one shard, in which a large answer has room.
const EXPECTED_ITEMS: usize = 32;

/// Fewer than a worker has connections, so that long recomputations leave some for other requests.
const RECOMPUTATIONS_AT_ONCE: usize = 4;

static RECOMPUTATIONS: Semaphore = Semaphore::const_new(RECOMPUTATIONS_AT_ONCE);

/// One for the whole process.
#[derive(Default)]
pub struct Cache {
    pub(super) tables: Shelf<ScopeFilter, Standings>,
    pub(super) cups: Shelf<ScopeFilter, HouseCupTable>,
    pub(super) statistics: Shelf<(Uuid, ScopeFilter), PlayerStatistics>,
}

/// A `T`, with its JSON ready to send.
pub struct Answer<T> {
    value: T,
    json: Bytes,
    tag: EntityTag,
}

impl<T: Serialize> Answer<T> {
    fn of(value: T) -> ApiResult<Self> {
        let json = serde_json::to_vec(&value).map_err(ApiError::internal)?.into_boxed_slice();
        Ok(Self { value, tag: Conditional::tag(&json), json: json.into() })
    }

    pub(super) fn as_json(&self, conditional: &Conditional) -> HttpResponse {
        conditional.respond("application/json", self.tag.clone(), self.json.clone())
    }
}

impl<T> Deref for Answer<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// The answers of one kind, by the question `Q`.
pub(super) struct Shelf<Q, T>(quick_cache::sync::Cache<Key<Q>, Arc<Answer<T>>, ByBytes>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key<Q> {
    club_id: Uuid,
    stamp: Uuid,
    question: Q,
}

#[derive(Clone)]
struct ByBytes;

impl<K, T> Weighter<K, Arc<Answer<T>>> for ByBytes {
    /// The value takes about as much room as its JSON, and a key at most a kilobyte.
    fn weight(&self, _: &K, answer: &Arc<Answer<T>>) -> u64 {
        2 * answer.json.len() as u64 + 1024
    }
}

impl<Q: Eq + Hash, T> Default for Shelf<Q, T> {
    fn default() -> Self {
        Self(quick_cache::sync::Cache::with_weighter(EXPECTED_ITEMS, SHELF_BYTES, ByBytes))
    }
}

impl<Q: Clone + Eq + Hash, T: Serialize + Send + 'static> Shelf<Q, T> {
    /// The answer as of the caller's stamp, or later. On a miss, one request runs `work_out` in a
    /// snapshot, and those that ask the same meanwhile wait for it.
    pub async fn answer(
        &self,
        db: &Db,
        caller: Caller,
        question: Q,
        work_out: impl AsyncFnOnce(&mut Connection) -> ApiResult<T>,
    ) -> ApiResult<Arc<Answer<T>>> {
        let key = Key { club_id: caller.club_id, stamp: caller.stamp, question };
        let vacancy = match self.0.get_value_or_guard_async(&key).await {
            Ok(answer) => return Ok(answer),
            Err(vacancy) => vacancy,
        };
        let _permit = RECOMPUTATIONS.acquire().await.map_err(ApiError::internal)?;
        let mut snapshot = db.snapshot().await?;
        let head = feeds::table.find(caller.club_id).select(feeds::stamp);
        let stamp: Uuid = head.first(snapshot.conn()).await?;
        let value = work_out(snapshot.conn()).await?;
        drop(snapshot);
        let answer = Arc::new(web::block(|| Answer::of(value)).await.map_err(ApiError::internal)??);
        vacancy.insert(answer.clone()).ok();
        if stamp != key.stamp {
            // A write came in between. Those who waited may have the newer answer, but it must not
            // stay under the older stamp, which restoring a backup could bring back.
            self.0.remove(&key);
            self.0.insert(Key { stamp, ..key }, answer.clone());
        }
        Ok(answer)
    }
}
