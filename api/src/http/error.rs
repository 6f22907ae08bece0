use std::fmt::{self, Display};

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use duelbook_domain::PlayError;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Code;
use crate::openapi::vocabulary::{ErrorCode, Violation};

pub type ApiResult<T> = Result<T, ApiError>;

/// Why a request failed (RFC 9457). A refused request has changed nothing.
#[derive(Debug, Clone, Default, Serialize, ToSchema)]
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
    /// With `merge_conflict`: matches in which both players sat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_ids: Option<Vec<Uuid>>,
}

/// A failure: a [`Problem`] for the client, and for the log a cause that the client never sees.
#[derive(Debug, Clone)]
pub struct ApiError {
    code: Code,
    problem: Box<Problem>,
    cause: Option<String>,
    retry_after_seconds: Option<u64>,
}

impl ApiError {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let problem = Problem {
            status: code.status().as_u16(),
            code: code.as_str(),
            title: code.title(),
            detail: detail.into(),
            ..Problem::default()
        };
        Self { code, problem: Box::new(problem), cause: None, retry_after_seconds: None }
    }

    pub fn invalid_field(pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(Code::InvalidField, detail).at(pointer)
    }

    pub fn malformed(detail: impl Into<String>) -> Self {
        Self::new(Code::MalformedRequest, detail)
    }

    /// `thing` is a noun, such as "match".
    pub fn not_found(thing: &str) -> Self {
        Self::new(Code::NotFound, format!("There is no such {thing}."))
    }

    pub fn internal(cause: impl Display) -> Self {
        let detail = "Duelbook failed. Its log has the cause under this response's X-Request-Id.";
        Self { cause: Some(cause.to_string()), ..Self::new(Code::Internal, detail) }
    }

    pub fn unavailable(cause: impl Display) -> Self {
        let detail = "The database is busy or does not answer. Try again in a moment.";
        Self { cause: Some(cause.to_string()), ..Self::new(Code::Unavailable, detail) }
            .retry_after(2)
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after_seconds: Some(seconds), ..self }
    }

    /// Fills in the members that go with this code.
    pub fn with(mut self, extend: impl FnOnce(&mut Problem)) -> Self {
        extend(&mut self.problem);
        self
    }

    pub fn at(self, pointer: impl Into<String>) -> Self {
        self.with(|problem| problem.pointer = Some(pointer.into()))
    }

    /// A refusal of the play that stands in the body's `play` field.
    pub fn of_play(error: PlayError) -> Self {
        Self::from(error).with(|problem| {
            problem.pointer.iter_mut().for_each(|pointer| pointer.insert_str(0, "/play"));
        })
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }
}

impl Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause().unwrap_or(&self.problem.detail))
    }
}

impl std::error::Error for ApiError {}

impl ResponseError for ApiError {
    fn status_code(&self) -> StatusCode {
        self.code.status()
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = self.retry_after_seconds {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.code == Code::Unauthorized {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type("application/problem+json").json(&self.problem)
    }
}

impl From<PlayError> for ApiError {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::InvalidField { pointer, detail } => Self::invalid_field(pointer, detail),
            PlayError::InvalidSetup(detail) => Self::new(Code::InvalidSetup, detail),
            PlayError::InvalidRules(detail) => Self::new(Code::InvalidRules, detail),
            PlayError::InvalidSheet(detail) => Self::new(Code::InvalidSheet, detail),
            PlayError::InvalidPlacings(detail) => Self::new(Code::InvalidPlacings, detail),
            PlayError::VariantNotInPlay(detail) => Self::new(Code::VariantNotInPlay, detail),
            PlayError::WrongGame(detail) => Self::new(Code::WrongGame, detail),
            PlayError::NothingToUndo(detail) => Self::new(Code::NothingToUndo, detail),
            PlayError::IllegalMove { violation, move_index, detail } => {
                Self::new(Code::IllegalMove, detail).with(|problem| {
                    (problem.violation, problem.move_index) = (Some(violation), Some(move_index));
                })
            }
            unexpected => Self::internal(unexpected),
        }
    }
}
