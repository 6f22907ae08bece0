//! Reads what clubs keep elsewhere into one plain list of plays: spreadsheets (CSV, TSV, xlsx,
//! ods, xls), BG Stats exports and BoardGameGeek plays.
//!
//! [`read`] tells the format from the content and does no I/O. Every play in a file ends up in
//! [`History::plays`] or in [`History::skipped`]. A sheet whose headers leave any doubt is refused
//! with a proposed [`Reading`], which the caller confirms or changes in [`Options::readings`].
//!
//! ```
//! use duelbook_readers::{Layout, Options, read};
//!
//! let file = "date,game,winner,loser\n2026-05-02,Hive,Mira,Tom";
//! let history = read(file.as_bytes(), &Options::default())?;
//! assert_eq!(history.sheets[0].reading.layout, Layout::RowPerMatch);
//! assert_eq!(history.plays[0].placings[1].rank, Some(2));
//! # Ok::<(), duelbook_readers::ReadError>(())
//! ```

mod bgg;
mod bgstats;
mod binary;
mod collector;
mod dates;
mod error;
pub mod exported;
mod history;
mod identity;
mod json;
mod keys;
pub mod limits;
mod numbers;
mod options;
mod ranking;
mod reading;
mod sheet;
mod text;
mod wins;

use duelbook_messages::msg;

pub use error::ReadError;
pub use history::{Format, History, Person, Play, Remark};
pub use identity::Digest;
pub use options::{Columns, DateOrder, DecimalMark, Options, Scores};
pub use reading::{
    Confirmed, EmptyRows, HiddenRows, Layout, Meaning, Reading, Role, SettledBy, Sheet,
};

/// Reads a whole file.
pub fn read(file: &[u8], options: &Options) -> Result<History, ReadError> {
    limits::check(file.len(), limits::FILE_BYTES, "bytes")?;
    if sheet::is_workbook(file) {
        return sheet::read_workbook(file, options);
    }
    binary::refuse(file, options)?;
    let (text, encoding) = text::decode(file, options.encoding.as_deref())?;
    let content = text.trim_start();
    let history = match content.chars().next() {
        None => Err(ReadError::new(msg!("read-empty"))),
        Some('{') => bgstats::read(content, options),
        _ if bgg::is_reply(content) => bgg::read(content, options),
        Some(_) => sheet::read_delimited(&text, options),
    };
    Ok(History { encoding: Some(encoding), ..history? })
}
