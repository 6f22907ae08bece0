use serde::{Deserialize, Serialize};

use crate::Code;

/// Something that was accepted, but is unusual or goes against an assumed rule.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub code: String,
    /// The move's place in the whole log, or none for the set-up.
    pub move_index: Option<usize>,
    pub message: String,
}

impl Warning {
    pub(crate) fn new(code: impl Code, move_index: Option<usize>, message: String) -> Self {
        Self { code: code.into().to_owned(), move_index, message }
    }
}
