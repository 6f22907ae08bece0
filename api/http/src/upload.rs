//! The file of an import, as a request's body.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header::ContentLength;
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest};
use duelbook_readers::limits::FILE_BYTES;
use model::{AppError, AppResult, Code};
use ops::import::Upload;

use crate::{Argument, BodyDigest, Contract, IDEMPOTENCY_KEY, read_body};

/// An upload slower than this, after the first half minute, is given up.
const SLOWEST_BYTES_A_SECOND: usize = 100_000;

/// A request's body, of any content type.
impl Argument for Upload {
    async fn read(request: &HttpRequest, payload: &mut Payload) -> AppResult<Self> {
        let size = request.get_header::<ContentLength>().map_or(FILE_BYTES, |length| length.0);
        let size = size.min(FILE_BYTES);
        let timeout = Duration::from_secs(30 + (size / SLOWEST_BYTES_A_SECOND) as u64);
        let bytes = Bytes::from(read_body(request, payload.take(), FILE_BYTES, timeout).await?);
        if request.headers().contains_key(IDEMPOTENCY_KEY) {
            let bytes = bytes.clone();
            let digest = tokio::task::spawn_blocking(move || BodyDigest::of(&bytes)).await;
            request.extensions_mut().insert(digest.map_err(AppError::internal)?);
        }
        Ok(Self::Body(bytes))
    }

    fn describe(contract: &mut Contract) {
        contract.codes.extend([Code::RequestTimeout, Code::TooLarge, Code::UnsupportedMediaType]);
    }
}
