//! The link by which a private club shows its standings on its own site.

use std::fmt::Display;

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use http::Owner;
use model::AppResult;
use serde::Serialize;
use store::{Db, Writer};
use utoipa::ToSchema;

/// The link that opens a club's embedded standings, and nothing else, also if the club is private.
#[derive(Serialize, ToSchema)]
pub struct EmbedLink {
    /// The page's address on this server, with its key. Null if the club has no link.
    #[schema(required)]
    pub path: Option<String>,
}

impl EmbedLink {
    fn of(slug: &str, key: Option<impl Display>) -> Json<Self> {
        Json(Self { path: key.map(|key| format!("/clubs/{slug}/embed?key={key}")) })
    }
}

/// Read the link to the embedded standings
#[utoipa::path(get, path = "/v1/clubs/{club}/embed-link",
    responses((status = 200, description = "The link, if the club has one", body = EmbedLink)))]
pub async fn get_embed_link(
    Owner(caller): Owner,
    db: Db,
    slug: Path<String>,
) -> AppResult<Json<EmbedLink>> {
    let key = store::clubs::embed_link::key(&mut *db.connect().await?, caller.club_id).await?;
    Ok(EmbedLink::of(&slug, key))
}

/// Make a link to the embedded standings
///
/// Whoever has the link sees the standings of every season and game, with public names. A club has
/// one link, so a repeat gives the same one. To replace it, revoke it first.
#[utoipa::path(put, path = "/v1/clubs/{club}/embed-link",
    responses((status = 200, description = "The link", body = EmbedLink)))]
pub async fn make_embed_link(
    Owner(caller): Owner,
    db: Db,
    slug: Path<String>,
) -> AppResult<Json<EmbedLink>> {
    let key = ops::clubs::make_embed_link(Writer::new(&db, caller)).await?;
    Ok(EmbedLink::of(&slug, Some(key)))
}

/// Revoke the link to the embedded standings
///
/// It stops working at once. A public club's embedded standings need no link, and stay open.
#[utoipa::path(delete, path = "/v1/clubs/{club}/embed-link",
    responses((status = 204, description = "The club has no link")))]
pub async fn revoke_embed_link(Owner(caller): Owner, db: Db) -> AppResult<HttpResponse> {
    ops::clubs::revoke_embed_link(Writer::new(&db, caller)).await?;
    Ok(HttpResponse::NoContent().finish())
}
