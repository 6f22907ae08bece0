//! Penalties and bonuses in a season's table.

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use chrono::{DateTime, Utc};
use duelbook_domain::standings::Points;
use duelbook_messages::msg;
use http::{Body, Id, Idempotency, Owner, Query, Visitor, list};
use model::{AdjustmentId, AppError, AppResult, Caller, Paging, PlayerRef, SeasonId};
use ops::seasons::NewAdjustment;
use serde::{Deserialize, Serialize};
use store::Db;
use store::Writer;
use utoipa::ToSchema;

/// A penalty or a bonus in a season's table.
#[derive(Serialize, ToSchema)]
pub struct Adjustment {
    pub id: AdjustmentId,
    pub player: PlayerRef,
    pub points: Points,
    /// Absent for a visitor of a public club, and for a member whose adjustment it is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<String>,
    pub created_at: DateTime<Utc>,
}

impl Adjustment {
    fn shown_to(caller: Caller, (stored, name): (model::Adjustment, String)) -> Self {
        let model::Adjustment { id, player, points, reason, created_at } = stored;
        let reason = caller.reads_text_of(&[Some(player)]).then_some(reason);
        Self { id, player: PlayerRef { id: player, name }, points, reason, created_at }
    }
}

list!(
    /// Adjustments, oldest first.
    AdjustmentList of Adjustment
);

#[derive(Deserialize)]
pub struct AdjustmentPath {
    adjustment: String,
}

impl AdjustmentPath {
    fn id(&self) -> AppResult<AdjustmentId> {
        self.adjustment.parse().map_err(|_| AppError::not_found(msg!("no-such-adjustment")))
    }
}

/// Give a penalty or a bonus
///
/// The points are added in the season's table, after each player's best results have been chosen.
/// Records, ratings and other tables are untouched.
#[utoipa::path(post, path = "/v1/clubs/{club}/seasons/{id}/adjustments",
    responses((status = 201, description = "The adjustment", body = Adjustment)))]
pub async fn create_adjustment(
    Owner(caller): Owner,
    db: Db,
    Id(season): Id<SeasonId>,
    key: Idempotency,
    Body(new): Body<NewAdjustment>,
) -> AppResult<HttpResponse> {
    let made = ops::seasons::adjust(key.writer(&db, caller), season, new).await?;
    Ok(HttpResponse::Created().json(Adjustment::shown_to(caller, made)))
}

/// List a season's penalties and bonuses
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}/adjustments",
    responses((status = 200, description = "A page of adjustments", body = AdjustmentList)))]
pub async fn list_adjustments(
    Visitor(caller): Visitor,
    db: Db,
    Id(season): Id<SeasonId>,
    Query(paging): Query<Paging>,
) -> AppResult<Json<AdjustmentList>> {
    let (after, mut conn) = (paging.after::<AdjustmentId>()?, db.connect().await?);
    store::seasons::get(&mut conn, caller.club_id, season).await?;
    let mut all = store::seasons::adjustments::all(&mut conn, caller.club_id, season).await?;
    all.retain(|(adjustment, _)| Some(adjustment.id) > after);
    let page = paging.page(all, |(adjustment, _)| adjustment.id);
    Ok(Json(page.map(|named| Adjustment::shown_to(caller, named)).into()))
}

/// Read a penalty or a bonus
#[utoipa::path(get, path = "/v1/clubs/{club}/seasons/{id}/adjustments/{adjustment}",
    responses((status = 200, description = "The adjustment", body = Adjustment)))]
pub async fn get_adjustment(
    Visitor(caller): Visitor,
    db: Db,
    Id(season): Id<SeasonId>,
    path: Path<AdjustmentPath>,
) -> AppResult<Json<Adjustment>> {
    let (id, mut conn) = (path.id()?, db.connect().await?);
    let found = store::seasons::adjustments::get(&mut conn, caller.club_id, season, id).await?;
    Ok(Json(Adjustment::shown_to(caller, found)))
}

/// Take back a penalty or a bonus
#[utoipa::path(delete, path = "/v1/clubs/{club}/seasons/{id}/adjustments/{adjustment}",
    responses((status = 204, description = "The adjustment is deleted")))]
pub async fn delete_adjustment(
    Owner(caller): Owner,
    db: Db,
    Id(season): Id<SeasonId>,
    path: Path<AdjustmentPath>,
) -> AppResult<HttpResponse> {
    ops::seasons::delete_adjustment(Writer::new(&db, caller), season, path.id()?).await?;
    Ok(HttpResponse::NoContent().finish())
}
