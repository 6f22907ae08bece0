//! Pages that their scripts fill. They hold nothing of a club, so anyone may have them.

use actix_web::{HttpRequest, HttpResponse};
use duelbook_messages::{Message, msg, named};
use http::admit;
use maud::{Markup, html};
use model::Access;

use super::layout::{self, Page};

pub struct Shell {
    pub path: &'static str,
    /// Its entry in `main.js`, and in the catalogue's `shell-title`.
    script: &'static str,
    /// What stands above the script's part.
    top: fn(&Shell, &HttpRequest) -> Markup,
}

const fn shell(
    path: &'static str,
    script: &'static str,
    top: fn(&Shell, &HttpRequest) -> Markup,
) -> Shell {
    Shell { path, script, top }
}

const MANAGE: &str = "/clubs/{club}/manage";

pub static SHELLS: &[Shell] = &[
    shell("/", "calculator", welcome),
    shell("/sign-in", "sign-in", sign_in),
    shell("/new-club", "new-club", heading),
    shell("/clubs/{club}/new", "new-match", heading),
    shell("/clubs/{club}/matches/{id}/table", "table", unseen_heading),
    shell("/clubs/{club}/matches/{id}/correct", "correct", heading),
    shell("/clubs/{club}/matches/{id}/log", "log", unseen_heading),
    shell("/clubs/{club}/matches/{id}/confirm", "confirm", heading),
    shell("/clubs/{club}/numbers", "numbers", unseen_heading),
    shell("/clubs/{club}/new-tournament", "new-tournament", heading),
    shell("/clubs/{club}/tournaments/{id}/run", "run", heading),
    shell("/clubs/{club}/tournaments/{id}/tables/{table}", "pairing", unseen_heading),
    shell("/clubs/{club}/seating", "seating", heading),
    shell("/clubs/{club}/manage/players", "players", owners_pages),
    shell("/clubs/{club}/manage/members", "members", owners_pages),
    shell("/clubs/{club}/manage/tokens", "tokens", owners_pages),
    shell("/clubs/{club}/manage/activity", "activity", owners_pages),
    shell("/clubs/{club}/manage/seasons", "seasons", owners_pages),
    shell("/clubs/{club}/manage/titles", "titles", owners_pages),
    shell("/clubs/{club}/manage/box", "box", owners_pages),
    shell("/clubs/{club}/manage/files", "files", owners_pages),
    shell("/clubs/{club}/manage/webhooks", "webhooks", owners_pages),
    shell("/clubs/{club}/manage/website", "website", owners_pages),
    shell(MANAGE, "club", owners_pages),
];

impl Shell {
    fn title(&self) -> Message {
        named("shell-title", self.script)
    }

    pub async fn serve(&self, request: HttpRequest) -> HttpResponse {
        if let Err(refusal) = admit(&request, Access::Open).await {
            return layout::failure(&request, refusal);
        }
        let main = html! {
            ((self.top)(self, &request))
            noscript { p.empty { (msg!("shell-needs-script")) } }
            div #app.stack {}
        };
        let page = Page {
            title: self.title().to_string(),
            script: self.script,
            narrow: self.path != "/",
            main,
        };
        page.respond(&request)
    }
}

fn heading(shell: &Shell, _: &HttpRequest) -> Markup {
    html! { h1 { (shell.title()) } }
}

/// At the table, the top of a phone's screen belongs to the score.
fn unseen_heading(shell: &Shell, _: &HttpRequest) -> Markup {
    html! { h1.unseen { (shell.title()) } }
}

fn welcome(shell: &Shell, _: &HttpRequest) -> Markup {
    html! {
        div.hero.stack {
            h1 { (msg!("welcome-heading")) }
            p { (msg!("welcome-about")) }
            div #ways-in.actions {
                a.button href="/sign-in" { (msg!("welcome-sign-in")) }
                a.button href="/new-club" { (named("shell-title", "new-club")) }
            }
        }
        div { h2 { (shell.title()) } p.hint { (msg!("welcome-no-account")) } }
    }
}

fn sign_in(shell: &Shell, request: &HttpRequest) -> Markup {
    html! {
        (heading(shell, request))
        p {
            (msg!("shell-how-to-sign-in"))
        }
    }
}

fn owners_pages(shell: &Shell, request: &HttpRequest) -> Markup {
    let club = layout::club_address(request).unwrap_or_default();
    html! {
        nav.filters aria-label=(msg!("layout-manage")) {
            div.chips {
                @for other in SHELLS.iter().filter(|other| other.path.starts_with(MANAGE)) {
                    a.chip href=(other.path.replace("/clubs/{club}", &club))
                        aria-current=[(other.path == shell.path).then_some("page")] {
                            (other.title())
                        }
                }
            }
        }
        (heading(shell, request))
    }
}
