use actix_web::web::Json;
use duelbook_domain::schema::{GameId, GameRound, GameState};
use duelbook_domain::{Judgement, Outcome, Packed, Play, Record, RuleValues};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::http::Body;
use crate::model::vocabulary::WarningCode;
use crate::model::{AppResult, MatchId, Status};

/// What a play comes to.
#[derive(Serialize, ToSchema)]
pub struct Assessment {
    #[schema(value_type = GameId)]
    pub game: String,
    pub status: Status,
    /// Null until the game is finished.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// A summary of each finished round.
    #[schema(value_type = Vec<GameRound>)]
    pub rounds: Vec<Value>,
    /// The position, the score so far, and what is awaited from whom. Null for a sheet or placings.
    #[schema(required, value_type = Option<GameState>)]
    pub state: Option<Packed>,
    pub warnings: Vec<Warning>,
}

/// Something that was accepted, but is unusual or goes against an assumed rule.
#[derive(Debug, Serialize, ToSchema)]
pub struct Warning {
    /// One of the game's `warnings`, or `possible_duplicate`. Later releases may add codes.
    #[schema(value_type = WarningCode)]
    pub code: String,
    /// The move's place in the whole log, from 0. Null if no move is the cause.
    #[schema(required)]
    pub move_index: Option<usize>,
    pub message: String,
    /// With `possible_duplicate`: the match that was entered first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_id: Option<MatchId>,
}

impl Warning {
    pub const POSSIBLE_DUPLICATE: &str = "possible_duplicate";

    pub fn possible_duplicate(first: MatchId) -> Self {
        Self {
            code: Self::POSSIBLE_DUPLICATE.into(),
            move_index: None,
            message: "An earlier match has the same date, game, players and ranks. \
                      If the game was entered twice, void one of the two."
                .into(),
            match_id: Some(first),
        }
    }
}

impl From<duelbook_domain::Warning> for Warning {
    fn from(
        duelbook_domain::Warning { code, move_index, message }: duelbook_domain::Warning,
    ) -> Self {
        Self { code, move_index, message, match_id: None }
    }
}

/// Score a play
///
/// Checks every move, and explains the score line by line. It stores nothing.
#[utoipa::path(post, path = "/v1/score",
    responses((status = 200, description = "The play's assessment", body = Assessment)))]
pub async fn score_play(Body(play): Body<Play>) -> AppResult<Json<Assessment>> {
    let Judgement { record, rounds, .. } = Record::judge(play, RuleValues::new())?;
    Ok(Json(Assessment {
        game: record.game,
        status: Status::of(record.outcome.as_ref()),
        outcome: record.outcome,
        rounds: rounds.added,
        state: record.state,
        warnings: record.warnings.into_iter().map(Warning::from).collect(),
    }))
}
