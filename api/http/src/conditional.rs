//! `ETag` and 304. The tag is a hash of the body, so it changes exactly when the answer does.

use actix_web::dev::Payload;
use actix_web::http::header::{self, ETag, EntityTag, IfNoneMatch};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use model::{AppError, AppResult};
use ops::cache::Answer;
use ops::cache::digest;
use serde::Serialize;

use super::{Argument, Contract};

/// The request's `If-None-Match`, and the way to answer it.
pub struct Conditional(Option<IfNoneMatch>);

impl Conditional {
    pub fn of(request: &HttpRequest) -> Self {
        Self(request.get_header())
    }

    /// Whether the client has the answer that this tag stands for.
    pub fn holds(&self, tag: &EntityTag) -> bool {
        match &self.0 {
            Some(IfNoneMatch::Any) => true,
            Some(IfNoneMatch::Items(held)) => held.iter().any(|held| held.weak_eq(tag)),
            None => false,
        }
    }

    pub fn json(&self, body: &impl Serialize) -> AppResult<HttpResponse> {
        let body = Bytes::from(serde_json::to_vec(body).map_err(AppError::internal)?);
        Ok(self.respond("application/json", digest(&body), body))
    }

    pub fn answer<T>(&self, answer: &Answer<T>) -> HttpResponse {
        self.respond("application/json", answer.digest.clone(), answer.json.clone())
    }

    /// `digest` is that of the body, which a cache may have kept.
    pub fn respond(&self, content_type: &'static str, digest: String, body: Bytes) -> HttpResponse {
        let tag = EntityTag::new_strong(digest);
        let unchanged = self.holds(&tag);
        let mut response = if unchanged { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response
            .insert_header(ETag(tag))
            .insert_header((header::CACHE_CONTROL, "private, no-cache"))
            .insert_header((header::VARY, "Accept, Authorization"));
        if unchanged { response.finish() } else { response.content_type(content_type).body(body) }
    }
}

impl Argument for Conditional {
    async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
        Ok(Self::of(request))
    }

    fn describe(contract: &mut Contract) {
        contract.conditional = true;
        contract.parameters.push(serde_json::json!({
            "name": "If-None-Match",
            "in": "header",
            "description": "The `ETag` of an earlier answer. If that still holds, the answer is 304.",
            "required": false,
            "schema": {"type": "string"},
        }));
    }
}
