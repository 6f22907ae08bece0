//! `Idempotency-Key`: a repeated POST gets the first one's answer and writes nothing.

use std::fmt::Debug;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{BodyDigest, Contract, Describe};
use crate::model::{AppError, AppResult, Code, TokenId};
use crate::store::{self, ClubWrite, RequestKey};

pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
const MAX_KEY_BYTES: usize = 255;

/// The request's key, if it has one.
pub struct Idempotency {
    key: Option<Vec<u8>>,
    request: HttpRequest,
}

impl Idempotency {
    /// None for a request with no key. Call this once the body has been read.
    pub fn of(&self, token_id: Option<TokenId>) -> Option<RequestKey> {
        let token = Sha256::new_with_prefix(token_id.map_or(Uuid::nil(), Uuid::from));
        let key = token.chain_update(self.key.as_ref()?).finalize().into();
        let body = self.request.extensions().get::<BodyDigest>().copied().unwrap_or_default();
        let target = [self.request.path(), "?", self.request.query_string()].concat();
        let request = Sha256::new_with_prefix(body.0).chain_update(target).finalize().into();
        Some(RequestKey { key, request })
    }

    /// Call this first in the transaction. It gives the receipt of an earlier request with this
    /// key. If there was none, go on to write, and [`keep`](Self::keep) one.
    pub async fn claim<R: DeserializeOwned>(&self, write: &mut ClubWrite) -> AppResult<Option<R>> {
        store::keys::claim(write, self.of(write.token_id), &()).await
    }

    /// [`claim`](Self::claim) and [`keep`](Self::keep) in one, for a receipt that is known before
    /// the write.
    pub async fn claim_with<R>(&self, write: &mut ClubWrite, receipt: &R) -> AppResult<Option<R>>
    where
        R: Serialize + DeserializeOwned + Debug + Sync,
    {
        store::keys::claim(write, self.of(write.token_id), receipt).await
    }

    /// Keeps what a repeat needs for its answer: ids and counts, never names or secrets.
    pub async fn keep<R>(&self, write: &mut ClubWrite, receipt: &R) -> AppResult<()>
    where
        R: Serialize + Debug + Sync,
    {
        store::keys::keep(write, self.of(write.token_id), receipt).await
    }
}

impl FromRequest for Idempotency {
    type Error = AppError;
    type Future = Ready<AppResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let key = request.headers().get(IDEMPOTENCY_KEY).map(|key| key.as_bytes().to_vec());
        ready(if key.as_ref().is_some_and(|key| !(1..=MAX_KEY_BYTES).contains(&key.len())) {
            Err(AppError::malformed(format!(
                "An {IDEMPOTENCY_KEY} has 1 to {MAX_KEY_BYTES} characters."
            )))
        } else {
            Ok(Self { key, request: request.clone() })
        })
    }
}

impl Describe for Idempotency {
    fn describe(contract: &mut Contract) {
        contract.codes.push(Code::IdempotencyKeyReused);
        contract.parameters.push(serde_json::json!({
            "name": IDEMPOTENCY_KEY,
            "in": "header",
            "description": "Any text that is new for this request, such as a UUID. For at least \
                seven days, a repeat with the same token and key writes nothing, and succeeds with \
                the first one's status and resource.",
            "required": false,
            "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_BYTES},
        }));
    }
}
