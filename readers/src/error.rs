use duelbook_messages::Message;

use crate::Sheet;

/// Why a whole file is refused: the cause, and the option that settles it if there is one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct ReadError {
    detail: Message,
    option: Option<&'static str>,
    sheets: Vec<Sheet>,
}

impl ReadError {
    pub(crate) fn new(detail: Message) -> Self {
        Self { detail, option: None, sheets: Vec::new() }
    }

    pub(crate) fn asking_for(option: &'static str, detail: Message) -> Self {
        Self { option: Some(option), ..Self::new(detail) }
    }

    pub(crate) fn reworded(self, reword: impl FnOnce(&Message) -> Message) -> Self {
        Self { detail: reword(&self.detail), ..self }
    }

    pub(crate) fn showing(self, sheets: Vec<Sheet>) -> Self {
        Self { sheets, ..self }
    }

    pub fn detail(&self) -> &Message {
        &self.detail
    }

    /// The name of the option that settles it.
    pub fn asks_for(&self) -> Option<&'static str> {
        self.option
    }

    /// The sheets of a spreadsheet that could be opened, each with its reading.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }
}
