//! The standings alone, for a frame on a club's own site. It is the one page that may be framed, so
//! it has no script, no link and no button, and is the same whoever is signed in.

use actix_web::http::header::{self, HeaderValue};
use actix_web::web::Data;
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use duelbook_messages::{Language, msg};
use http::{Argument, Problem, admit};
use maud::{DOCTYPE, Markup, html};
use model::{Access, AppError, AppResult, Code, Identity};
use ops::cache::Cache;
use ops::standings::table;
use serde::Deserialize;
use store::Db;
use uuid::Uuid;

use super::filters::{Filters, Unsaid};
use super::visit::Visit;
use super::{assets, tables, television};

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self' data:; \
    base-uri 'none'; form-action 'none'; frame-ancestors *";

const SHEETS: &[&str] = &["base", "scores", "wall", "embed"];

/// What the address has beside the season and the game.
#[derive(Default, Deserialize)]
struct Options {
    key: Option<String>,
    language: Option<String>,
}

pub async fn serve(request: HttpRequest) -> HttpResponse {
    let options: Options = serde_urlencoded::from_str(request.query_string()).unwrap_or_default();
    let asked = options.language.as_deref().and_then(Language::find);
    let key = options.key.and_then(|key| key.parse().ok());
    let visit = match admitted(&request, key).await {
        Ok(visit) => visit,
        Err(refusal) => return asked.unwrap_or_else(Language::current).speak(|| failure(refusal)),
    };
    let language = asked.unwrap_or_else(|| television::language(&visit));
    language.speak_during(async { render(&visit).await.unwrap_or_else(failure) }).await
}

/// Lets anyone in as a visitor, if the club is public or this is its key. The refusal is the same
/// for a private club as for one that does not exist.
async fn admitted(request: &HttpRequest, key: Option<Uuid>) -> AppResult<Visit> {
    admit(request, Access::Open).await?;
    let club = request.extensions().get::<Identity>().and_then(|identity| identity.club);
    let closed = || AppError::not_found(msg!("embed-not-shared"));
    let db = Db::extract(request).await?;
    let Some(caller) = (Identity { bearer: None, club }).caller() else {
        // The gate finds no club either when the database is away, which is worth telling apart.
        db.ping().await?;
        return Err(closed());
    };
    let db = db.on_behalf_of(caller);
    let mut conn = db.connect().await?;
    let club = store::clubs::get(&mut conn, caller.club_id).await?;
    let is_open = club.public
        || (key.is_some() && key == store::clubs::embed_link::key(&mut conn, club.id).await?);
    if !is_open {
        return Err(closed());
    }
    let cache = Data::<Cache>::extract(request).await?;
    Ok(Visit { request: request.clone(), db, cache, caller, club })
}

async fn render(visit: &Visit) -> AppResult<HttpResponse> {
    let filters = Filters::of(visit, Unsaid::CurrentSeason).await?;
    let standings =
        table::standings(&visit.db, &visit.cache, visit.caller, &filters.scope()).await?;
    let main = html! {
        div { h1 #standings { (visit.club.name) } p.hint { (filters.caption()) } }
        (tables::standings_with(&standings, |player| html! { (player.name) }))
        (tables::what_counts(&filters, &standings))
        @if standings.waiting > 0 { p.caveat { (msg!("numbers-waiting", count = standings.waiting)) } }
        @if !standings.assumed.is_empty() { p.caveat { (msg!("numbers-assumed-short")) } }
    };
    Ok(respond(HttpResponse::Ok().finish(), &visit.club.name, main))
}

fn failure(error: AppError) -> HttpResponse {
    let problem = Problem::from(&error);
    let why = match error.code() {
        Code::MalformedRequest => msg!("layout-bad-address").to_string(),
        _ => problem.detail.for_page(&[]).to_string(),
    };
    let title = problem.title.to_string();
    respond(http::refusal(error), &title, html! { h1 { (title) } p { (why) } })
}

fn respond(mut response: HttpResponse, title: &str, main: Markup) -> HttpResponse {
    let language = Language::current().tag();
    for (name, value) in [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CONTENT_LANGUAGE, language),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        // Nothing may outlast a revoked link or a name that has been hidden since.
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    let document = html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) " · Duelbook" }
                link rel="icon" href=(assets::address("icon.svg"));
                @for sheet in SHEETS {
                    link rel="stylesheet" href=(assets::address(&format!("styles/{sheet}.css")));
                }
            }
            body data-page="embed" { main #main.stack { (main) } }
        }
    };
    response.set_body(document.into_string()).map_into_boxed_body()
}
