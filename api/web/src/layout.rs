//! The frame and the headers of every page.

use actix_web::body::BoxBody;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};
use duelbook_messages::{Language, Message, msg};
use http::Problem;
use maud::{DOCTYPE, Markup, html};
use model::{AppError, Code};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::assets;
use super::language::{self, rich};

/// Nothing inline and nothing from another host. Scripts cannot turn text into markup either, but
/// through the one policy of `pages/wall.js`.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types own-page";

const SHEETS: &[&str] = &[
    "base",
    "controls",
    "scores",
    "pad",
    "table",
    "wall",
    "television",
    "honours",
    "import",
    "activity",
    "tournaments",
];

pub struct Page {
    pub title: String,
    /// Its entry in `main.js`.
    pub script: &'static str,
    /// One column, for forms.
    pub narrow: bool,
    pub main: Markup,
}

impl Page {
    /// A page that is rendered here, and that its script keeps up to date.
    pub fn live(title: impl ToString, main: Markup) -> Self {
        Self { title: title.to_string(), script: "wall", narrow: false, main }
    }

    pub fn respond(self, request: &HttpRequest) -> HttpResponse {
        self.respond_as(request, HttpResponse::Ok().finish())
    }

    /// With the status and headers of `error`, whose cause still reaches the log.
    pub fn refuse(self, request: &HttpRequest, error: AppError) -> HttpResponse {
        self.respond_as(request, http::refusal(error))
    }

    fn respond_as(self, request: &HttpRequest, mut response: HttpResponse) -> HttpResponse {
        for (name, value) in [
            (header::CONTENT_TYPE, "text/html; charset=utf-8"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::REFERRER_POLICY, "same-origin"),
            // One address has another page with a token, which must not outlast a sign-out.
            (header::CACHE_CONTROL, "no-store"),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        let language = HeaderValue::from_static(Language::current().tag());
        response.headers_mut().insert(header::CONTENT_LANGUAGE, language);
        response.set_body(BoxBody::new(self.document(request).into_string()))
    }

    fn document(self, request: &HttpRequest) -> Markup {
        let club = request.match_info().get("club");
        html! {
            (DOCTYPE)
            html lang=(Language::current().tag()) data-layout=(self.script) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · Duelbook" }
                    link rel="icon" href=(assets::address("icon.svg"));
                    @for sheet in SHEETS {
                        @let file = format!("styles/{sheet}.css");
                        link rel="stylesheet" href=(assets::address(&file));
                    }
                    script type="module" src=(assets::address("main.js")) {}
                }
                body data-page=(self.script) data-club=[club] {
                    header.masthead {
                        a.skip href="#main" { (msg!("layout-skip")) }
                        div {
                            a.brand href="/" aria-label="Duelbook" {
                                img src=(assets::address("icon.svg")) alt="" width="28" height="28";
                                span { "Duelbook" }
                            }
                            nav aria-label=(msg!("layout-navigation")) { (navigation(request)) }
                        }
                    }
                    p #connection role="status" {}
                    main #main.narrow[self.narrow] { (self.main) }
                    footer {
                        span { (rich!("layout-disclaimer"; duelbook = html! { a href="/" { "Duelbook" } })) }
                        (language::menu())
                        a href="/docs" { (msg!("layout-api")) }
                        button #sign-out.for-reader type="button" { (msg!("layout-sign-out")) }
                    }
                }
            }
        }
    }
}

/// The address of the wall of the club that a request's path names.
pub fn club_address(request: &HttpRequest) -> Option<String> {
    const UNSAFE: &percent_encoding::AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
    let slug = request.match_info().get("club")?;
    Some(format!("/clubs/{}", utf8_percent_encode(slug, UNSAFE)))
}

/// The sign-in page, which then leads back to this one.
pub fn sign_in_address(request: &HttpRequest) -> String {
    let here = request.uri().path_and_query().map_or("/", |here| here.as_str());
    format!("/sign-in?next={}", utf8_percent_encode(here, NON_ALPHANUMERIC))
}

fn navigation(request: &HttpRequest) -> Markup {
    let link = |href: &str, words: Message, class: Option<&str>| {
        let has_parts = href.ends_with("/manage") || href.ends_with("/tournaments");
        let within = has_parts && request.path().starts_with(href);
        let current = (request.path() == href || within).then_some("page");
        html! { a href=(href) class=[class] aria-current=[current] { (words) } }
    };
    match club_address(request) {
        Some(club) => html! {
            (link(&format!("{club}/me"), msg!("me-heading"), Some("for-person")))
            (link(&club, msg!("layout-standings"), None))
            (link(&format!("{club}/matches"), msg!("layout-matches"), None))
            (link(&format!("{club}/honours"), msg!("layout-honours"), None))
            (link(&format!("{club}/tournaments"), msg!("layout-tournaments"), None))
            (link(&format!("{club}/new"), msg!("layout-play"), Some("for-player")))
            (link(&format!("{club}/manage"), msg!("layout-manage"), Some("for-owner")))
            (link(&sign_in_address(request), msg!("layout-sign-in"), Some("for-visitor")))
        },
        None => html! {
            (link("/new-club", msg!("layout-new-club"), None))
            (link("/sign-in", msg!("layout-sign-in"), None))
        },
    }
}

pub fn failure(request: &HttpRequest, error: AppError) -> HttpResponse {
    let problem = Problem::from(&error);
    // The cause of a bad address is put in the API's terms.
    let is_bad_address = error.code() == Code::MalformedRequest;
    let home = club_address(request);
    let main = html! {
        h1 { (problem.title) }
        p { @if is_bad_address { (msg!("layout-bad-address")) } @else { (problem.detail.for_page(&[])) } }
        p {
            @if let Some(wall) = home { a href=(wall) { (msg!("layout-to-standings")) } }
            @else { a href="/" { (msg!("layout-to-first-page")) } }
        }
    };
    Page::live(&problem.title, main).refuse(request, error)
}
