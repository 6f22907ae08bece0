//! OpenDocument spreadsheets, read as a stream.
//!
//! calamine's reader of them is not used: it expands repeated cells in memory before any limit
//! can be checked, and does not tell what is merged or hidden.

use std::collections::HashSet;
use std::io::Read;

use calamine::Data;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, Xml, attribute, number};
use super::outline::{Outline, Span};
use super::{Workbook, text_of, unreadable};
use crate::sheet::faults::NOT_COMPUTED;
use crate::sheet::grid::Grid;
use crate::text::resolved;
use crate::{ReadError, limits};

const CONTENT: &str = "content.xml";
const CELLS: &[&str] = &["table-cell", "covered-table-cell"];

pub(super) fn is_one(archive: &Archive) -> bool {
    archive.index_for_name(CONTENT).is_some()
}

pub(super) fn read(archive: &mut Archive, book: &mut Workbook) -> Result<(), ReadError> {
    let mut xml = Xml::new(archive.by_name(CONTENT).map_err(unreadable)?, CELLS);
    let (mut style, mut hidden_styles) = (String::new(), HashSet::new());
    loop {
        let element = match xml.next()? {
            Event::Start(element) => element,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let text = |name| attribute(&element, name).unwrap_or_default();
        match element.local_name().into_inner() {
            "style" => style = text("name"),
            "table-properties" if text("display") == "false" => {
                hidden_styles.insert(std::mem::take(&mut style));
                limits::check(hidden_styles.len(), limits::SHEETS, "sheets")?;
            }
            "table" => {
                let name = text("name");
                if book.wants(&name, !hidden_styles.contains(&text("style-name")))? {
                    let (grid, outline) = table(&mut xml, book)?;
                    book.add(&name, grid, &outline)?;
                }
            }
            _ => {}
        }
    }
}

fn table(xml: &mut Xml<impl Read>, book: &mut Workbook) -> Result<(Grid, Outline), ReadError> {
    let (mut grid, mut outline) = (Grid::default(), Outline::default());
    let (mut next_row, mut next_column) = (1_u32, 0_u32);
    loop {
        let element = match xml.next()? {
            Event::Start(element) => element,
            Event::End(end) if end.local_name().into_inner() != "table" => continue,
            Event::End(_) | Event::Eof => return Ok((grid, outline)),
            _ => continue,
        };
        let is_hidden = attribute(&element, "visibility").is_some_and(|it| it != "visible");
        match element.local_name().into_inner() {
            "table-column" => {
                let columns = span(next_column, &element, "number-columns-repeated");
                next_column = columns.end().saturating_add(1);
                if is_hidden {
                    outline.hidden_columns.push(columns);
                }
            }
            "table-row" => {
                let rows = span(next_row, &element, "number-rows-repeated");
                let cells = row(xml, next_row, &mut outline)?;
                for number in rows.clone().take_while(|_| !cells.is_empty()) {
                    for (columns, text) in &cells {
                        for column in columns.clone() {
                            grid.push(number, column as usize, text, &mut book.usage)?;
                        }
                    }
                }
                next_row = rows.end().saturating_add(1);
                if is_hidden {
                    outline.hidden_rows.push(rows);
                }
            }
            _ => {}
        }
        Outline::check_size(outline.size())?;
    }
}

/// From `first`, as many as the attribute says.
fn span(first: u32, element: &BytesStart, count: &str) -> Span {
    first..=first.saturating_add(number(element, count).unwrap_or(1).saturating_sub(1))
}

/// The filled cells of a row, each with the columns that repeat it.
fn row(
    xml: &mut Xml<impl Read>,
    number: u32,
    outline: &mut Outline,
) -> Result<Vec<(Span, String)>, ReadError> {
    let (mut cells, mut next_column, mut bytes) = (Vec::new(), 0_u32, 0);
    loop {
        let element = match xml.next()? {
            Event::Start(element) if CELLS.contains(&element.local_name().into_inner()) => element,
            Event::End(_) | Event::Eof => return Ok(cells),
            _ => continue,
        };
        let columns = span(next_column, &element, "number-columns-repeated");
        let merged_rows = span(number, &element, "number-rows-spanned");
        let merged_columns = span(next_column, &element, "number-columns-spanned");
        if *merged_rows.end() > number || *merged_columns.end() > next_column {
            outline.merge(merged_rows, merged_columns);
            Outline::check_size(outline.size())?;
        }
        let (value, has_formula) =
            (typed_value(&element), attribute(&element, "formula").is_some());
        let shown = shown_text(xml)?;
        let text = value.or(shown).or(has_formula.then(|| NOT_COMPUTED.into())).unwrap_or_default();
        next_column = columns.end().saturating_add(1);
        if !crate::text::trim(&text).is_empty() {
            bytes += text.len();
            limits::check(bytes, limits::ROW_BYTES, "bytes_in_one_row")?;
            limits::check(next_column as usize, limits::COLUMNS, "columns")?;
            cells.push((columns, text));
        }
    }
}

/// A cell's value, unless that is the text that it shows.
fn typed_value(cell: &BytesStart) -> Option<String> {
    if attribute(cell, "calcext:value-type").is_some_and(|kind| kind == "error") {
        return None;
    }
    match attribute(cell, "office:value-type")?.as_str() {
        "float" | "percentage" | "currency" => {
            Some(text_of(&Data::Float(attribute(cell, "value")?.parse().ok()?)).into_owned())
        }
        "date" => attribute(cell, "date-value"),
        "boolean" => attribute(cell, "boolean-value"),
        "time" => Some("#TIME".into()),
        _ => attribute(cell, "string-value"),
    }
}

/// Reads to the end of a cell, and gives its paragraphs. Comments and drawings are passed over.
fn shown_text(xml: &mut Xml<impl Read>) -> Result<Option<String>, ReadError> {
    let (mut text, mut depth, mut is_in_paragraph) = (None::<String>, 0, false);
    loop {
        let piece = match xml.next()? {
            Event::Start(element) => {
                depth += 1;
                let name = element.local_name().into_inner();
                is_in_paragraph = if depth == 1 { name == "p" } else { is_in_paragraph };
                match name {
                    "p" if text.is_none() => "".into(),
                    "p" | "line-break" => "\n".into(),
                    "s" => " ".repeat(number(&element, "c").unwrap_or(1).min(20) as usize),
                    "tab" => "\t".into(),
                    _ => continue,
                }
            }
            Event::End(_) if depth > 0 => {
                depth -= 1;
                continue;
            }
            Event::End(_) | Event::Eof => return Ok(text),
            Event::Text(piece) => piece.xml10_content().into_owned(),
            Event::GeneralRef(reference) => resolved(&reference),
            _ => continue,
        };
        if is_in_paragraph && depth > 0 {
            text.get_or_insert_default().push_str(&piece);
        }
    }
}
