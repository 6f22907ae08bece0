//! Pages that their scripts fill. They hold nothing of a club, so anyone may have them.

use actix_web::{HttpRequest, HttpResponse};
use http::admit;
use maud::{Markup, html};
use model::Access;

use super::layout::{self, Page};

pub struct Shell {
    pub path: &'static str,
    script: &'static str,
    title: &'static str,
    /// What stands above the script's part.
    top: fn(&Shell, &HttpRequest) -> Markup,
}

const fn shell(
    path: &'static str,
    script: &'static str,
    title: &'static str,
    top: fn(&Shell, &HttpRequest) -> Markup,
) -> Shell {
    Shell { path, script, title, top }
}

const MANAGE: &str = "/clubs/{club}/manage";

pub static SHELLS: &[Shell] = &[
    shell("/", "calculator", "Score a game", welcome),
    shell("/sign-in", "sign-in", "Sign in", sign_in),
    shell("/new-club", "new-club", "Set up a club", heading),
    shell("/clubs/{club}/new", "new-match", "Start a match", heading),
    shell("/clubs/{club}/matches/{id}/table", "table", "At the table", unseen_heading),
    shell("/clubs/{club}/matches/{id}/correct", "correct", "Correct a match", heading),
    shell("/clubs/{club}/matches/{id}/log", "log", "The log", unseen_heading),
    shell("/clubs/{club}/numbers", "numbers", "The numbers on our box", unseen_heading),
    shell("/clubs/{club}/new-tournament", "new-tournament", "Set up a tournament", heading),
    shell("/clubs/{club}/tournaments/{id}/run", "run", "Run the tournament", heading),
    shell("/clubs/{club}/tournaments/{id}/tables/{table}", "pairing", "Your table", unseen_heading),
    shell("/clubs/{club}/seating", "seating", "Seat tonight’s players", heading),
    shell("/clubs/{club}/manage/players", "players", "Players", owners_pages),
    shell("/clubs/{club}/manage/tokens", "tokens", "Sign-ins and tokens", owners_pages),
    shell("/clubs/{club}/manage/seasons", "seasons", "Seasons", owners_pages),
    shell("/clubs/{club}/manage/titles", "titles", "Titles", owners_pages),
    shell("/clubs/{club}/manage/box", "box", "The numbers on our box", owners_pages),
    shell("/clubs/{club}/manage/files", "files", "Import and export", owners_pages),
    shell("/clubs/{club}/manage/webhooks", "webhooks", "Chat and webhooks", owners_pages),
    shell(MANAGE, "club", "The club", owners_pages),
];

impl Shell {
    pub async fn serve(&self, request: HttpRequest) -> HttpResponse {
        if let Err(refusal) = admit(&request, Access::Open).await {
            return layout::failure(&request, refusal);
        }
        let main = html! {
            ((self.top)(self, &request))
            noscript { p.empty { "This page needs JavaScript." } }
            div #app.stack {}
        };
        let page =
            Page { title: self.title.into(), script: self.script, narrow: self.path != "/", main };
        page.respond(&request)
    }
}

fn heading(shell: &Shell, _: &HttpRequest) -> Markup {
    html! { h1 { (shell.title) } }
}

/// At the table, the top of a phone's screen belongs to the score.
fn unseen_heading(shell: &Shell, _: &HttpRequest) -> Markup {
    html! { h1.unseen { (shell.title) } }
}

fn welcome(shell: &Shell, _: &HttpRequest) -> Markup {
    html! {
        div.hero.stack {
            h1 { "The score book for game night" }
            p { "Duelbook checks the game, explains the score, and keeps your club’s standings." }
            div #ways-in.actions {
                a.button href="/sign-in" { "Sign in to your club" }
                a.button href="/new-club" { "Set up a club" }
            }
        }
        div { h2 { (shell.title) } p.hint { "No account needed, and the server keeps nothing." } }
    }
}

fn sign_in(shell: &Shell, request: &HttpRequest) -> Markup {
    html! {
        (heading(shell, request))
        p {
            "Scan the QR code or open the link that an owner shows you, or paste a token."
        }
    }
}

fn owners_pages(shell: &Shell, request: &HttpRequest) -> Markup {
    let club = layout::club_address(request).unwrap_or_default();
    html! {
        nav.filters aria-label="Manage" {
            div.chips {
                @for other in SHELLS.iter().filter(|other| other.path.starts_with(MANAGE)) {
                    a.chip href=(other.path.replace("/clubs/{club}", &club))
                        aria-current=[(other.path == shell.path).then_some("page")] {
                            (other.title)
                        }
                }
            }
        }
        (heading(shell, request))
    }
}
