use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use duelbook_messages::msg;
use http::{Admin, Body, Owner, Query, Reader};
use model::{AppError, AppResult, Club, ClubId, Paging, fields};
use ops::clubs::{ClubChanges, time_zone};
use store::Db;
use store::Writer;

use super::wire::{ClubList, Confirmation, CreatedClub, NewClub};

/// Create a club
///
/// The answer holds the club's first owner's token, which is never shown again.
#[utoipa::path(post, path = "/v1/clubs",
    responses((status = 201, description = "The club and its first token", body = CreatedClub)))]
pub async fn create_club(_: Admin, db: Db, Body(new): Body<NewClub>) -> AppResult<HttpResponse> {
    let club = Club {
        id: ClubId::generate(),
        slug: new.slug,
        name: fields::name(&new.name)?,
        time_zone: time_zone(new.time_zone.as_deref().unwrap_or("UTC"))?,
        language: ops::clubs::language(new.language.as_deref().unwrap_or("en"))?,
        public: new.public.unwrap_or(false),
        requires_confirmation: false,
        created_at: fields::now(),
    };
    let secret = ops::clubs::create(&db, &club).await?;
    let Club { id, slug, name, time_zone, language, public, created_at, .. } = club;
    let owner_token = secret.reveal();
    let created =
        CreatedClub { id, slug, name, time_zone, language, public, created_at, owner_token };
    Ok(HttpResponse::Created().json(created))
}

/// List clubs
#[utoipa::path(get, path = "/v1/clubs",
    responses((status = 200, description = "A page of the server's clubs", body = ClubList)))]
pub async fn list_clubs(
    _: Admin,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<ClubList>> {
    Ok(Json(store::clubs::list(&mut *db.connect().await?, &paging).await?.into()))
}

/// Read a club
#[utoipa::path(get, path = "/v1/clubs/{club}",
    responses((status = 200, description = "The club", body = Club)))]
pub async fn get_club(Reader(caller): Reader, db: Db) -> AppResult<Json<Club>> {
    store::clubs::get(&mut *db.connect().await?, caller.club_id).await.map(Json)
}

/// Change a club
///
/// A new time zone moves no match: `played_on` is a local date and is never shifted.
#[utoipa::path(patch, path = "/v1/clubs/{club}",
    responses((status = 200, description = "The club as changed", body = Club)))]
pub async fn update_club(
    Owner(caller): Owner,
    db: Db,
    Body(changes): Body<ClubChanges>,
) -> AppResult<Json<Club>> {
    ops::clubs::update(Writer::new(&db, caller), changes).await.map(Json)
}

/// Erase a club
///
/// Deletes the club with all that it has, for good, and frees its slug. Export it first if anything
/// is to be kept. The server's earlier backups still hold it.
#[utoipa::path(delete, path = "/v1/clubs/{club}",
    responses((status = 204, description = "The club is erased")))]
pub async fn erase_club(
    Owner(caller): Owner,
    db: Db,
    slug: Path<String>,
    Query(Confirmation { confirm }): Query<Confirmation>,
) -> AppResult<HttpResponse> {
    if confirm != *slug {
        let detail = msg!("club-erase-needs-slug", slug = slug.as_str());
        return Err(AppError::malformed(detail));
    }
    store::clubs::erasure::erase(Writer::new(&db, caller)).await?;
    Ok(HttpResponse::NoContent().finish())
}
