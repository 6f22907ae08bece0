//! CSV that is safe to open.

use std::borrow::Cow;

/// A user's text as a cell. An apostrophe goes before any that a spreadsheet would run as a formula,
/// and before any that already looks so guarded, since an import takes one apostrophe off.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    let bare = text.trim_start_matches('\'').trim_start();
    let runs = text.starts_with(['\t', '\r']) || bare.starts_with(['=', '+', '-', '@']);
    if runs { format!("'{text}").into() } else { text.into() }
}
