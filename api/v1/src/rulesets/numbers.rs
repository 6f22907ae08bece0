use actix_web::web::Json;
use http::{Body, DryRun, Idempotency, Member, Query, Reader, list};
use model::{AppResult, Paging};
use ops::numbers::{BoxNumbers, NewNumbers, NumbersReport};
use store::Db;

list!(
    /// The games whose scores need numbers from their boxes.
    BoxNumbersList of BoxNumbers
);

/// List the numbers that the club lacks
///
/// A match of one of these games waits if its score needs a number that is `missing`, unless the
/// club has chosen the stand-ins.
#[utoipa::path(get, path = "/v1/clubs/{club}/numbers",
    responses((status = 200, description = "A page of games", body = BoxNumbersList)))]
pub async fn list_numbers(
    Reader(caller): Reader,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<BoxNumbersList>> {
    Ok(Json(ops::numbers::list(&db, caller.club_id, &paging).await?.into()))
}

/// Give numbers from the game's box
///
/// Adds settings that the club's default ruleset lacks, by making a new default. Matches that
/// waited for them are finished on their own dates, and running matches take them. A setting that
/// was given cannot be changed here: that takes a ruleset and a rescore.
#[utoipa::path(post, path = "/v1/clubs/{club}/numbers",
    responses((status = 200, description = "What was finished, and what is still missing", body = NumbersReport)))]
pub async fn give_numbers(
    Member(caller): Member,
    db: Db,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
    Body(new): Body<NewNumbers>,
) -> AppResult<Json<NumbersReport>> {
    ops::numbers::give(key.writer(&db, caller).dry_run(dry_run), new).await.map(Json)
}
