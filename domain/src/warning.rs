use serde::{Deserialize, Serialize};

use crate::{Code, MAX_WARNINGS};

/// Something that was accepted, but is unusual or goes against an assumed rule.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub code: String,
    /// The move's place in the whole log, or none for the set-up.
    pub move_index: Option<usize>,
    pub message: String,
}

impl Warning {
    /// The code of the one warning that stands for those beyond [`MAX_WARNINGS`]. Its `move_index`
    /// is that of the last of them.
    pub const LEFT_OUT: &'static str = "warnings_left_out";

    pub(crate) fn new(code: impl Code, move_index: Option<usize>, message: String) -> Self {
        Self { code: code.into().to_owned(), move_index, message }
    }

    /// How many warnings this one stands for, if its code is [`Self::LEFT_OUT`].
    pub fn left_out(&self) -> Option<usize> {
        let (_, count) = (self.code == Self::LEFT_OUT).then(|| self.message.rsplit_once(' '))??;
        count.strip_suffix('.')?.parse().ok()
    }

    /// The count is stored nowhere but in the message, whose last word it must stay.
    fn standing_for(count: usize, move_index: Option<usize>) -> Self {
        let message =
            format!("Only the latest {MAX_WARNINGS} warnings are kept. Left out: {count}.");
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
