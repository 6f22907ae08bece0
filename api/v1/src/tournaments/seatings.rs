use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use http::{Body, Conditional, Id, Idempotency, Query, Scorer, Visitor, list};
use model::{AppResult, Paging, SeatingId};
use ops::cache::Cache;
use ops::seatings::{self, KeptSeating, Replacing};
use ops::tournaments::seating::{self, Seating, SeatingRequest};
use store::{Db, Writer};

list!(
    /// Kept seatings, the newest first.
    KeptSeatingList of KeptSeating
);

/// Seat whoever came tonight
///
/// As few tables as `table_size` allows, with sizes within one of each other. It stores nothing:
/// it learns who has played with whom, and who has sat out, from the matches that are entered and
/// from the kept seatings.
#[utoipa::path(post, path = "/v1/clubs/{club}/seatings",
    responses((status = 200, description = "The tables", body = Seating)))]
pub async fn seat_players(
    Scorer(caller): Scorer,
    db: Db,
    cache: Data<Cache>,
    key: Idempotency,
    Body(mut asked): Body<SeatingRequest>,
) -> AppResult<Json<Seating>> {
    // Nothing is stored, so a repeat gets the same tables by drawing the same lots.
    let of_key = key.of(caller.token_id).and_then(|it| it.key.first_chunk().copied());
    asked.seed = asked.seed.or(of_key.map(u32::from_be_bytes));
    seating::seat(&db, &cache, caller, asked).await.map(Json)
}

/// Seat whoever came, and keep the seating
///
/// The tables are drawn as by `POST /seatings`. The wall and the television show them, and later
/// seatings learn from them before their results are in.
#[utoipa::path(post, path = "/v1/clubs/{club}/kept-seatings",
    responses((status = 201, description = "The seating", body = KeptSeating)))]
pub async fn keep_seating(
    Scorer(caller): Scorer,
    db: Db,
    cache: Data<Cache>,
    Query(replacing): Query<Replacing>,
    key: Idempotency,
    Body(asked): Body<SeatingRequest>,
) -> AppResult<HttpResponse> {
    let kept = seatings::keep(key.writer(&db, caller), &cache, caller, asked, replacing).await?;
    Ok(HttpResponse::Created().json(kept))
}

/// List kept seatings
#[utoipa::path(get, path = "/v1/clubs/{club}/kept-seatings",
    responses((status = 200, description = "A page of seatings", body = KeptSeatingList)))]
pub async fn list_kept_seatings(
    Visitor(caller): Visitor,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<KeptSeatingList>> {
    Ok(Json(seatings::page(&db, caller.club_id, &paging).await?.into()))
}

/// Read a kept seating
///
/// A table has the matches that name it in `seating`. It also has any match of just its players
/// that is entered before the next seating, and within 12 hours.
#[utoipa::path(get, path = "/v1/clubs/{club}/kept-seatings/{id}",
    responses((status = 200, description = "The seating", body = KeptSeating)))]
pub async fn get_kept_seating(
    Visitor(caller): Visitor,
    db: Db,
    Id(id): Id<SeatingId>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    conditional.json(&seatings::get(&db, caller.club_id, id).await?)
}

/// Delete a kept seating
///
/// Its matches stay.
#[utoipa::path(delete, path = "/v1/clubs/{club}/kept-seatings/{id}",
    responses((status = 204, description = "The seating is deleted")))]
pub async fn delete_kept_seating(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<SeatingId>,
) -> AppResult<HttpResponse> {
    seatings::delete(Writer::new(&db, caller), id).await?;
    Ok(HttpResponse::NoContent().finish())
}
