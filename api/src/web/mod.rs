//! The pages.
//!
//! What hangs on the wall is rendered here. Pages that write are shells, which the scripts in
//! `assets` fill, and which use the public API like any other app.

mod assets;
mod filters;
mod honours;
mod layout;
mod match_list;
mod match_page;
mod player_page;
mod plot;
mod qr_code;
mod score;
mod shells;
mod tables;
mod visit;
mod wall;
mod words;

use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, guard};

use visit::serve;

pub fn mount(config: &mut ServiceConfig) {
    let read = || web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
    config
        .route("/assets/{edition}/{file:.+}", read().to(assets::get_asset))
        .route("/qr-code", web::post().to(qr_code::draw_qr_code))
        .route("/clubs/{club}", read().to(|request| serve(request, wall::render)))
        .route("/clubs/{club}/", read().to(|request| serve(request, wall::render)))
        .route("/clubs/{club}/honours", read().to(|request| serve(request, honours::render)))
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
}
