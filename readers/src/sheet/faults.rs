//! Cells that hold a spreadsheet's error in place of a value.

use crate::text::quoted;

/// Stands for a formula that was saved without its value.
pub(super) const NOT_COMPUTED: &str = "#NOT COMPUTED";

/// As they are stored in a workbook, and as English and German programs write them to CSV.
const ERRORS: &str = "#N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #DATA! \
                      #NV #BEZUG! #WERT! #ZAHL!";

pub(super) fn is_fault(cell: &str) -> bool {
    let is_of_libreoffice = cell.len() == 7 && cell.starts_with("Err:5");
    is_of_libreoffice
        || cell.starts_with('#') && (cell == NOT_COMPUTED || ERRORS.split(' ').any(|it| it == cell))
}

/// Why a play with this cell under this header is skipped.
pub(super) fn check(header: &str, cell: &str) -> Result<(), String> {
    match cell {
        NOT_COMPUTED => Err(format!(
            "Under {} is a formula that was never computed. \
             Open the file in a spreadsheet program and save it first.",
            quoted(header)
        )),
        _ if is_fault(cell) => Err(format!(
            "Under {} is the error {cell}, which is not a number, a name or a date.",
            quoted(header)
        )),
        _ => Ok(()),
    }
}
