//! xlsx files. calamine reads the cells. A pass before it bounds their size, and finds what is
//! hidden.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, Xml, attribute, number};
use super::outline::Outline;
use super::{Workbook, text_of, unreadable};
use crate::sheet::faults::NOT_COMPUTED;
use crate::sheet::grid::Grid;
use crate::{ReadError, limits};

pub(super) fn read(
    file: &[u8],
    archive: &mut Archive,
    book: &mut Workbook,
) -> Result<(), ReadError> {
    let mut parts = Parts::scan(archive)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if !book.wants(&sheet.name, sheet.visible == SheetVisible::Visible)? {
            continue;
        }
        let part = parts.ids.get(&sheet.name).and_then(|id| parts.targets.get(id));
        let mut outline = part.and_then(|it| parts.outlines.remove(it)).unwrap_or_default();
        if parts.has_merged {
            outline.merge_all(workbook.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)?);
        }
        let mut grid = Grid::default();
        // Cell by cell: a range would allocate the whole rectangle up to the farthest cell.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
            let value = Data::from(cell.value);
            let is_not_computed = cell.formula.is_some()
                && (value == Data::Empty || parts.awaits_calculation && is_placeholder(&value));
            let text = if is_not_computed { NOT_COMPUTED.into() } else { text_of(&value) };
            grid.push(cell.pos.0.saturating_add(1), cell.pos.1 as usize, &text, &mut book.usage)?;
        }
        book.add(&sheet.name, grid, &outline)?;
    }
    Ok(())
}

/// Whether a formula's stored value is what programs write that cannot compute it.
fn is_placeholder(value: &Data) -> bool {
    matches!(&*value.to_string(), "" | "0")
}

/// What calamine does not tell. Parts are known by their file's name in lower case.
#[derive(Default)]
struct Parts {
    /// From a sheet's name to the id of its relationship, and from that to its part.
    ids: HashMap<String, String>,
    targets: HashMap<String, String>,
    outlines: HashMap<String, Outline>,
    outlined: usize,
    has_merged: bool,
    /// Whether the workbook asks the program that opens it to compute its formulas.
    awaits_calculation: bool,
}

impl Parts {
    fn scan(archive: &mut Archive) -> Result<Self, ReadError> {
        let mut parts = Self::default();
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(unreadable)?;
            let name = file_name(&String::from_utf8_lossy(part.name_raw()));
            // A sheet may have any name. A picture is no XML, and does no harm if it is small.
            let must_parse = is_read(&name) || part.size() > limits::SHARED_STRINGS_BYTES as u64;
            match parts.scan_one(part) {
                Ok(outline) if outline.size() > 0 => {
                    parts.outlined += outline.size();
                    parts.outlines.insert(name, outline);
                }
                Err(refusal) if must_parse => return Err(refusal),
                _ => {}
            }
        }
        Ok(parts)
    }

    fn scan_one(&mut self, part: impl Read) -> Result<Outline, ReadError> {
        let mut xml = Xml::new(part, &["c", "si", "definedName"]);
        let (mut outline, mut row) = (Outline::default(), 0_u32);
        loop {
            let element = match xml.next()? {
                Event::Start(element) => element,
                Event::Eof => return Ok(outline),
                _ => continue,
            };
            let text = |name| attribute(&element, name).unwrap_or_default();
            match element.local_name().into_inner() {
                "row" => {
                    row = number(&element, "r").unwrap_or(row.saturating_add(1));
                    if is_set(&element, "hidden") {
                        outline.hidden_rows.push(row..=row);
                    }
                }
                "col" if is_set(&element, "hidden") => {
                    let bound = |name| number(&element, name).unwrap_or(1).saturating_sub(1);
                    outline.hidden_columns.push(bound("min")..=bound("max"));
                }
                "mergeCell" => (self.has_merged, self.outlined) = (true, self.outlined + 1),
                "calcPr" => self.awaits_calculation = is_set(&element, "fullCalcOnLoad"),
                "sheet" => {
                    self.ids.insert(text("name"), text("id"));
                    limits::check(self.ids.len(), limits::SHEETS, "sheets")?;
                }
                "Relationship" if text("Type").ends_with("/worksheet") => {
                    self.targets.insert(text("Id"), file_name(&text("Target")));
                    limits::check(self.targets.len(), limits::SHEETS, "sheets")?;
                }
                _ => continue,
            }
            Outline::check_size(self.outlined + outline.size())?;
        }
    }
}

/// Whether a part of this name holds the cells, their text, or the list of sheets.
fn is_read(name: &str) -> bool {
    ["sheet", "sharedstrings", "workbook"].iter().any(|start| name.starts_with(start))
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase()
}

fn is_set(element: &BytesStart, flag: &str) -> bool {
    matches!(attribute(element, flag).as_deref(), Some("1" | "true"))
}
