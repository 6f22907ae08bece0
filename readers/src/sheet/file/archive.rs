//! The zip archive of an xlsx or ods file and the XML in it, read in bounded memory.

use std::io::{self, BufReader, Cursor, Read, Take};

use duelbook_messages::msg;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::{damaged, unreadable};
use crate::{ReadError, limits};

pub(super) type Archive<'f> = ZipArchive<Cursor<&'f [u8]>>;

/// Holds the sizes that the archive declares to the limits, and its parts to those sizes.
pub(super) fn open(file: &[u8]) -> Result<Archive<'_>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(unreadable)?;
    limits::check(archive.len(), limits::WORKBOOK_PARTS, "parts")?;
    let mut total = 0_usize;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = usize::try_from(part.size()).unwrap_or(usize::MAX);
        total = total.saturating_add(size);
        limits::check(total, limits::UNPACKED_BYTES, "bytes_when_unpacked")?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        if name.ends_with("sharedstrings.xml") {
            limits::check(size, limits::SHARED_STRINGS_BYTES, "bytes_of_text_when_unpacked")?;
        } else if ["styles.xml", "workbook.xml", ".rels"].iter().any(|end| name.ends_with(end)) {
            limits::check(size, limits::WORKBOOK_INDEX_BYTES, "bytes_of_styles_when_unpacked")?;
        }
        let unpacked = io::copy(&mut part.take(size as u64 + 1), &mut io::sink());
        if unpacked.map_err(unreadable)? > size as u64 {
            return Err(damaged(msg!("read-part-too-large")));
        }
    }
    Ok(archive)
}

/// Reads a part's XML, and refuses it at the first cell, tag or text that is too long to hold.
pub(super) struct Xml<R: Read> {
    reader: Reader<Take<BufReader<R>>>,
    buffer: Vec<u8>,
    /// The local names of the elements that hold one cell's content.
    cells: &'static [&'static str],
    depth: usize,
    /// The depth outside the cell that is being read.
    outside_cell: Option<usize>,
}

impl<R: Read> Xml<R> {
    pub(super) fn new(part: R, cells: &'static [&'static str]) -> Self {
        let mut reader = Reader::from_reader(BufReader::new(part).take(0));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), cells, depth: 0, outside_cell: None }
    }

    pub(super) fn next(&mut self) -> Result<Event<'_>, ReadError> {
        if self.outside_cell.is_none() {
            self.reader.get_mut().set_limit(limits::ROW_BYTES as u64 + 1);
        }
        self.buffer.clear();
        let event = self.reader.read_event_into(&mut self.buffer);
        let used = limits::ROW_BYTES + 1 - self.reader.get_ref().limit() as usize;
        limits::check(used, limits::ROW_BYTES, "bytes_in_one_cell")?;
        let event = event.map_err(unreadable)?;
        match &event {
            Event::Start(element) => {
                let is_cell = self.cells.contains(&element.local_name().into_inner());
                self.outside_cell = self.outside_cell.or(is_cell.then_some(self.depth));
                self.depth += 1;
                limits::check(self.depth, limits::NESTING, "levels_of_nesting")?;
            }
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                self.outside_cell = self.outside_cell.filter(|outside| *outside < self.depth);
            }
            Event::Eof if self.depth > 0 => return Err(damaged(msg!("read-part-cut-short"))),
            _ => {}
        }
        Ok(event)
    }
}

/// The value of the attribute with this name: with its prefix if `name` has one, else with any.
pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found =
        attributes.find(|it| it.key.0 == name || it.key.local_name().into_inner() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub(super) fn number(element: &BytesStart, name: &str) -> Option<u32> {
    attribute(element, name)?.parse().ok()
}
