//! Scripts, styles, the icon and the catalogue, built into the program.

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Path;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use duelbook_messages::{Language, msg};
use include_dir::{Dir, DirEntry, include_dir};
use model::{AppError, AppResult};
use sha2::{Digest, Sha256};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// A hash of all the files. It is part of their addresses, so a browser may keep them for good.
static EDITION: LazyLock<String> = LazyLock::new(|| {
    fn add(hash: Sha256, entry: &DirEntry) -> Sha256 {
        match entry {
            DirEntry::Dir(folder) => folder.entries().iter().fold(hash, add),
            DirEntry::File(file) => hash.chain_update(file.contents()),
        }
    }
    let files = FILES.entries().iter().fold(Sha256::new(), add);
    let all = Language::all().fold(files, |hash, it| hash.chain_update(it.edition().to_be_bytes()));
    URL_SAFE_NO_PAD.encode(&all.finalize()[..6])
});

pub fn address(file: &str) -> String {
    format!("/assets/{}/{file}", *EDITION)
}

pub async fn get_asset(path: Path<(String, String)>) -> AppResult<HttpResponse> {
    let (edition, name) = path.into_inner();
    let contents = contents(&name).ok_or_else(|| AppError::not_found(msg!("no-such-file")))?;
    let content_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("ftl") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    // During an upgrade, a page of one release may ask a process of another.
    let caching = if edition == *EDITION { "max-age=31536000, immutable" } else { "no-store" };
    Ok(HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((header::CACHE_CONTROL, caching))
        .body(contents))
}

/// `languages/pl.ftl` is the whole catalogue in Polish.
fn contents(name: &str) -> Option<&'static [u8]> {
    match name.strip_prefix("languages/").and_then(|file| file.strip_suffix(".ftl")) {
        Some(tag) => Some(Language::find(tag)?.source().as_bytes()),
        None => Some(FILES.get_file(name)?.contents()),
    }
}
