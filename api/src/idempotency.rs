//! `Idempotency-Key`: a repeated POST gets the first one's answer and writes nothing.
//!
//! The key is claimed in the write's own transaction. So a concurrent repeat waits for the first
//! to end, and a request that fails leaves no key behind.

use std::fmt::Debug;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use diesel::dsl::{IntervalDsl, now};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::clubs::ClubWrite;
use crate::db::schema::idempotency_keys as keys;
use crate::db::{Connection, Json};
use crate::http::{ApiError, ApiResult, BodyDigest, Code, Contract, Describe};

pub const HEADER: &str = "Idempotency-Key";
const MAX_KEY_BYTES: usize = 255;

/// The request's key, if it has one.
pub struct Idempotency {
    key: Option<Vec<u8>>,
    request: HttpRequest,
}

impl Idempotency {
    pub fn has_key(&self) -> bool {
        self.key.is_some()
    }

    /// Call this first in the transaction, once the body has been read. It gives the receipt of an
    /// earlier request with this key. If there was none, go on to write, and [`keep`](Self::keep) one.
    pub async fn claim<R: DeserializeOwned>(&self, write: &mut ClubWrite) -> ApiResult<Option<R>> {
        let Some(key_hash) = self.key_hash(write) else { return Ok(None) };
        let (club_id, request_hash) = (write.club_id, self.request_hash());
        let claimed = diesel::insert_into(keys::table)
            .values((
                keys::club_id.eq(club_id),
                keys::key_hash.eq(&key_hash),
                keys::request_hash.eq(&request_hash),
            ))
            .on_conflict_do_nothing()
            .execute(write.conn())
            .await?;
        if claimed == 1 {
            return Ok(None);
        }
        let (first_request, Json(receipt)): (Vec<u8>, Json<Value>) = keys::table
            .find((club_id, &key_hash))
            .select((keys::request_hash, keys::receipt.assume_not_null()))
            .first(write.conn())
            .await?;
        if first_request != request_hash {
            let detail = "This Idempotency-Key came before with another request. Use a new one.";
            return Err(ApiError::new(Code::IdempotencyKeyReused, detail));
        }
        serde_json::from_value(receipt).map(Some).map_err(ApiError::internal)
    }

    /// Keeps what a repeat needs for its answer: ids and counts, never names or secrets.
    pub async fn keep<R>(&self, write: &mut ClubWrite, receipt: &R) -> ApiResult<()>
    where
        R: Serialize + Debug + Sync,
    {
        if let Some(key_hash) = self.key_hash(write) {
            diesel::update(keys::table.find((write.club_id, key_hash)))
                .set(keys::receipt.eq(Json(receipt)))
                .execute(write.conn())
                .await?;
        }
        Ok(())
    }

    fn key_hash(&self, write: &ClubWrite) -> Option<Vec<u8>> {
        let token = Sha256::new_with_prefix(write.token_id.unwrap_or_default());
        Some(token.chain_update(self.key.as_ref()?).finalize().to_vec())
    }

    fn request_hash(&self) -> Vec<u8> {
        let body = self.request.extensions().get::<BodyDigest>().copied().unwrap_or_default();
        let target = format!("{}?{}", self.request.path(), self.request.query_string());
        Sha256::new_with_prefix(body.0).chain_update(target).finalize().to_vec()
    }
}

/// Keys are promised for seven days.
pub async fn forget_old_keys(conn: &mut Connection) -> ApiResult<()> {
    let cutoff = now.into_sql::<diesel::sql_types::Timestamptz>() - 8.days();
    diesel::delete(keys::table.filter(keys::created_at.lt(cutoff))).execute(conn).await?;
    Ok(())
}

impl FromRequest for Idempotency {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let key = request.headers().get(HEADER).map(|key| key.as_bytes().to_vec());
        ready(if key.as_ref().is_some_and(|key| !(1..=MAX_KEY_BYTES).contains(&key.len())) {
            Err(ApiError::malformed(format!("An {HEADER} has 1 to {MAX_KEY_BYTES} characters.")))
        } else {
            Ok(Self { key, request: request.clone() })
        })
    }
}

impl Describe for Idempotency {
    fn describe(contract: &mut Contract) {
        contract.codes.push(Code::IdempotencyKeyReused);
        contract.parameters.push(serde_json::json!({
            "name": HEADER,
            "in": "header",
            "description": "Any text that is new for this request, such as a UUID. For at least \
                seven days, a repeat with the same token and key writes nothing, and succeeds with \
                the first one's status and resource.",
            "required": false,
            "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_BYTES},
        }));
    }
}
