//! `/openapi.json`, and `/docs`, which shows it in a Swagger UI that is built into the program.

use std::sync::{Arc, LazyLock};

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{self, Path, ServiceConfig};
use duelbook_messages::msg;
use http::Endpoint;
use model::{AppError, AppResult};
use utoipa_swagger_ui::Config;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'";

pub fn mount(config: &mut ServiceConfig) {
    config
        .route("/openapi.json", web::get().to(get_spec))
        .route("/docs", web::get().to(get_docs))
        .route("/docs/", web::get().to(get_docs))
        .route("/docs/{file}", Endpoint::new(get_docs_file).on(web::get()));
}

async fn get_spec() -> HttpResponse {
    static TEXT: LazyLock<String> = LazyLock::new(super::spec_text);
    HttpResponse::Ok().content_type("application/json").body(TEXT.as_str())
}

async fn get_docs() -> HttpResponse {
    HttpResponse::Ok()
        .content_type("text/html; charset=utf-8")
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .body(include_str!("docs.html"))
}

async fn get_docs_file(name: Path<String>) -> AppResult<HttpResponse> {
    // With no validator, the page asks nothing of any other host.
    let config = Config::from("/openapi.json").validator_url("none").use_base_layout();
    let found = utoipa_swagger_ui::serve(&name, Arc::new(config)).map_err(AppError::internal)?;
    let file = found.ok_or_else(|| AppError::not_found(msg!("no-such-file")))?;
    let mut response = HttpResponse::Ok();
    if file.gzpipped {
        response.insert_header(header::ContentEncoding::Gzip);
    }
    Ok(response.content_type(file.content_type).body(file.bytes.into_owned()))
}
