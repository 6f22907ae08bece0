//! What every GET has, whichever route, page or file it is for: HEAD, an `ETag` if it is a page,
//! and compression. Other methods pass straight through.

use actix_web::body::{self, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, EntityTag, TryIntoHeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use http::Conditional;
use ops::cache::digest;

use super::compression;

pub async fn finish_reads(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let is_head = request.method() == Method::HEAD;
    if is_head {
        // The connection remembers the method, and sends no body.
        request.head_mut().method = Method::GET;
    } else if request.method() != Method::GET {
        return next.call(request).await;
    }
    let (request, response) = next.call(request).await?.into_parts();
    let (mut head, body) = response.into_parts();
    let body = match body.try_into_bytes() {
        Ok(whole) => {
            let whole = tag_page(&request, &mut head, whole)?;
            compression::apply(&request, &mut head, whole).await?.boxed()
        }
        // The connection would read a stream to its end, which may never come.
        Err(_) if is_head => body::None::new().boxed(),
        Err(stream) => stream,
    };
    Ok(ServiceResponse::new(request, head.set_body(body)))
}

/// Gives a page the hash of its text as its `ETag`, and answers 304 to whoever has that text.
fn tag_page(
    request: &HttpRequest,
    head: &mut HttpResponse<()>,
    body: Bytes,
) -> actix_web::Result<Bytes> {
    let media_type = head.headers().get(header::CONTENT_TYPE);
    let is_page = media_type.is_some_and(|it| it.as_bytes().starts_with(b"text/html"));
    if !is_page || head.status() != StatusCode::OK {
        return Ok(body);
    }
    let tag = EntityTag::new_strong(digest(&body));
    let is_held = Conditional::of(request).holds(&tag);
    head.headers_mut().insert(header::ETAG, tag.try_into_value()?);
    if is_held {
        *head.status_mut() = StatusCode::NOT_MODIFIED;
        head.headers_mut().remove(header::CONTENT_TYPE);
        return Ok(Bytes::new());
    }
    Ok(body)
}
