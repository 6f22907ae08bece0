//! JSON or CSV, as the request's `Accept` prefers, or CSV for a spreadsheet program.

use actix_web::dev::Payload;
use actix_web::http::header::{Accept, Quality};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use model::AppResult;
use ops::cache::Answer;
use ops::cache::digest;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Argument, Conditional, Contract, Query};

/// An answer as a spreadsheet shows it: the header, then a line for each row. What users typed
/// is in a [`text_cell`](ops::spreadsheet::text_cell).
pub type Lines = Vec<Vec<String>>;

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    Csv,
    Spreadsheet(DecimalMark),
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DecimalMark {
    DecimalPoint,
    DecimalComma,
}

#[derive(Deserialize, IntoParams)]
struct ForSpreadsheet {
    /// Gives CSV that Excel opens rightly, whatever `Accept` says: with a byte-order mark, and for
    /// `decimal_comma` with semicolons between its cells.
    #[param(inline)]
    spreadsheet: Option<DecimalMark>,
}

impl Format {
    pub fn respond<T: Serialize>(
        self,
        answer: &Answer<T>,
        lines: fn(&T) -> Lines,
        conditional: &Conditional,
    ) -> AppResult<HttpResponse> {
        if let Self::Json = self {
            return Ok(conditional.answer(answer));
        }
        let has_commas = matches!(self, Self::Spreadsheet(DecimalMark::DecimalComma));
        let mut body = Vec::from(if let Self::Spreadsheet(_) = self { "\u{feff}" } else { "" });
        for mut line in lines(answer) {
            for cell in line.iter_mut().filter(|cell| has_commas && !cell.starts_with('"')) {
                *cell = cell.replace('.', ",");
            }
            ops::spreadsheet::write_row(&mut body, &line, if has_commas { ";" } else { "," });
        }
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

impl Argument for Format {
    async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
        let accepted = || request.get_header().and_then(Self::preferred).unwrap_or(Self::Json);
        let asked = Query::<ForSpreadsheet>::extract(request).await;
        asked.map(|Query(asked)| asked.spreadsheet.map_or_else(accepted, Self::Spreadsheet))
    }

    fn describe(contract: &mut Contract) {
        Query::<ForSpreadsheet>::describe(contract);
    }
}
