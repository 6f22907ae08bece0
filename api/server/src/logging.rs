//! One log line for each request, under an id that the response carries too.

use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use model::AppError;
use tracing::Instrument;

use super::metrics;
use super::metrics::UnderWay;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Logs the route's pattern and never the path, query or headers, which may hold a token or a name.
pub async fn log_request(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    // It is no secret, and so not worth a system call.
    let id = uuid::Builder::from_random_bytes(fastrand::u128(..).to_be_bytes()).into_uuid();
    let (request_id, started) = (id.to_string(), Instant::now());
    let method = metrics::method_name(request.method());
    let _under_way = UnderWay::begin();
    let span = tracing::info_span!("request", request_id);
    let mut response = next.call(request).instrument(span).await?;

    let error = response.response().extensions().get::<AppError>().cloned();
    let error = error.as_ref();
    let (code, cause) = (error.map(|error| error.code().as_str()), error.and_then(AppError::cause));
    let route = response.request().match_pattern();
    let (status, took) = (response.status().as_u16(), started.elapsed());
    let micros = took.as_micros() as u64;
    if response.status().is_server_error() {
        tracing::error!(request_id, method, route, status, micros, code, cause, "request");
    } else {
        tracing::info!(request_id, method, route, status, micros, code, "request");
    }
    metrics::count(method, route, status, took);

    let headers = response.headers_mut();
    headers.insert(REQUEST_ID, HeaderValue::from_str(&request_id)?);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}
