use actix_web::web::{Data, Json};
use http::{Body, Idempotency, Scorer};
use model::AppResult;
use ops::cache::Cache;
use ops::tournaments::seating::{self, Seating, SeatingRequest};
use store::Db;

/// Seat whoever came tonight
///
/// As few tables as `table_size` allows, with sizes within one of each other. It stores nothing:
/// it learns who has played with whom, and who has sat out, from the matches that are entered.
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
