//! The pages.
//!
//! What hangs on the wall is rendered here. Pages that write are shells, which the scripts in
//! `assets` fill, and which use the public API like any other app.

mod approval;
mod assets;
mod choice;
mod embed;
mod filters;
mod honours;
mod language;
mod layout;
mod match_filters;
mod match_list;
mod match_page;
mod match_ratings;
mod match_replay;
mod me;
mod numbers;
mod player_page;
mod plot;
mod qr_code;
mod score;
mod seating;
mod shells;
mod tables;
mod television;
mod tournaments;
mod visit;
mod wall;
mod words;

use actix_web::http::header;
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, guard};
use duelbook_messages::msg;
use http::Endpoint;
pub use language::chosen_language;
use model::{AppError, Code};
use visit::{serve, serve_in};

pub fn mount(config: &mut ServiceConfig) {
    let read = || web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
    config
        .route("/assets/{edition}/{file:.+}", Endpoint::new(assets::get_asset).on(read()))
        .route("/language/{tag}", web::put().to(language::choose))
        .route("/qr-code", Endpoint::new(qr_code::draw_qr_code).on(web::post()))
        .route("/clubs/{club}", read().to(|request| serve(request, wall::render)))
        .route("/clubs/{club}/", read().to(|request| serve(request, wall::render)))
        .route("/clubs/{club}/me", read().to(|request| serve(request, me::render)))
        .route("/clubs/{club}/embed", read().to(embed::serve))
        .route("/clubs/{club}/honours", read().to(|request| serve(request, honours::render)))
        .route(
            "/clubs/{club}/tv",
            read().to(|request| serve_in(television::language, request, television::render)),
        )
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
    // This takes whatever is left of a club's addresses, so it comes last.
    let lost = |request: HttpRequest| async move { no_such_page(&request) };
    config.route("/clubs/{club}/{rest:.*}", read().to(lost));
}

/// The page for a browser whose address no route has. A program that is lost gets none.
pub fn for_lost_browser(request: &HttpRequest) -> Option<HttpResponse> {
    let accepted = request.headers().get(header::ACCEPT)?.to_str().ok()?;
    let is_browser = accepted.contains("text/html") && !request.path().starts_with("/v1/");
    is_browser.then(|| no_such_page(request))
}

fn no_such_page(request: &HttpRequest) -> HttpResponse {
    layout::failure(request, AppError::new(Code::NotFound, msg!("layout-no-such-page")))
}
