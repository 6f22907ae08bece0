use chrono::{DateTime, Utc};
use duelbook_domain::standings::Points;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{AdjustmentId, PlayerId};

/// A penalty or a bonus in the table of one season or tournament, as it is stored and exported.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = ExportedAdjustment)]
pub struct Adjustment {
    pub id: AdjustmentId,
    pub player: PlayerId,
    pub points: Points,
    #[schema(max_length = 200)]
    pub reason: String,
    pub created_at: DateTime<Utc>,
}
