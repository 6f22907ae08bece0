use actix_web::web::Json;
use duelbook_domain::games::dark_arts::{self, Design};
use http::{Query, list};
use model::{AppResult, Paging};

list!(
    /// Card designs, in order of id.
    DarkArtsCardList of Design
);

/// List the cards of Defence Against the Dark Arts
///
/// Model-transcribed from the scans in the GitHub repository Tomo1312/HB. The copies of each design
/// come from that repository's list, and only their totals are confirmed.
#[utoipa::path(get, path = "/v1/games/dark_arts/cards",
    responses((status = 200, description = "A page of card designs", body = DarkArtsCardList)))]
pub async fn list_dark_arts_cards(
    Query(paging): Query<Paging>,
) -> AppResult<Json<DarkArtsCardList>> {
    Ok(Json(paging.page_of_fixed(dark_arts::designs().iter())?.map(Design::clone).into()))
}
