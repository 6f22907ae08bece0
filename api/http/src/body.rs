//! Request bodies: read within limits, held to the spec, then parsed.

use std::sync::LazyLock;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{HttpMessage, HttpRequest};
use duelbook_messages::msg;
use futures_util::StreamExt;
use model::validation::Schema;
use model::{AppError, AppResult, Code, validation};
use ops::off_thread;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};
use store::{Party, Share, Shares};
use utoipa::ToSchema;

use super::access::party_of;
use super::{Argument, Contract, IDEMPOTENCY_KEY};

const JSON_LIMIT: usize = 1 << 20;
const JSON_TIMEOUT: Duration = Duration::from_secs(15);

/// A body takes a place for each `PIECE` after its first, so a few uploads cannot lock out the small
/// requests. All bodies together have 256 MiB, and one club gets half of what is free.
static ROOM: LazyLock<Shares<Party>> = LazyLock::new(|| Shares::new((256 << 20) / PIECE));
const PIECE: usize = 64 << 10;
/// A longer body takes too long to check on the worker.
const SHORT_JSON: usize = 16 << 10;

/// A JSON body that the spec's schema of `T` allows.
pub struct Body<T>(pub T);

/// The schema of a request's JSON body, which whoever mounts the route leaves in its extensions.
#[derive(Clone, Copy)]
pub struct BodySchema(pub &'static Schema);

/// Stands for the body of a request that has an `Idempotency-Key`. Whoever reads the body leaves
/// it in the request's extensions.
#[derive(Clone, Copy, Default)]
pub struct BodyDigest(pub [u8; 32]);

impl BodyDigest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// The same whatever the spacing and the order of fields.
    fn of_json(mut value: Value) -> Self {
        value.sort_all_objects();
        Self::of(value.to_string().as_bytes())
    }
}

impl<T: DeserializeOwned + ToSchema + Send + 'static> Argument for Body<T> {
    async fn read(request: &HttpRequest, payload: &mut Payload) -> AppResult<Self> {
        let bytes = read_json(request, payload.take()).await?;
        let schema = request.extensions().get::<BodySchema>().copied();
        let schema = schema.ok_or_else(|| AppError::internal("a body with no schema"))?;
        let (is_short, has_key) =
            (bytes.len() <= SHORT_JSON, request.headers().contains_key(IDEMPOTENCY_KEY));
        let parse = move || parse(&bytes, schema, has_key);
        let (body, digest) = if is_short {
            parse()?
        } else {
            off_thread::run(party_of(request), parse).await.map_err(AppError::internal)??
        };
        if let Some(digest) = digest {
            request.extensions_mut().insert(digest);
        }
        Ok(Self(body))
    }

    fn describe(contract: &mut Contract) {
        use Code::*;
        contract.body = Some(T::name().into());
        contract.body_schemas = Some(|| {
            let mut schemas = vec![(T::name().into(), T::schema())];
            T::schemas(&mut schemas);
            schemas
        });
        contract.codes.extend([RequestTimeout, TooLarge, UnsupportedMediaType, InvalidField]);
    }
}

async fn read_json(request: &HttpRequest, payload: Payload) -> AppResult<Vec<u8>> {
    let media_type = request.mime_type().ok().flatten();
    if media_type.is_none_or(|given| given.essence_str() != "application/json") {
        let detail = msg!("problem-not-json-type");
        return Err(AppError::new(Code::UnsupportedMediaType, detail));
    }
    read_body(request, payload, JSON_LIMIT, JSON_TIMEOUT).await
}

fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    BodySchema(schema): BodySchema,
    has_key: bool,
) -> AppResult<(T, Option<BodyDigest>)> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut value = serde_json::from_slice(text).map_err(|cause| {
        AppError::malformed(msg!("problem-body-not-json", cause = cause.to_string()))
    })?;
    schema.check(&mut value)?;
    let digest = has_key.then(|| BodyDigest::of_json(value.clone()));
    Ok((serde_path_to_error::deserialize(value).map_err(validation::unparsed)?, digest))
}

/// Reads a whole body of at most `limit` bytes, which must arrive within `timeout`.
pub async fn read_body(
    request: &HttpRequest,
    mut payload: Payload,
    limit: usize,
    timeout: Duration,
) -> AppResult<Vec<u8>> {
    let too_large =
        || AppError::new(Code::TooLarge, msg!("problem-body-too-large", limit = limit >> 20));
    let headers = request.headers();
    if headers.get(header::CONTENT_ENCODING).is_some_and(|encoding| encoding != "identity") {
        return Err(AppError::new(Code::UnsupportedMediaType, msg!("problem-body-compressed")));
    }
    if request.get_header::<header::ContentLength>().is_some_and(|length| length.0 > limit) {
        return Err(too_large());
    }
    let read = async {
        let mut bytes = Vec::new();
        let mut room = Vec::new();
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|_| AppError::malformed(msg!("problem-body-cut-short")))?;
            if bytes.len() + chunk.len() > limit {
                return Err(too_large());
            }
            while (room.len() + 1) * PIECE < bytes.len() + chunk.len() {
                room.push(take_room(party_of(request))?);
            }
            bytes.extend_from_slice(&chunk);
        }
        // The room is given back when the request has been answered.
        request.extensions_mut().insert(room);
        Ok(bytes)
    };
    tokio::time::timeout(timeout, read).await.unwrap_or_else(|_| {
        let detail = msg!("problem-body-too-slow", limit = timeout.as_secs());
        Err(AppError::new(Code::RequestTimeout, detail))
    })
}

fn take_room(party: Party) -> AppResult<Share<Party>> {
    ROOM.try_take(party).ok_or_else(|| {
        let detail = msg!("problem-too-many-bodies");
        AppError::new(Code::RateLimited, detail).retry_after(5)
    })
}
