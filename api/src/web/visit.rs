//! Letting someone in to a page that shows a club's data.

use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use maud::html;
use uuid::Uuid;

use super::layout::{self, Page};
use crate::access::{Access, Caller, Visitor};
use crate::clubs::{self, Club};
use crate::db::Db;
use crate::http::{ApiError, ApiResult, Code, Id, gate};
use crate::standings::Cache;

pub struct Visit {
    pub request: HttpRequest,
    pub db: Data<Db>,
    pub cache: Data<Cache>,
    pub caller: Caller,
    pub club: Club,
}

impl Visit {
    async fn admitted(request: &HttpRequest) -> ApiResult<Self> {
        gate::admit(request, Access::Visitor).await?;
        let Visitor(caller) = Visitor::extract(request).await?;
        let db = Data::<Db>::extract(request).await.map_err(ApiError::internal)?;
        let cache = Data::<Cache>::extract(request).await.map_err(ApiError::internal)?;
        let club = clubs::store::get(&mut *db.connect().await?, caller.club_id).await?;
        Ok(Self { request: request.clone(), db, cache, caller, club })
    }

    pub async fn id(&self) -> ApiResult<Uuid> {
        Ok(Id::extract(&self.request).await?.0)
    }

    /// The address of one of the club's pages.
    pub fn address(&self, below: &str) -> String {
        format!("/clubs/{}{below}", self.club.slug)
    }

    pub fn match_address(&self, id: Uuid) -> String {
        self.address(&format!("/matches/{id}"))
    }

    pub fn player_address(&self, id: Uuid) -> String {
        self.address(&format!("/players/{id}"))
    }
}

pub async fn serve(
    request: HttpRequest,
    render: impl AsyncFnOnce(&Visit) -> ApiResult<Page>,
) -> HttpResponse {
    let rendered = match Visit::admitted(&request).await {
        Ok(visit) => render(&visit).await,
        Err(refusal) if matches!(refusal.code(), Code::Unauthorized | Code::NotFound) => {
            return locked(&request).refuse(&request, refusal);
        }
        Err(failure) => Err(failure),
    };
    match rendered {
        Ok(page) => page.respond(&request),
        Err(failure) => layout::failure(&request, failure),
    }
}

/// The same for a private club as for one that does not exist. A browser sends no token with a
/// page's address, so members get this first too, and the script asks again with theirs.
fn locked(request: &HttpRequest) -> Page {
    let main = html! {
        div.locked.stack {
            h1 { "Members only" }
            p { "If there is a club here, it shows its results only to those who are signed in." }
            a.button.primary href=(layout::sign_in_address(request)) { "Sign in" }
        }
    };
    Page::live("Members only", main)
}
