//! Small workbooks that would take much memory.

use std::io::{Cursor, Read, Write};

use duelbook_readers::limits;
use zip::write::SimpleFileOptions;

use crate::workbook::{sheet, workbook};
use crate::*;

#[test]
fn a_far_cell_costs_no_memory() {
    let with_cell_in = |column| {
        let mut sheet = sheet("Results", "date,game,A,B\n2026-03-14,Go,1,2");
        sheet.write(1_048_575, column, "stray").unwrap();
        workbook([sheet])
    };
    assert_remarks(&history(with_cell_in(999)).skipped, &[("row 1048576", "date is missing")]);
    assert_refused(with_cell_in(16_383), "more than 1000 columns");
}

/// The workbook with another unpacked size declared for its first part.
fn declaring(size: u32) -> Vec<u8> {
    let mut file = workbook([sheet("Results", "date,game,A,B")]);
    let directory = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").expect("a directory");
    file[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
    file
}

#[test]
fn the_unpacked_size_is_limited_whatever_the_archive_declares() {
    assert_refused(declaring(300 << 20), "bytes when unpacked");
    assert_refused(declaring(10), "cannot be read as an xlsx, ods or xls workbook");
}

/// The archive with `old` replaced once in one of its parts.
fn edited(file: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).expect("an archive");
    let mut edited = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut xml = String::new();
    archive.by_name(part).expect("the part").read_to_string(&mut xml).expect("XML");
    assert!(xml.contains(old));
    for index in 0..archive.len() {
        let other = archive.by_index(index).expect("a part");
        if other.name_raw() != part.as_bytes() {
            edited.raw_copy_file(other).expect("a copy");
        }
    }
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    edited.start_file(part, stored).expect("a new part");
    edited.write_all(xml.replacen(old, new, 1).as_bytes()).expect("room");
    edited.finish().expect("an archive").into_inner()
}

#[test]
fn a_huge_cell_is_refused_before_it_is_held_whole() {
    let (xlsx, ods) = (of_a_club("merged-date.xlsx"), sample("libreoffice.ods"));
    let size = 2 * limits::ROW_BYTES;
    let with_text = |text: &str| edited(&xlsx, "xl/worksheets/sheet1.xml", "Azul", text);
    for file in [
        with_text(&"a".repeat(size)),
        with_text(&"&amp;".repeat(size / 5)),
        with_text(&"a</t><t>".repeat(size / 8)),
        edited(&ods, "content.xml", "Klask", &"a".repeat(size)),
        edited(&ods, "content.xml", "Klask", &"a<text:s/>".repeat(size / 10)),
    ] {
        assert_refused(file, "more than 1048576 bytes in one cell");
    }
}

#[test]
fn repeated_and_merged_cells_count_against_the_limits() {
    let (end, cell) = ("</table:table>", r#"<table:table-cell table:number-columns-repeated"#);
    let repeated = |rows: u32, columns: u32, text: &str| {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="{rows}">{cell}="{columns}">
               <text:p>{text}</text:p></table:table-cell></table:table-row>{end}"#
        );
        edited(&sample("libreoffice.ods"), "content.xml", end, &row)
    };
    assert_refused(repeated(1, 4_000_000_000, "x"), "more than 1000 columns");
    assert_refused(repeated(4_000_000_000, 1, &"x".repeat(100_000)), "bytes of text");
    assert_eq!(history(repeated(4_000_000_000, 4_000_000_000, "")).plays.len(), 3);

    let far = r#"<row r="1048576"><c r="A1048576"><v>1</v></c></row></sheetData>"#;
    let part = "xl/worksheets/sheet1.xml";
    let long = edited(&of_a_club("merged-date.xlsx"), part, "</sheetData>", far);
    assert_refused(edited(&long, part, "A2:A4", "B2:XFD1048576"), "merged or hidden cells");
}

/// An xls file of one sheet, with one shared string of 8,000 letters in each of `cells` cells.
fn xls_with_one_string_in(cells: u16) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let (begin, end) = (record(0x0809, &[0, 6, 5, 0]), record(0x000A, &[]));
    let strings =
        record(0x00FC, &[&[0; 8][..], &8_000_u16.to_le_bytes(), &[0], &[b'a'; 8_000]].concat());
    let sheet_start = (begin.len() + 13 + strings.len() + end.len()) as u32;
    let sheet = record(0x0085, &[&sheet_start.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat());
    let cells =
        (0..cells).flat_map(|row| record(0x00FD, &[&row.to_le_bytes()[..], &[0; 8]].concat()));
    let stream = [begin.clone(), sheet, strings, end.clone(), begin, cells.collect(), end].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).expect("a compound file");
    file.create_stream("Workbook").and_then(|mut it| it.write_all(&stream)).expect("a stream");
    file.into_inner().into_inner()
}

#[test]
fn an_xls_that_repeats_one_long_string_is_refused_before_it_is_unpacked() {
    assert_refused(xls_with_one_string_in(2), "No header");
    assert_refused(xls_with_one_string_in(30_000), "bytes when unpacked");
    assert_refused(
        &sample("libreoffice.xls")[..3_000],
        "cannot be read as an xlsx, ods or xls workbook",
    );
}
