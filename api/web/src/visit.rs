//! Letting someone in to a page that shows a club's data.

use actix_web::http::header::AUTHORIZATION;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use chrono::{NaiveDate, Utc};
use chrono_tz::Tz;
use duelbook_messages::{Language, msg, named};
use http::{Argument, Id, Visitor, admit};
use maud::html;
use model::{Access, AppResult, Caller, Club, Code, MatchId, PlayerId};
use ops::cache::Cache;
use store::Db;
use uuid::Uuid;

use super::layout::{self, Page};

pub struct Visit {
    pub request: HttpRequest,
    pub db: Db,
    pub cache: Data<Cache>,
    pub caller: Caller,
    pub club: Club,
}

impl Visit {
    async fn admitted(request: &HttpRequest) -> AppResult<Self> {
        admit(request, Access::Visitor).await?;
        let Visitor(caller) = Visitor::extract(request).await?;
        let db = Db::extract(request).await?;
        let cache = Data::<Cache>::extract(request).await?;
        let club = store::clubs::get(&mut *db.connect().await?, caller.club_id).await?;
        Ok(Self { request: request.clone(), db, cache, caller, club })
    }

    pub async fn id<T: From<Uuid> + 'static>(&self) -> AppResult<T> {
        Ok(Id::<T>::extract(&self.request).await?.0)
    }

    /// Whether the caller is a member, and one of these players.
    pub fn is_among<'p>(&self, players: impl IntoIterator<Item = &'p model::PlayerRef>) -> bool {
        players.into_iter().any(|player| Some(player.id) == self.caller.member())
    }

    /// In the club's time zone.
    pub fn today(&self) -> NaiveDate {
        let zone: Tz = self.club.time_zone.parse().unwrap_or(Tz::UTC);
        Utc::now().with_timezone(&zone).date_naive()
    }

    /// The address of one of the club's pages.
    pub fn address(&self, below: &str) -> String {
        format!("/clubs/{}{below}", self.club.slug)
    }

    pub fn match_address(&self, id: MatchId) -> String {
        self.address(&format!("/matches/{id}"))
    }

    pub fn player_address(&self, id: PlayerId) -> String {
        self.address(&format!("/players/{id}"))
    }
}

pub async fn serve(
    request: HttpRequest,
    render: impl AsyncFnOnce(&Visit) -> AppResult<Page>,
) -> HttpResponse {
    serve_in(|_| Language::current(), request, render).await
}

/// [`serve`], in the language that suits the visit.
pub async fn serve_in(
    language: fn(&Visit) -> Language,
    request: HttpRequest,
    render: impl AsyncFnOnce(&Visit) -> AppResult<Page>,
) -> HttpResponse {
    let visit = match Visit::admitted(&request).await {
        Ok(visit) => visit,
        Err(refusal) if matches!(refusal.code(), Code::Unauthorized | Code::NotFound) => {
            return locked(&request).refuse(&request, refusal);
        }
        Err(failure) => return layout::failure(&request, failure),
    };
    let answer = async {
        match render(&visit).await {
            Ok(page) => page.respond(&request),
            Err(failure) => layout::failure(&request, failure),
        }
    };
    language(&visit).speak_during(answer).await
}

/// The same for a private club as for one that does not exist. A browser sends no token with a
/// page's address, so members get this first too, and the script asks again with theirs.
/// The lock is therefore shown only once it is known to be meant for the reader: the request had a
/// token, the script has found none, or there is no script.
fn locked(request: &HttpRequest) -> Page {
    let lock = html! {
        div.locked.stack {
            h1 { (msg!("layout-members-only")) }
            p { (msg!("layout-members-only-why")) }
            a.button.primary href=(layout::sign_in_address(request)) { (msg!("layout-sign-in")) }
        }
    };
    if request.headers().contains_key(AUTHORIZATION) {
        return Page::live(msg!("layout-members-only"), lock);
    }
    let main = html! {
        div.unless-signed-in { (lock) }
        noscript { (lock) }
        p.opening { (msg!("layout-opening")) }
    };
    Page::live(named("shell-title", "club"), main)
}
