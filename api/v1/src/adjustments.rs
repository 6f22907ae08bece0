//! What the routes of penalties and bonuses share, in a season and in a tournament.

use chrono::{DateTime, Utc};
use duelbook_domain::standings::Points;
use duelbook_messages::msg;
use http::list;
use model::{AdjustmentId, AppError, AppResult, Caller, Paging, PlayerRef, ReportWarning};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A penalty or a bonus in the table of a season or a tournament.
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
    /// Only in the answer to giving one that alters a tournament's winner or who qualifies from it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub warnings: Vec<ReportWarning>,
}

impl Adjustment {
    pub fn shown_to(caller: Caller, (stored, name): (model::Adjustment, String)) -> Self {
        let model::Adjustment { id, player, points, reason, created_at } = stored;
        let reason = caller.reads_text_of(&[Some(player)]).then_some(reason);
        Self {
            id,
            player: PlayerRef { id: player, name },
            points,
            reason,
            created_at,
            warnings: Vec::new(),
        }
    }

    pub fn page(
        caller: Caller,
        mut all: Vec<(model::Adjustment, String)>,
        paging: &Paging,
    ) -> AppResult<AdjustmentList> {
        let after = paging.after::<AdjustmentId>()?;
        all.retain(|(adjustment, _)| Some(adjustment.id) > after);
        all.sort_by_key(|(adjustment, _)| adjustment.id);
        let page = paging.page(all, |(adjustment, _)| adjustment.id);
        Ok(page.map(|named| Self::shown_to(caller, named)).into())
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
    pub fn id(&self) -> AppResult<AdjustmentId> {
        self.adjustment.parse().map_err(|_| AppError::not_found(msg!("no-such-adjustment")))
    }
}
