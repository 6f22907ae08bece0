use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse};
use duelbook_messages::msg;
use http::{admit, read_body};
use model::{Access, AppError, AppResult};
use qrcode::QrCode;
use qrcode::render::svg;

/// Draws a sign-in link. The link is the body, which no log sees.
pub async fn draw_qr_code(request: HttpRequest, payload: Payload) -> AppResult<HttpResponse> {
    admit(&request, Access::Token).await?;
    let text = read_body(&request, payload, 1 << 20, Duration::from_secs(15)).await?;
    let code = (text.len() <= 1000).then(|| QrCode::new(text).ok()).flatten();
    let code = code.ok_or_else(|| AppError::malformed(msg!("qr-code-too-long")))?;
    Ok(HttpResponse::Ok()
        .content_type("image/svg+xml")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .body(code.render::<svg::Color>().build()))
}
