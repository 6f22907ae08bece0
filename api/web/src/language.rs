//! A person's choice of language, which a cookie remembers, and sentences with markup in them.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse};
use duelbook_messages::{Language, Message, msg};
use maud::{Markup, html};

const COOKIE: &str = "language";
/// The longest that browsers keep a cookie: 400 days.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

/// Marks the place of markup in a sentence. No stored text can hold it.
const SLOT: char = '\0';

/// The language that was chosen on one of the pages, in this browser.
pub fn chosen_language(request: &HttpRequest) -> Option<Language> {
    let cookies = request.headers().get_all(header::COOKIE).filter_map(|it| it.to_str().ok());
    let mut pairs = cookies.flat_map(|it| it.split(';')).filter_map(|it| it.trim().split_once('='));
    Language::find(pairs.find(|(name, _)| *name == COOKIE)?.1)
}

/// The server sets the cookie, because Safari keeps one from a script for only a week.
pub async fn choose(request: HttpRequest) -> HttpResponse {
    let Some(language) = Language::find(request.match_info().query("tag")) else {
        return super::no_such_page(&request);
    };
    let cookie =
        format!("{COOKIE}={}; Max-Age={COOKIE_SECONDS}; Path=/; SameSite=Lax", language.tag());
    HttpResponse::NoContent().insert_header((header::SET_COOKIE, cookie)).finish()
}

/// Each language under its own name.
pub fn menu() -> Markup {
    html! {
        select #language aria-label=(msg!("layout-language")) autocomplete="off" {
            @for language in Language::offered() {
                option value=(language.tag()) lang=(language.tag()) selected[language == Language::current()] {
                    (language.name())
                }
            }
        }
    }
}

/// A message as markup. The arguments after the `;` are markup, such as a link:
/// `rich!("id", count; link = html! { … })`.
macro_rules! rich {
    ($id:literal $(, $name:ident $(= $value:expr)?)*; $($slot:ident = $markup:expr),+ $(,)?) => {
        $crate::language::fill(
            duelbook_messages::msg!($id $(, $name $(= $value)?)*),
            &[$((stringify!($slot), $markup)),+],
        )
    };
}
pub(crate) use rich;

/// The work of [`rich!`].
pub fn fill(message: Message, slots: &[(&'static str, Markup)]) -> Markup {
    let mark = |message: Message, name| message.with(name, &format!("{SLOT}{name}{SLOT}"));
    let sentence = slots.iter().map(|(name, _)| *name).fold(message, mark).to_string();
    html! {
        @for (index, part) in sentence.split(SLOT).enumerate() {
            @match slots.iter().find(|(name, _)| index % 2 == 1 && *name == part) {
                Some((_, markup)) => (markup),
                None => (part),
            }
        }
    }
}
