//! CSV that is safe to open.

use std::borrow::Cow;

/// A user's text as a cell. An apostrophe goes before any that a spreadsheet would run as a formula.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    let runs =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if runs { format!("'{text}").into() } else { text.into() }
}
