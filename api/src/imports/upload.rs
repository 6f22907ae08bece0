//! The file of an import, from a request or from disk.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header::ContentLength;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use duelbook_readers::limits::FILE_BYTES;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::invalid;
use crate::http::{ApiError, ApiResult, BodyDigest, Code, Contract, Describe, read_body};
use crate::idempotency;

/// An upload slower than this, after the first half minute, is given up.
const SLOWEST_BYTES_A_SECOND: usize = 100_000;

/// It can be read any number of times.
#[derive(Clone)]
pub enum Upload {
    Body(Bytes),
    File(PathBuf),
}

impl Upload {
    pub(super) fn open(&self) -> ApiResult<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Body(bytes) => Box::new(Cursor::new(bytes.clone())),
            Self::File(path) => Box::new(File::open(path).map_err(unreadable)?),
        })
    }

    pub(super) fn size(&self) -> u64 {
        match self {
            Self::Body(bytes) => bytes.len() as u64,
            Self::File(path) => path.metadata().map_or(0, |metadata| metadata.len()),
        }
    }

    /// All of it, or enough to show that it is over the limit.
    pub(super) fn contents(&self) -> ApiResult<Bytes> {
        if let Self::Body(bytes) = self {
            return Ok(bytes.clone());
        }
        let mut bytes = Vec::new();
        self.open()?.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes.into())
    }
}

pub(super) fn unreadable(cause: io::Error) -> ApiError {
    invalid(format!("The file cannot be read: {cause}."))
}

/// A request's body, of any content type.
impl FromRequest for Upload {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        async move {
            let size = request.get_header::<ContentLength>().map_or(FILE_BYTES, |length| length.0);
            let size = size.min(FILE_BYTES);
            let patience = Duration::from_secs(30 + (size / SLOWEST_BYTES_A_SECOND) as u64);
            let bytes = Bytes::from(read_body(&request, payload, FILE_BYTES, patience).await?);
            if request.headers().contains_key(idempotency::HEADER) {
                let bytes = bytes.clone();
                let digest = tokio::task::spawn_blocking(move || BodyDigest::of(&bytes)).await;
                request.extensions_mut().insert(digest.map_err(ApiError::internal)?);
            }
            Ok(Self::Body(bytes))
        }
        .boxed_local()
    }
}

impl Describe for Upload {
    fn describe(contract: &mut Contract) {
        contract.codes.extend([Code::RequestTimeout, Code::TooLarge, Code::UnsupportedMediaType]);
    }
}
