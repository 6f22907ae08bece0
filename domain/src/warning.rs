use duelbook_messages::{Message, Wording, msg};
use serde::{Deserialize, Serialize};

use crate::{Code, MAX_WARNINGS, PlayError};

/// Something that was accepted, but is unusual or goes against an assumed rule.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub code: String,
    /// The move's place in the whole log, or none for the set-up or a sheet.
    pub move_index: Option<usize>,
    /// Releases before 0.3.0 stored a sentence, under `message`.
    #[serde(rename = "wording", alias = "message", with = "Wording")]
    pub message: Message,
}

impl Warning {
    /// The code of the one warning that stands for those beyond [`MAX_WARNINGS`]. Its `move_index`
    /// is that of the last of them.
    pub const LEFT_OUT: &'static str = "warnings_left_out";

    /// The code of the warning on a match that goes on waiting, because it could not have come
    /// about under the club's numbers.
    pub const DOES_NOT_FIT: &'static str = "does_not_fit";

    pub(crate) fn does_not_fit(refusal: &PlayError) -> Self {
        let message = match refusal {
            PlayError::InvalidSheet(why) | PlayError::IllegalMove { detail: why, .. } => {
                why.clone()
            }
            _ => msg!("play-does-not-fit"),
        };
        Self { code: Self::DOES_NOT_FIT.to_owned(), move_index: None, message }
    }

    pub(crate) fn new(code: impl Code, move_index: Option<usize>, message: Message) -> Self {
        Self { code: code.into().to_owned(), move_index, message }
    }

    /// How many warnings this one stands for, if its code is [`Self::LEFT_OUT`].
    pub fn left_out(&self) -> Option<usize> {
        let count = self.message.argument("count").filter(|_| self.code == Self::LEFT_OUT)?;
        count.as_u64()?.try_into().ok()
    }

    pub(crate) fn standing_for(count: usize, move_index: Option<usize>) -> Self {
        let message = msg!("play-warnings-left-out", limit = MAX_WARNINGS, count);
        Self { code: Self::LEFT_OUT.to_owned(), move_index, message }
    }
}

/// Puts one warning in the place of the earliest about moves, so that [`MAX_WARNINGS`] are left. The
/// result is the same whether this is done after each move or after the last.
pub(crate) fn shorten(warnings: &mut Vec<Warning>) {
    let of_moves = || warnings.iter().enumerate().filter(|(_, it)| it.move_index.is_some());
    let (Some((first, _)), Some((last, latest))) =
        (of_moves().next(), of_moves().nth_back(MAX_WARNINGS))
    else {
        return;
    };
    let move_index = latest.move_index;
    let left_out = warnings.extract_if(..=last, |warning| warning.move_index.is_some());
    let count = left_out.map(|it| it.left_out().unwrap_or(1)).fold(0, usize::saturating_add);
    warnings.insert(first, Warning::standing_for(count, move_index));
    warnings.shrink_to_fit();
}
