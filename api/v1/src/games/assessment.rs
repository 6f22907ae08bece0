use actix_web::web::Json;
use duelbook_domain::schema::{GameId, GameRound, GameState};
use duelbook_domain::{Judgement, Outcome, Packed, Play, Record, Wins, games};
use duelbook_messages::{Message, Params, Wording, msg};
use http::Body;
use model::vocabulary::WarningCode;
use model::{AppResult, Doubt, MatchId, ReportWarning, SeasonId, Status, TournamentId};
use ops::off_thread;
use serde::Serialize;
use serde_json::Value;
use store::Party;
use utoipa::ToSchema;

/// What a play comes to.
#[derive(Serialize, ToSchema)]
pub struct Assessment {
    #[schema(value_type = GameId)]
    pub game: String,
    pub status: Status,
    /// The settings that a game which is over waits for, sorted by name. Empty for any other.
    pub needs: Vec<String>,
    /// Null until the game is finished.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// A summary of each finished round.
    #[schema(value_type = Vec<GameRound>)]
    pub rounds: Vec<Value>,
    /// The position, the score so far, and what is awaited from whom. Null for placings, and for a
    /// sheet unless it waits for numbers.
    #[schema(required, value_type = Option<GameState>)]
    pub state: Option<Packed>,
    pub warnings: Vec<Warning>,
}

/// Something that was accepted, but is unusual or goes against an assumed rule.
#[derive(Debug, Serialize, ToSchema)]
pub struct Warning {
    /// One of the game's `warnings`, or for any game `possible_duplicate`, `unusual_date`,
    /// `archived_player`, `similar_title`, `season_closed`, `does_not_fit` or `warnings_left_out`. The
    /// answer to a change may also have `winner_changed`, `bracket_conflict` or `qualifiers_changed`,
    /// about the match's tournament. Later releases may add codes.
    #[schema(value_type = WarningCode)]
    pub code: String,
    /// The move's place in the whole log, from 0. Null if no move is the cause.
    #[schema(required)]
    pub move_index: Option<usize>,
    pub message: Message,
    #[serde(skip_serializing_if = "Params::is_empty")]
    #[schema(required = false)]
    pub params: Params,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub wording: Option<Wording>,
    /// With `possible_duplicate`: the match that was entered first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_id: Option<MatchId>,
    /// With `season_closed`: the season, or one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub season_id: Option<SeasonId>,
    /// With a warning about a tournament: which.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament_id: Option<TournamentId>,
}

impl Warning {
    pub fn possible_duplicate(first: MatchId) -> Self {
        let message = msg!("match-possible-duplicate");
        Self { match_id: Some(first), ..Doubt::PossibleDuplicate.warning(message).into() }
    }

    pub fn season_closed(season: SeasonId) -> Self {
        let message = msg!("match-season-closed");
        Self { season_id: Some(season), ..Doubt::SeasonClosed.warning(message).into() }
    }
}

impl From<duelbook_domain::Warning> for Warning {
    fn from(
        duelbook_domain::Warning { code, move_index, message }: duelbook_domain::Warning,
    ) -> Self {
        let (params, wording) = (message.params(), message.wording());
        Self {
            code,
            move_index,
            message,
            params,
            wording,
            match_id: None,
            season_id: None,
            tournament_id: None,
        }
    }
}

impl From<ReportWarning> for Warning {
    fn from(ReportWarning { code, message, tournament_id }: ReportWarning) -> Self {
        Self {
            tournament_id,
            ..duelbook_domain::Warning { code, move_index: None, message }.into()
        }
    }
}

/// Score a play
///
/// Checks every move, and explains the score line by line. It stores nothing. A score that needs
/// numbers from the game's box takes them from the play's `rules`, or else names them in `needs`.
#[utoipa::path(post, path = "/v1/score",
    responses((status = 200, description = "The play's assessment", body = Assessment)))]
pub async fn score_play(Body(play): Body<Play>) -> AppResult<Json<Assessment>> {
    // With no club to ask, a play of `other` is taken as the first of its title.
    let wins = if play.game == games::OTHER { Wins::told_by(&play)? } else { Wins::default() };
    let judge = move |play| Record::judge(play, wins.rules());
    let Judgement { record, rounds, .. } =
        off_thread::judge_play(Party::Server, play, judge).await??;
    Ok(Json(Assessment {
        state: record.shown_state(),
        game: record.game,
        status: Status::of(record.outcome.as_ref()),
        needs: record.needs,
        outcome: record.outcome,
        rounds: rounds.added,
        warnings: record.warnings.into_iter().map(Warning::from).collect(),
    }))
}
