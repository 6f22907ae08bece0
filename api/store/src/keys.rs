//! Idempotency keys. A key is claimed in its write's own transaction, so a concurrent repeat waits
//! for the first request to end, and a request that fails leaves no key behind.

use diesel::dsl::{IntervalDsl, now};
use diesel::prelude::*;
use diesel::sql_types::{self, Bytea, Int8};
use diesel_async::RunQueryDsl;
use duelbook_messages::{Wording, msg};
use model::{AppError, AppResult, ClubId, Code};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;

use crate::schema::idempotency_keys;
use crate::{ClubWrite, Connection, Json, Statement};

/// What is stored of a request that has a key.
#[derive(Clone, Copy)]
pub struct RequestKey {
    /// A hash of the token's id and the key.
    pub key: [u8; 32],
    /// A hash of the path, the query and the body.
    pub request: [u8; 32],
}

impl RequestKey {
    /// The advisory lock that is held while the key is claimed. It lets a move find the key in use
    /// without waiting for it.
    pub(super) fn lock(&self) -> i64 {
        self.key.iter().take(8).fold(0, |word, &byte| word << 8 | i64::from(byte))
    }
}

const CLAIM: &str = "
    INSERT INTO idempotency_keys (club_id, key_hash, request_hash, receipt)
    SELECT $1, $2, $3, $4 FROM pg_advisory_xact_lock($5)
    ON CONFLICT DO NOTHING";

impl ClubWrite {
    /// Call this first. It gives the receipt of an earlier request with this write's key. If there
    /// was none, go on to write, and [`keep`](Self::keep) one.
    pub async fn claim<R: DeserializeOwned>(&mut self) -> AppResult<Option<R>> {
        claim(self, Value::Null).await?.map(parsed).transpose()
    }

    /// [`claim`](Self::claim) and [`keep`](Self::keep) in one, for a receipt that is known before
    /// the write.
    pub async fn claim_with<R: Serialize + DeserializeOwned>(
        &mut self,
        receipt: &R,
    ) -> AppResult<Option<R>> {
        claim(self, stored(receipt)?).await?.map(parsed).transpose()
    }

    /// Keeps what a repeat needs for its answer: ids and counts, never names or secrets.
    pub async fn keep(&mut self, receipt: &impl Serialize) -> AppResult<()> {
        let Some(key) = self.key else { return Ok(()) };
        diesel::update(idempotency_keys::table.find((self.club_id, &key.key[..])))
            .set(idempotency_keys::receipt.eq(Json(stored(receipt)?)))
            .execute(self.conn())
            .await?;
        Ok(())
    }

    /// Makes the repeats that would answer with one thing answer with the one that it is merged into.
    /// Their receipts are its id, or a list that starts with it.
    pub async fn replace_receipts(&mut self, from: Uuid, to: Uuid) -> AppResult<()> {
        let replace =
            "UPDATE idempotency_keys SET receipt = replace(receipt::text, $2::text, $3::text)::json
                       WHERE club_id = $1
                         AND starts_with(ltrim(receipt::text, '['), to_json($2)::text)";
        Statement::new(replace)
            .bind::<sql_types::Uuid, _>(self.club_id)
            .bind::<sql_types::Uuid, _>(from)
            .bind::<sql_types::Uuid, _>(to)
            .execute(self.conn())
            .await?;
        Ok(())
    }
}

fn parsed<R: DeserializeOwned>(receipt: Value) -> AppResult<R> {
    serde_json::from_value(receipt).map_err(AppError::internal)
}

async fn claim(write: &mut ClubWrite, receipt: Value) -> AppResult<Option<Value>> {
    let (club_id, Some(key)) = (write.club_id, write.key) else { return Ok(None) };
    let claimed = Statement::new(CLAIM)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Bytea, _>(&key.key[..])
        .bind::<Bytea, _>(&key.request[..])
        .bind::<sql_types::Json, _>(Json(receipt))
        .bind::<Int8, _>(key.lock())
        .execute(write.conn())
        .await?;
    if claimed == 1 { Ok(None) } else { earlier_receipt(write.conn(), club_id, key).await }
}

/// The receipt of the request that has used this key, which must have been the same request.
pub async fn earlier_receipt(
    conn: &mut Connection,
    club_id: ClubId,
    key: RequestKey,
) -> AppResult<Option<Value>> {
    let earlier: Option<(Vec<u8>, Json<Value>)> = idempotency_keys::table
        .find((club_id, &key.key[..]))
        .select((idempotency_keys::request_hash, idempotency_keys::receipt.assume_not_null()))
        .first(conn)
        .await
        .optional()?;
    if earlier.as_ref().is_some_and(|(request, _)| *request != key.request) {
        let detail = msg!("problem-key-reused");
        return Err(AppError::new(Code::IdempotencyKeyReused, detail));
    }
    Ok(earlier.map(|(_, Json(receipt))| receipt))
}

/// Keys are promised for seven days.
pub async fn forget_old(conn: &mut Connection) -> AppResult<()> {
    let cutoff = now.into_sql::<sql_types::Timestamptz>() - 8.days();
    let old = idempotency_keys::table.filter(idempotency_keys::created_at.lt(cutoff));
    diesel::delete(old).execute(conn).await?;
    Ok(())
}

/// A repeat may ask for another language, so a receipt holds no sentence.
fn stored(receipt: &impl Serialize) -> AppResult<Value> {
    Wording::throughout(receipt).map_err(AppError::internal)
}
