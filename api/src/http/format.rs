//! JSON or CSV, as the request's `Accept` prefers.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::{Accept, Quality};
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse};
use serde::Serialize;

use super::{Conditional, Describe};
use crate::model::{AppError, AppResult};
use crate::ops::cache::Answer;
use crate::ops::cache::digest;

/// An answer that a spreadsheet can show.
pub trait Tabular {
    /// The header, then a line for each row.
    fn lines(&self) -> Vec<Vec<String>>;
}

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    Csv,
}

impl Format {
    pub fn respond<T: Tabular + Serialize>(
        self,
        answer: &Answer<T>,
        conditional: &Conditional,
    ) -> AppResult<HttpResponse> {
        if let Self::Json = self {
            return Ok(conditional.answer(answer));
        }
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for line in answer.lines() {
            writer.write_record(line).map_err(AppError::internal)?;
        }
        let body = writer.into_inner().map_err(AppError::internal)?;
        Ok(conditional.respond("text/csv; charset=utf-8", digest(&body), body.into()))
    }

    fn preferred(mut accept: Accept) -> Option<Self> {
        accept.retain(|wish| wish.quality > Quality::ZERO);
        accept.ranked().iter().find_map(|media_type| match media_type.essence_str() {
            "text/csv" | "text/*" => Some(Self::Csv),
            "application/json" | "application/*" | "*/*" => Some(Self::Json),
            _ => None,
        })
    }
}

/// A cell that is empty for `None`.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl FromRequest for Format {
    type Error = AppError;
    type Future = Ready<AppResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(request.get_header().and_then(Self::preferred).unwrap_or(Self::Json)))
    }
}

impl Describe for Format {}
