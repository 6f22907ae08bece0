use std::time::Duration;

use actix_web::web::Json;
use http::{Route, route};
use model::{AppError, AppResult, Code};
use serde::Serialize;
use store::Db;
use utoipa::ToSchema;

/// A database that hangs must show as down, and not hang whoever asks.
const TIMEOUT: Duration = Duration::from_secs(10);

pub fn routes() -> Vec<Route> {
    vec![route!(get_health).refuses(&[Code::Unavailable])]
}

/// A server whose database answers.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
    /// Duelbook's version.
    version: &'static str,
}

/// Check that the server and its database answer
#[utoipa::path(get, path = "/health",
    responses((status = 200, description = "The database answers", body = Health)))]
async fn get_health(db: Db) -> AppResult<Json<Health>> {
    tokio::time::timeout(TIMEOUT, db.ping()).await.map_err(AppError::unavailable)??;
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}
