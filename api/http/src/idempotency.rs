//! `Idempotency-Key`: a repeated POST gets the first one's answer and writes nothing.

use actix_web::dev::Payload;
use actix_web::{HttpMessage, HttpRequest};
use duelbook_messages::msg;
use model::Caller;
use model::{AppError, AppResult, Code, TokenId};
use sha2::{Digest, Sha256};
use store::RequestKey;
use store::{Db, Writer};
use uuid::Uuid;

use super::{Argument, BodyDigest, Contract, Visitor};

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

    /// The caller as a writer whose write has this key.
    pub fn writer(&self, db: &Db, caller: Caller) -> Writer {
        Writer { key: self.of(caller.token_id), ..Writer::new(db, caller) }
    }
}

/// The refusal for a request that has ended in a 404, if its key shows that it once succeeded.
pub async fn as_repeat_of_deleted(request: &HttpRequest) -> Option<AppError> {
    let read = <(Idempotency, Visitor, Db)>::read(request, &mut Payload::None).await;
    let (key, Visitor(caller), db) = read.ok()?;
    let (key, mut conn) = (key.of(caller.token_id)?, db.connect().await.ok()?);
    store::keys::earlier_receipt(&mut conn, caller.club_id, key).await.ok()??;
    let detail = msg!("problem-key-of-deleted");
    Some(AppError::new(Code::NotFound, detail))
}

impl Argument for Idempotency {
    async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
        let key = request.headers().get(IDEMPOTENCY_KEY).map(|key| key.as_bytes().to_vec());
        if key.as_ref().is_some_and(|key| !(1..=MAX_KEY_BYTES).contains(&key.len())) {
            Err(AppError::malformed(msg!("problem-key-length", limit = MAX_KEY_BYTES)))
        } else {
            Ok(Self { key, request: request.clone() })
        }
    }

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
