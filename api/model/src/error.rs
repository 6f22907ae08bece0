use std::fmt::{self, Display};

use duelbook_domain::PlayError;
use duelbook_messages::{Language, Message, msg};

use super::ids::MatchId;
use super::{Code, SheetStart};

pub type AppResult<T> = Result<T, AppError>;

/// A failure: a code and a message for the client, and for the log a cause that the client never
/// sees.
#[derive(Debug, Clone)]
pub struct AppError {
    code: Code,
    detail: Message,
    particulars: Box<Particulars>,
    cause: Option<String>,
    retry_after_seconds: Option<u64>,
}

/// What some codes come with. `http::Problem` says what each field means.
#[derive(Debug, Clone, Default)]
pub struct Particulars {
    pub pointer: Option<String>,
    pub violation: Option<&'static str>,
    pub move_index: Option<usize>,
    pub version: Option<i32>,
    pub nearest: Option<Vec<String>>,
    pub match_ids: Option<Vec<MatchId>>,
    pub asks_for: Option<&'static str>,
    pub sheets: Option<Vec<SheetStart>>,
}

impl AppError {
    pub fn new(code: Code, detail: Message) -> Self {
        let particulars = Box::default();
        Self { code, detail, particulars, cause: None, retry_after_seconds: None }
    }

    pub fn invalid_field(pointer: impl Into<String>, detail: Message) -> Self {
        Self::new(Code::InvalidField, detail).at(pointer)
    }

    pub fn malformed(detail: Message) -> Self {
        Self::new(Code::MalformedRequest, detail)
    }

    pub fn not_found(detail: Message) -> Self {
        Self::new(Code::NotFound, detail)
    }

    pub fn internal(cause: impl Display) -> Self {
        let detail = msg!("problem-internal");
        Self { cause: Some(in_english(cause)), ..Self::new(Code::Internal, detail) }
    }

    pub fn unavailable(cause: impl Display) -> Self {
        let detail = msg!("problem-unavailable");
        Self { cause: Some(in_english(cause)), ..Self::new(Code::Unavailable, detail) }
            .retry_after(2)
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after_seconds: Some(seconds), ..self }
    }

    /// Fills in the particulars that go with this code.
    pub fn with(mut self, extend: impl FnOnce(&mut Particulars)) -> Self {
        extend(&mut self.particulars);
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

    /// A refusal that points at a field of `part` of the body, if its message names one.
    fn within(part: &str, code: Code, detail: Message) -> Self {
        let pointer = detail.pointer().map(|field| [part, field].concat());
        Self::new(code, detail).with(|problem| problem.pointer = pointer)
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn detail(&self) -> &Message {
        &self.detail
    }

    pub fn particulars(&self) -> &Particulars {
        &self.particulars
    }

    pub fn retry_after_seconds(&self) -> Option<u64> {
        self.retry_after_seconds
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }
}

impl Display for AppError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause() {
            Some(cause) => f.write_str(cause),
            None => f.write_str(&in_english(&self.detail)),
        }
    }
}

/// The log and the command line are in English, whatever language a request asks for.
fn in_english(text: impl Display) -> String {
    Language::english().speak(|| text.to_string())
}

impl std::error::Error for AppError {}

impl From<PlayError> for AppError {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::InvalidField { pointer, detail } => Self::invalid_field(pointer, detail),
            PlayError::InvalidSetup(detail) => Self::within("/setup", Code::InvalidSetup, detail),
            PlayError::InvalidRules(detail) => Self::within("/rules", Code::InvalidRules, detail),
            PlayError::InvalidSheet(detail) => Self::within("/sheet", Code::InvalidSheet, detail),
            PlayError::InvalidPlacings(detail) => {
                Self::within("/placings", Code::InvalidPlacings, detail)
            }
            PlayError::VariantNotInPlay(detail) => {
                Self::within("/sheet", Code::VariantNotInPlay, detail)
            }
            PlayError::WrongGame(detail) => Self::new(Code::WrongGame, detail),
            PlayError::NothingToUndo(detail) => Self::new(Code::NothingToUndo, detail),
            PlayError::Unreadable(cause) => Self::internal(cause),
            PlayError::IllegalMove { violation, move_index, detail } => {
                Self::within(&format!("/moves/{move_index}"), Code::IllegalMove, detail).with(
                    |problem| {
                        (problem.violation, problem.move_index) =
                            (Some(violation), Some(move_index));
                    },
                )
            }
        }
    }
}
