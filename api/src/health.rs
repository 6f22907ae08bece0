use std::time::Duration;

use actix_web::web::{Data, Json};
use diesel_async::SimpleAsyncConnection;
use serde::Serialize;
use utoipa::ToSchema;

use crate::db::Db;
use crate::http::{ApiError, ApiResult, Code, Route, route};

/// A database that hangs must show as down, and not hang whoever asks.
const PATIENCE: Duration = Duration::from_secs(10);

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
async fn get_health(db: Data<Db>) -> ApiResult<Json<Health>> {
    let probe = async { ApiResult::Ok(db.connect().await?.batch_execute("SELECT 1").await?) };
    tokio::time::timeout(PATIENCE, probe).await.map_err(ApiError::unavailable)??;
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}
