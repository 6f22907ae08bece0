//! Failures as HTTP gives them: a status, and a body of `application/problem+json`.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::vocabulary::{ErrorCode, Violation};
use crate::model::{AppError, Code, MatchId, Particulars, SheetStart};

/// Why a request failed (RFC 9457). A refused request has changed nothing.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    pub status: u16,
    /// Stable, and what a program should branch on. Later releases may add codes.
    #[schema(value_type = ErrorCode)]
    pub code: &'static str,
    pub title: String,
    /// A sentence for a person.
    pub detail: String,
    /// A JSON pointer to the field of the request's body that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pointer: Option<String>,
    /// With `illegal_move`: the rule that was broken. `GET /v1/games` lists each game's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Violation>)]
    pub violation: Option<&'static str>,
    /// With `illegal_move`: the move's place in this request, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub move_index: Option<usize>,
    /// With a 409 about a match: its current version.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub version: Option<i32>,
    /// With `unknown_player`: the club's most similar names, the best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub nearest: Option<Vec<String>>,
    /// With `merge_conflict`: matches in which both players sat. With `table_closed`: the table's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_ids: Option<Vec<MatchId>>,
    /// With `invalid_import`: the parameter that settles the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub asks_for: Option<&'static str>,
    /// With `invalid_import`: the start of each sheet, and the readings that may be meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sheets: Option<Vec<SheetStart>>,
}

impl Code {
    pub fn status(self) -> StatusCode {
        use Code::*;
        match self {
            MalformedRequest => StatusCode::BAD_REQUEST,
            Unauthorized => StatusCode::UNAUTHORIZED,
            Forbidden => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            StaleVersion | NameTaken | IdTaken | MergeConflict | PlayerHasMatches | TitleInUse
            | RulesetInUse | SeasonClosed | LastOwner | MatchVoided => StatusCode::CONFLICT,
            RoundOpen | TournamentOver | TableClosed | DraftOutdated | TooLate => {
                StatusCode::CONFLICT
            }
            CursorGone => StatusCode::GONE,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            UnsupportedMediaType => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            InvalidField | InvalidSetup | InvalidRules | InvalidSheet | InvalidPlacings
            | VariantNotInPlay | UnknownPlayer | DuplicatePlayer | WrongGame
            | IdempotencyKeyReused | IllegalMove | NothingToUndo | InvalidImport => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl From<&AppError> for Problem {
    fn from(error: &AppError) -> Self {
        let Particulars {
            pointer,
            violation,
            move_index,
            version,
            nearest,
            match_ids,
            asks_for,
            sheets,
        } = error.particulars().clone();
        Self {
            status: error.code().status().as_u16(),
            code: error.code().as_str(),
            title: error.code().title(),
            detail: error.detail().to_owned(),
            pointer,
            violation,
            move_index,
            version,
            nearest,
            match_ids,
            asks_for,
            sheets,
        }
    }
}

impl ResponseError for AppError {
    fn status_code(&self) -> StatusCode {
        self.code().status()
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = self.retry_after_seconds() {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.code() == Code::Unauthorized {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type("application/problem+json").json(Problem::from(self))
    }
}
