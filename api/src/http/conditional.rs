//! `ETag` and 304. The tag is a hash of the body, so it changes exactly when the answer does.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::{self, ETag, EntityTag, IfNoneMatch};
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{ApiError, ApiResult, Contract, Describe};

/// The request's `If-None-Match`, and the way to answer it.
pub struct Conditional(Option<IfNoneMatch>);

impl Conditional {
    pub fn json(&self, body: &impl Serialize) -> ApiResult<HttpResponse> {
        let body = Bytes::from(serde_json::to_vec(body).map_err(ApiError::internal)?);
        Ok(self.respond("application/json", Self::tag(&body), body))
    }

    pub fn tag(body: &[u8]) -> EntityTag {
        EntityTag::new_strong(URL_SAFE_NO_PAD.encode(&Sha256::digest(body)[..18]))
    }

    /// `tag` is [`Self::tag`] of the body, which a cache may have kept.
    pub fn respond(&self, content_type: &'static str, tag: EntityTag, body: Bytes) -> HttpResponse {
        let unchanged = match &self.0 {
            Some(IfNoneMatch::Any) => true,
            Some(IfNoneMatch::Items(held)) => held.iter().any(|held| held.weak_eq(&tag)),
            None => false,
        };
        let mut response = if unchanged { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response
            .insert_header(ETag(tag))
            .insert_header((header::CACHE_CONTROL, "private, no-cache"))
            .insert_header((header::VARY, "Accept, Authorization"));
        if unchanged { response.finish() } else { response.content_type(content_type).body(body) }
    }
}

impl FromRequest for Conditional {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self(request.get_header())))
    }
}

impl Describe for Conditional {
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
