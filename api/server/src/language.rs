//! The language in which a request is answered.

use std::cmp::Reverse;

use actix_web::HttpMessage;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, AcceptLanguage, HeaderValue, Preference, Quality};
use actix_web::middleware::Next;
use duelbook_messages::Language;

use super::compression::vary_by;

/// Makes the request's language the current one while it is handled, and says so in the response.
pub async fn speak(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    if request.path().starts_with("/assets/") {
        return next.call(request).await;
    }
    let is_page = !request.path().starts_with("/v1/");
    let chosen = is_page.then(|| web::chosen_language(request.request())).flatten();
    let language = chosen.or_else(|| accepted(&request)).unwrap_or_else(Language::english);
    let mut response = language.speak_during(async { next.call(request).await }).await?;

    // An export and a stream of events are the same in every language.
    if response.response().body().size() != BodySize::Stream {
        let headers = response.headers_mut();
        vary_by(headers, if is_page { "Accept-Language, Cookie" } else { "Accept-Language" })?;
        if !headers.contains_key(header::CONTENT_LANGUAGE) {
            headers.insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(language.tag()));
        }
    }
    Ok(response)
}

/// The most wanted language that Duelbook speaks. Of those that are wanted alike, it is the first.
fn accepted(request: &ServiceRequest) -> Option<Language> {
    let AcceptLanguage(wanted) = request.get_header()?;
    let wanted = wanted.iter().filter(|it| it.quality > Quality::ZERO);
    let spoken = wanted.filter_map(|it| match &it.item {
        Preference::Specific(tag) => Some((it.quality, Language::find(tag.as_str())?)),
        Preference::Any => Some((it.quality, Language::english())),
    });
    spoken.min_by_key(|(quality, _)| Reverse(*quality)).map(|(_, language)| language)
}
