//! CSV that is safe to open.

use duelbook_readers::exported;

/// A user's text as a cell: in quotes, and with whatever might run as a formula guarded.
pub fn text_cell(text: &str) -> String {
    format!("\"{}\"", exported::guarded(text).replace('"', "\"\""))
}

/// Appends a row whose cells are [`text_cell`]s, or else hold no separator and no quote.
pub fn write_row(file: &mut Vec<u8>, cells: &[String], separator: &str) {
    file.extend(cells.join(separator).bytes().chain(*b"\r\n"));
}
