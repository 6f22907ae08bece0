//! Idempotency keys. A key is claimed in its write's own transaction, so a concurrent repeat waits
//! for the first request to end, and a request that fails leaves no key behind.

use std::fmt::Debug;

use diesel::dsl::{IntervalDsl, now};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bytea, Int8};
use diesel_async::RunQueryDsl;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{ClubWrite, Connection, Json, Statement};
use crate::model::{AppError, AppResult, ClubId, Code, MatchId};
use crate::store::schema::idempotency_keys;

/// What is stored of a request that has a key.
#[derive(Clone, Copy)]
pub struct RequestKey {
    /// A hash of the token's id and the key.
    pub key: [u8; 32],
    /// A hash of the path, the query and the body.
    pub request: [u8; 32],
}

impl RequestKey {
    /// The advisory lock that is held while the key is claimed. It lets a write that has locked its
    /// match first find the key in use without waiting for it, which could deadlock.
    pub(super) fn lock(&self) -> i64 {
        self.key.iter().take(8).fold(0, |word, &byte| word << 8 | i64::from(byte))
    }
}

const CLAIM: &str = "
    INSERT INTO idempotency_keys (club_id, key_hash, request_hash, receipt)
    SELECT $1, $2, $3, $4 FROM pg_advisory_xact_lock($5)
    ON CONFLICT DO NOTHING";

/// Stores the key with `receipt`, or gives the receipt of the earlier request that had the key.
pub async fn claim<R: DeserializeOwned>(
    write: &mut ClubWrite,
    key: Option<RequestKey>,
    receipt: &(impl Serialize + Debug + Sync),
) -> AppResult<Option<R>> {
    let Some(key) = key else { return Ok(None) };
    let claimed = Statement::new(CLAIM)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Bytea, _>(&key.key[..])
        .bind::<Bytea, _>(&key.request[..])
        .bind::<sql_types::Json, _>(Json(receipt))
        .bind::<Int8, _>(key.lock())
        .execute(write.conn())
        .await?;
    if claimed == 1 {
        return Ok(None);
    }
    let (first_request, Json(receipt)): (Vec<u8>, Json<Value>) = idempotency_keys::table
        .find((write.club_id, &key.key[..]))
        .select((idempotency_keys::request_hash, idempotency_keys::receipt.assume_not_null()))
        .first(write.conn())
        .await?;
    if first_request != key.request {
        let detail = "This Idempotency-Key came before with another request. Use a new one.";
        return Err(AppError::new(Code::IdempotencyKeyReused, detail));
    }
    serde_json::from_value(receipt).map(Some).map_err(AppError::internal)
}

const CLAIM_EACH: &str = "
    INSERT INTO idempotency_keys (club_id, key_hash, request_hash, receipt)
    SELECT club_id, key_hash, request_hash, to_json(id)
    FROM unnest($1, $2, $3, $4) AS claim (club_id, key_hash, request_hash, id)";

/// Stores unused keys whose locks the caller holds, each with its match as its receipt.
pub(super) async fn claim_each(
    mut conn: &Connection,
    claims: &[(ClubId, RequestKey, MatchId)],
) -> QueryResult<()> {
    let columns = claims.iter().map(|(club, key, id)| (*club, &key.key[..], &key.request[..], *id));
    let (clubs, keys, requests, ids): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = columns.collect();
    Statement::new(CLAIM_EACH)
        .bind::<Array<sql_types::Uuid>, _>(clubs)
        .bind::<Array<Bytea>, _>(keys)
        .bind::<Array<Bytea>, _>(requests)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .execute(&mut conn)
        .await
        .map(drop)
}

/// Replaces the receipt of a key that this transaction has claimed.
pub async fn keep(
    write: &mut ClubWrite,
    key: Option<RequestKey>,
    receipt: &(impl Serialize + Debug + Sync),
) -> AppResult<()> {
    if let Some(key) = key {
        diesel::update(idempotency_keys::table.find((write.club_id, &key.key[..])))
            .set(idempotency_keys::receipt.eq(Json(receipt)))
            .execute(write.conn())
            .await?;
    }
    Ok(())
}

/// Keys are promised for seven days.
pub async fn forget_old(conn: &mut Connection) -> AppResult<()> {
    let cutoff = now.into_sql::<sql_types::Timestamptz>() - 8.days();
    let old = idempotency_keys::table.filter(idempotency_keys::created_at.lt(cutoff));
    diesel::delete(old).execute(conn).await?;
    Ok(())
}
