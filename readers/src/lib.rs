//! Reads what clubs keep elsewhere into one plain list of plays: spreadsheets (CSV, TSV, xlsx),
//! BG Stats exports and BoardGameGeek plays.
//!
//! [`read`] tells the format from the content and does no I/O. Every play in a file ends up in
//! [`History::plays`] or in [`History::skipped`].

mod bgg;
mod bgstats;
mod collector;
mod dates;
mod error;
mod history;
mod identity;
mod json;
pub mod limits;
mod numbers;
mod options;
mod ranking;
mod sheet;
mod text;

pub use error::ReadError;
pub use history::{Format, History, Person, Play, Remark};
pub use identity::Digest;
pub use options::{Columns, DateOrder, DecimalMark, Options};

/// Reads a whole file.
pub fn read(file: &[u8], options: &Options) -> Result<History, ReadError> {
    limits::check(file.len(), limits::FILE_BYTES, "bytes")?;
    if file.starts_with(b"PK\x03\x04") {
        return sheet::read_workbook(file, options);
    }
    refuse_other_binaries(file)?;
    let text = text::decode(file, options.encoding.as_deref())?;
    let text = text::unfenced(&text);
    let content = text.trim_start();
    match content.chars().next() {
        None => Err(ReadError::new("The file is empty.")),
        Some('{') => bgstats::read(content),
        Some('<') => bgg::read(content),
        Some(_) => sheet::read_delimited(text, options),
    }
}

fn refuse_other_binaries(file: &[u8]) -> Result<(), ReadError> {
    const KNOWN: [(&[u8], &str); 3] = [
        (b"\xD0\xCF\x11\xE0", "an xls workbook, or has a password. Save it as plain xlsx or CSV"),
        (b"\x1F\x8B", "packed with gzip. Unpack it first"),
        (b"%PDF-", "a PDF. Send the spreadsheet that it was printed from"),
    ];
    match KNOWN.iter().find(|(magic, _)| file.starts_with(magic)) {
        Some((_, what)) => Err(ReadError::new(format!("The file is {what}."))),
        None => Ok(()),
    }
}
