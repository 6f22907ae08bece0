//! gzip, for large answers that are whole in memory.
//!
//! actix's own middleware would also compress the smallest answers, and hold back the events of a
//! stream.

use std::io::Write;
use std::sync::LazyLock;

use actix_web::http::StatusCode;
use actix_web::http::header::{
    self, AcceptEncoding, ContentEncoding, Encoding, HeaderMap, HeaderValue, IfNoneMatch,
};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;
use http::party_of;
use model::AppError;
use ops::off_thread;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

/// Less than this is a packet or two either way.
const SMALLEST: usize = 2 << 10;
/// More than this would hold up the worker's other requests.
const LARGEST_ON_THE_WORKER: usize = 32 << 10;

/// Room for the compressed answers that many ask for, such as a club's standings.
const KEPT_BYTES: u64 = 2 << 20;

/// By path and `ETag`, which together stand for one body.
static KEPT: LazyLock<Cache<(String, HeaderValue), Bytes, ByBytes>> =
    LazyLock::new(|| Cache::with_weighter(32, KEPT_BYTES, ByBytes));

#[derive(Clone)]
struct ByBytes;

impl Weighter<(String, HeaderValue), Bytes> for ByBytes {
    fn weight(&self, (path, _): &(String, HeaderValue), body: &Bytes) -> u64 {
        (256 + path.len() + body.len()) as u64
    }
}

/// Gives the body to send, and makes the headers fit it.
pub(super) async fn apply(
    request: &HttpRequest,
    head: &mut HttpResponse<()>,
    body: Bytes,
) -> actix_web::Result<Bytes> {
    let (status, headers) = (head.status(), head.headers_mut());
    if status == StatusCode::NOT_MODIFIED {
        vary_by(headers, "Accept-Encoding")?;
        // It repeats the tag that the client has.
        if let Some(IfNoneMatch::Items(held)) = request.get_header()
            && held.iter().all(|tag| tag.weak)
        {
            weaken_tag(headers)?;
        }
    }
    if body.len() < SMALLEST || headers.contains_key(header::CONTENT_ENCODING) {
        return Ok(body);
    }
    vary_by(headers, "Accept-Encoding")?;
    let offered = [Encoding::gzip(), Encoding::identity()];
    let chosen = request.get_header().and_then(|it: AcceptEncoding| it.negotiate(offered.iter()));
    if chosen != Some(Encoding::gzip()) {
        return Ok(body);
    }
    headers.insert(header::CONTENT_ENCODING, ContentEncoding::Gzip.to_header_value());
    weaken_tag(headers)?;
    let key = headers.get(header::ETAG).map(|tag| (request.path().to_owned(), tag.clone()));
    if let Some(kept) = key.as_ref().and_then(|key| KEPT.get(key)) {
        return Ok(kept);
    }
    let compressed = if body.len() <= LARGEST_ON_THE_WORKER {
        gzip(&body)?
    } else {
        off_thread::run(party_of(request), move || gzip(&body))
            .await
            .map_err(|panic| http::in_middleware(AppError::internal(panic)))??
    };
    if let Some(key) = key {
        KEPT.insert(key, compressed.clone());
    }
    Ok(compressed)
}

fn gzip(body: &[u8]) -> std::io::Result<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(2));
    encoder.write_all(body)?;
    encoder.finish().map(|bytes| bytes.into_boxed_slice().into())
}

/// In the one `Vary` that there is, since the CORS middleware keeps only the first.
pub(super) fn vary_by(headers: &mut HeaderMap, name: &str) -> actix_web::Result<()> {
    let others = headers.get(header::VARY).map(HeaderValue::as_bytes);
    let all = Vec::from_iter(others.into_iter().chain([name.as_bytes()])).join(&b", "[..]);
    headers.insert(header::VARY, HeaderValue::from_bytes(&all)?);
    Ok(())
}

/// A strong tag would promise the same bytes as those of the plain answer.
fn weaken_tag(headers: &mut HeaderMap) -> actix_web::Result<()> {
    if let Some(tag) = headers.get_mut(header::ETAG).filter(|it| it.as_bytes().starts_with(b"\"")) {
        *tag = HeaderValue::from_bytes(&[b"W/", tag.as_bytes()].concat())?;
    }
    Ok(())
}
