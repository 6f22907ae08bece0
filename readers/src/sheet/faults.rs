//! Cells that hold a spreadsheet's error in place of a value.

use duelbook_messages::{Message, msg};

use crate::text::shortened;

/// Stands for a formula that was saved without its value.
pub(super) const NOT_COMPUTED: &str = "#NOT COMPUTED";

/// Whether the cell is an error as any language writes it: `#REF!`, `#N/D`, `#¿NOMBRE?`, `Err:502`.
pub(super) fn is_fault(cell: &str) -> bool {
    /// "Not available" alone has no closing mark, and in these languages no slash either.
    const UNMARKED: [&str; 4] = ["NV", "YOK", "HIÁNYZIK", "NENÍ_K_DISPOZICI"];
    if let Some(word) = cell.strip_prefix('#').filter(|word| word.len() < 40) {
        let is_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
        return cell == NOT_COMPUTED
            || is_capitals && (word.ends_with(['!', '?']) || word.contains('/'))
            || UNMARKED.contains(&word);
    }
    let code = ["Err:", "Errore:", "Fehler:", "Błąd:"].iter().find_map(|it| cell.strip_prefix(it));
    code.is_some_and(|code| code.len() == 3 && code.starts_with('5'))
}

/// Why a play with this cell under this header is skipped.
pub(super) fn check(header: &str, cell: &str) -> Result<(), Message> {
    match cell {
        NOT_COMPUTED => Err(msg!("read-formula-not-computed", header = shortened(header))),
        _ if is_fault(cell) => Err(msg!("read-error-cell", header = shortened(header), cell)),
        _ => Ok(()),
    }
}
