//! Failures as HTTP gives them: a status, and a body of `application/problem+json`.

use actix_web::HttpResponse;
use actix_web::error::InternalError;
use actix_web::http::{StatusCode, header};
use duelbook_messages::{Message, Params, Wording};
use model::vocabulary::{ErrorCode, Violation};
use model::{AppError, Code, MatchId, Particulars, SheetReading, SheetStart};
use serde::Serialize;
use utoipa::ToSchema;

/// Why a request failed (RFC 9457). A refused request has changed nothing.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    pub status: u16,
    /// Stable, and what a program should branch on. Later releases may add codes.
    #[schema(value_type = ErrorCode)]
    pub code: &'static str,
    pub title: Message,
    /// A sentence for a person.
    pub detail: Message,
    #[serde(skip_serializing_if = "Params::is_empty")]
    #[schema(required = false)]
    pub params: Params,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub wording: Option<Wording>,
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
    /// With `invalid_import`: a reading for each sheet, proposed where none is sure. To confirm
    /// it, send it back as the parameter `reading`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reading: Option<Vec<SheetReading>>,
    /// With `invalid_import`: the start of each sheet, and which of its columns are in doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sheets: Option<Vec<SheetStart>>,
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
            status: error.code().status(),
            code: error.code().as_str(),
            title: error.code().title(),
            detail: error.detail().clone(),
            params: error.detail().params(),
            wording: error.detail().wording(),
            pointer,
            violation,
            move_index,
            version,
            nearest,
            match_ids,
            asks_for,
            reading: sheets
                .as_ref()
                .map(|all| all.iter().flat_map(|it| it.readings.clone()).collect()),
            sheets,
        }
    }
}

/// The answer to a request that has failed. The error stays in its extensions, for the log.
pub fn refusal(error: AppError) -> HttpResponse {
    let status = StatusCode::from_u16(error.code().status());
    let mut response = HttpResponse::build(status.expect("every code has a valid status"));
    if let Some(seconds) = error.retry_after_seconds() {
        response.insert_header((header::RETRY_AFTER, seconds));
    }
    if error.code() == Code::Unauthorized {
        response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
    }
    let mut response =
        response.content_type("application/problem+json").json(Problem::from(&error));
    response.extensions_mut().insert(error);
    response
}

/// [`refusal`], as the error that a middleware gives.
pub fn in_middleware(error: AppError) -> actix_web::Error {
    InternalError::from_response(error.to_string(), refusal(error)).into()
}
