//! What one file may hold. Each limit is checked before the memory for it is spent.

use duelbook_messages::named;

use crate::ReadError;

const MIB: usize = 1 << 20;

pub const FILE_BYTES: usize = 64 * MIB;
/// Read and skipped together.
pub const PLAYS: usize = 250_000;
pub const PLAYERS: usize = 20_000;
/// Of one play. A longer one is taken as not timed.
pub const MINUTES: u32 = 100_000;
/// Rows that are not empty, over all sheets.
pub const ROWS: usize = 1_000_000;
pub const COLUMNS: usize = 1_000;
/// Cells that are not empty, over all sheets.
pub const CELLS: usize = 10_000_000;
/// A line of text, or a cell of a workbook.
pub const ROW_BYTES: usize = MIB;
/// Levels of JSON or XML.
pub const NESTING: usize = 64;
/// All parts of an xlsx or ods file.
pub const UNPACKED_BYTES: usize = 256 * MIB;
pub const SHEETS: usize = 100;

pub(crate) const WORKBOOK_PARTS: usize = 2_000;
/// Shared strings are held in memory whole.
pub(crate) const SHARED_STRINGS_BYTES: usize = 32 * MIB;
/// Styles and the list of sheets take many times their size once parsed.
pub(crate) const WORKBOOK_INDEX_BYTES: usize = 4 * MIB;
/// The merged ranges of a sheet, the cells that they cover, and its hidden ranges.
pub(crate) const MERGED_CELLS: usize = 1_000_000;
/// An xls workbook is held in memory whole, each sheet as a rectangle.
pub(crate) const XLS_BYTES: usize = 128 * MIB;
pub(crate) const XLS_CELLS: usize = 2_000_000;
pub(crate) const NAME_CHARS: usize = 200;
pub(crate) const NOTES_CHARS: usize = 10_000;

pub(crate) fn check(count: usize, limit: usize, what: &str) -> Result<(), ReadError> {
    if count <= limit {
        return Ok(());
    }
    Err(ReadError::new(named("read-too-many", what).with("limit", &limit)))
}
