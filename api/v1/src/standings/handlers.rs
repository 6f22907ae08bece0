use actix_web::HttpResponse;
use actix_web::web::Data;
use http::{Conditional, Format, Id, Query, Visitor};
use model::{AppResult, PlayerId, ScopeFilter};
use ops::cache::Cache;
use ops::standings::honours::{Honours, HonoursFilter, honours};
use ops::standings::house_cup::{HouseCupTable, house_cup};
use ops::standings::statistics::{PlayerStatistics, statistics};
use ops::standings::table::{Standings, standings};
use store::Db;

use super::sheets;

/// Read the standings
///
/// They reflect every write that has been acknowledged. With `season`, its points and tie-breaks
/// apply; otherwise 3, 1, 0, then `wins` and `head_to_head`. Ratings run over the same matches as
/// the table. A closed season answers with its final table, unless another filter narrows it.
/// `Accept: text/csv` gives a spreadsheet.
#[utoipa::path(get, path = "/v1/clubs/{club}/standings",
    responses((status = 200, description = "The table",
        content((Standings = "application/json"), (String = "text/csv")))))]
pub async fn get_standings(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Query(filter): Query<ScopeFilter>,
    format: Format,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    let table = standings(&db, &cache, caller, &filter).await?;
    format.respond(&table, sheets::of_standings, &conditional)
}

/// Read the house cup
///
/// It credits the `house` of each side. `Accept: text/csv` gives a spreadsheet.
#[utoipa::path(get, path = "/v1/clubs/{club}/house-cup",
    responses((status = 200, description = "The house cup",
        content((HouseCupTable = "application/json"), (String = "text/csv")))))]
pub async fn get_house_cup(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Query(filter): Query<ScopeFilter>,
    format: Format,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    let cup = house_cup(&db, &cache, caller, &filter).await?;
    format.respond(&cup, sheets::of_house_cup, &conditional)
}

/// Read a player's statistics
///
/// Over the matches that the standings count with the same filters.
#[utoipa::path(get, path = "/v1/clubs/{club}/players/{id}/statistics",
    responses((status = 200, description = "The statistics", body = PlayerStatistics)))]
pub async fn get_player_statistics(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<PlayerId>,
    Query(filter): Query<ScopeFilter>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    Ok(conditional.answer(&*statistics(&db, &cache, caller, id, &filter).await?))
}

/// Read the honours
///
/// The hall of fame: each closed season's podium and house cup, the winners of tournaments, and the
/// records of each game and title: over all time, or for one season or year. Ties are shared.
#[utoipa::path(get, path = "/v1/clubs/{club}/honours",
    responses((status = 200, description = "The honours", body = Honours)))]
pub async fn get_honours(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Query(filter): Query<HonoursFilter>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    Ok(conditional.answer(&*honours(&db, &cache, caller, filter).await?))
}
