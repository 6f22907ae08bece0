//! The pages.
//!
//! What hangs on the wall is rendered here. Pages that write are shells, which the scripts in
//! `assets` fill, and which use the public API like any other app.

mod assets;
mod choice;
mod filters;
mod honours;
mod layout;
mod match_filters;
mod match_list;
mod match_page;
mod player_page;
mod plot;
mod qr_code;
mod score;
mod shells;
mod tables;
mod television;
mod tournaments;
mod visit;
mod wall;
mod words;

use actix_web::guard::GuardContext;
use actix_web::http::header;
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, guard};

use crate::model::{AppError, Code};
use visit::serve;

pub fn mount(config: &mut ServiceConfig) {
    let read = || web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
    config
        .route("/assets/{edition}/{file:.+}", read().to(assets::get_asset))
        .route("/qr-code", web::post().to(qr_code::draw_qr_code))
        .route("/clubs/{club}", read().to(|request| serve(request, wall::render)))
        .route("/clubs/{club}/", read().to(|request| serve(request, wall::render)))
        .route("/clubs/{club}/honours", read().to(|request| serve(request, honours::render)))
        .route("/clubs/{club}/tv", read().to(|request| serve(request, television::render)))
        .route("/clubs/{club}/tournaments", read().to(|request| serve(request, tournaments::list)))
        .route(
            "/clubs/{club}/tournaments/{id}",
            read().to(|request| serve(request, tournaments::page)),
        )
        .route(
            "/clubs/{club}/tournaments/{id}/slips",
            read().to(|request| serve(request, tournaments::slips)),
        )
        .route("/clubs/{club}/matches", read().to(|request| serve(request, match_list::render)))
        .route(
            "/clubs/{club}/matches/{id}",
            read().to(|request| serve(request, match_page::render)),
        )
        .route(
            "/clubs/{club}/players/{id}",
            read().to(|request| serve(request, player_page::render)),
        );
    for shell in shells::SHELLS {
        config.route(shell.path, read().to(move |request: HttpRequest| shell.serve(request)));
    }
    // These take whatever is left, so they come last.
    for path in ["/clubs/{club}/{rest:.*}", "/{rest:.*}"] {
        config.route(path, read().guard(guard::fn_guard(wants_page)).to(no_such_page));
    }
}

/// A browser's request, or one below `/clubs`. A program that is lost gets JSON.
fn wants_page(request: &GuardContext) -> bool {
    let (head, path) = (request.head(), request.head().uri.path());
    let accepted = head.headers().get(header::ACCEPT).and_then(|types| types.to_str().ok());
    let is_browser = accepted.is_some_and(|types| types.contains("text/html"));
    path.starts_with("/clubs/") || (is_browser && !path.starts_with("/v1/"))
}

async fn no_such_page(request: HttpRequest) -> HttpResponse {
    let error = AppError::new(Code::NotFound, "There is no page at this address.");
    layout::failure(&request, error)
}
